/* A position to solve, its place in a line of text, and the checking of an answer. */
#ifndef QIYUAN_COURSE_PUZZLE_H
#define QIYUAN_COURSE_PUZZLE_H

#include "coach/judge.h"
#include "course/puzzle_themes.h"

enum { QY_PUZZLE_ID_SIZE = 11, QY_UNRATED = 0 };

typedef struct {
    char id[QY_PUZZLE_ID_SIZE]; /* follows from the position, so it outlasts a new set of puzzles */
    int rating;
    QyThemeSet themes;
    QyPosition *position;
    QyProof solution; /* without a proof, the moves to find */
    QyMove mistake;   /* what the player chose in the game, if it is their own */
} QyPuzzle;

/* Reads a FEN, or "RULE SIZE b|w BLACK_STONES WHITE_STONES"; NULL if it is neither. */
QyPosition *qy_position_from_diagram(const char *text);
char *qy_position_to_diagram(const QyPosition *position);

/* The diagram must be as qy_position_to_diagram() writes it. */
void qy_puzzle_id_of(const char *diagram, char id[QY_PUZZLE_ID_SIZE]);

/* Keeps the board and forgets the moves that led to it. It has its themes, but no rating. */
QyPuzzle *qy_puzzle_new(const QyPosition *position, const QyProof *solution);
void qy_puzzle_free(QyPuzzle *puzzle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyPuzzle, qy_puzzle_free)

/* NULL unless the move was a mistake or worse. */
QyPuzzle *qy_puzzle_from_mistake(const QyPosition *position, const QyJudgement *judgement);

/* "2|RATING|POSITION|PROOF|LINE|MISTAKE|THEMES". Reading also takes version 1, which had a grade
 * for a rating and no themes, and gives NULL for anything unplayable. */
typedef enum {
    QY_PUZZLE_VERSION_AT,
    QY_PUZZLE_RATING_AT,
    QY_PUZZLE_POSITION_AT,
    QY_PUZZLE_PROOF_AT,
    QY_PUZZLE_LINE_AT,
    QY_PUZZLE_MISTAKE_AT,
    QY_PUZZLE_THEMES_AT,
    QY_PUZZLE_FIELDS
} QyPuzzleField;

char *qy_puzzle_to_text(const QyPuzzle *puzzle);
QyPuzzle *qy_puzzle_from_text(const char *text);

/* "Red to move and mate in three." */
char *qy_puzzle_task(const QyPuzzle *puzzle);

typedef enum {
    QY_ANSWER_WRONG,
    QY_ANSWER_SLOWER, /* it wins too, but is not the mate asked for */
    QY_ANSWER_RIGHT,
    QY_ANSWER_SOLVED
} QyAnswerKind;

typedef struct {
    QyAnswerKind kind;
    QyMove reply;       /* the best defence to a right move, or the answer to a wrong one */
    QyProof rest;       /* what is left to find after that reply */
    QyClaim refutation; /* of a wrong move, if it allows something */
} QyAnswer;

/* Checks a move against what is left of the solution. Any move that does as well is right. */
QyAnswer qy_puzzle_check(const QyAnalyst *analyst, const QyPosition *position, const QyProof *rest,
                         QyMove move);

#endif
