/* Short playable lessons, in chapters. */
#ifndef QIYUAN_COURSE_LESSON_H
#define QIYUAN_COURSE_LESSON_H

#include "course/puzzle.h"

typedef enum {
    QY_GOAL_VISIT, /* every ringed point, while the other side waits */
    QY_GOAL_TRY,   /* a move to the ringed point, to see it refused */
    QY_GOAL_FIND,  /* one of the points, which are not shown */
    QY_GOAL_PLAY,  /* one of the moves, which are not shown */
    QY_GOAL_WIN,
    QY_GOAL_STALEMATE,
    QY_GOAL_THREE,
    QY_GOAL_FOUR,
    QY_GOAL_THREE_MOVES,

    /* These are solved as puzzles, in the order of QyProofKind. */
    QY_GOAL_SOUND_MOVE,
    QY_GOAL_MATERIAL,
    QY_GOAL_FORCED_WIN,
    QY_GOAL_MATE
} QyGoal;

/* Texts are to be passed through gettext. */
typedef struct {
    const char *diagram; /* for qy_position_from_diagram() */
    QyGoal goal;
    const char *answer; /* points as "a5 h5", moves as "h2e2 b2e2", or a puzzle's line */
    const char *task;
    const char *moral; /* said when it is done; may be NULL */
} QyExercise;

enum { QY_MAX_EXERCISES = 4, QY_MAX_LESSON_POINTS = 8 };

typedef struct {
    const char *id;
    const char *title;
    QyKind piece;              /* the only one that may move; QY_EMPTY for any */
    const char *theme, *drill; /* the id of what to practise afterwards; either may be NULL */
    QyExercise exercises[QY_MAX_EXERCISES];
} QyLesson;

typedef struct {
    const char *title;
    int first, count;   /* its lessons */
    QyPuzzleTheme test; /* by which a placement passes over it; QY_PUZZLE_THEMES if none does */
} QyChapter;

typedef struct {
    const QyLesson *lessons;
    int lesson_count;
    const QyChapter *chapters;
    int chapter_count;
} QyCourse;

extern const QyCourse qy_xiangqi_course, qy_gomoku_course;

const QyCourse *qy_course(QyGame game);

/* Its index, or -1. */
int qy_course_find(const QyCourse *course, const char *id);

const QyChapter *qy_course_chapter_of(const QyCourse *course, int lesson);

int qy_lesson_length(const QyLesson *lesson);

/* NULL for an exercise that a QyAttempt judges. */
QyPuzzle *qy_exercise_puzzle(const QyExercise *exercise);

typedef struct {
    const QyLesson *lesson;
    const QyExercise *exercise;
    QyPosition *position;
    int moves;
    int point_count;
    QyPoint points[QY_MAX_LESSON_POINTS]; /* those still to be reached */
} QyAttempt;

/* The attempt must be zeroed or in use. */
void qy_attempt_start(QyAttempt *attempt, const QyLesson *lesson, int exercise);
void qy_attempt_clear(QyAttempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QyAttempt, qy_attempt_clear)

typedef enum {
    QY_STEP_REFUSED, /* by the rules: ask qy_position_refusal() */
    QY_STEP_WRONG_PIECE,
    QY_STEP_MATE_INSTEAD, /* of a stalemate; it is not played */
    QY_STEP_WRONG,        /* allowed, but not what was asked; it is not played */
    QY_STEP_PLAYED,
    QY_STEP_DONE
} QyStepResult;

QyStepResult qy_attempt_move(QyAttempt *attempt, QyMove move);

/* A move that finishes it, or QY_MOVE_NONE if no single one does. */
QyMove qy_attempt_answer(const QyAttempt *attempt);

#endif
