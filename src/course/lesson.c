#include "course/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "games/game.h"

const QyCourse *qy_course(QyGame game)
{
    static const QyCourse *const courses[QY_GAMES] = {
        [QY_XIANGQI] = &qy_xiangqi_course, [QY_GOMOKU] = &qy_gomoku_course};
    return courses[game];
}

int qy_course_find(const QyCourse *course, const char *id)
{
    for (int i = 0; i < course->lesson_count; i++)
        if (g_strcmp0(course->lessons[i].id, id) == 0)
            return i;
    return -1;
}

const QyChapter *qy_course_chapter_of(const QyCourse *course, int lesson)
{
    const QyChapter *chapter = course->chapters;
    while (lesson >= chapter->first + chapter->count)
        chapter++;
    return chapter;
}

QyPuzzle *qy_exercise_puzzle(const QyExercise *exercise)
{
    if (exercise->goal < QY_GOAL_SOUND_MOVE)
        return NULL;
    g_autoptr(QyPosition) position = qy_position_from_diagram(exercise->diagram);
    QyProof solution = {.kind = (QyProofKind)(exercise->goal - QY_GOAL_SOUND_MOVE)};
    qy_line_from_text(position, exercise->answer, &solution.line);
    return qy_puzzle_new(position, &solution);
}

int qy_lesson_length(const QyLesson *lesson)
{
    int length = 0;
    while (length < QY_MAX_EXERCISES && lesson->exercises[length].diagram)
        length++;
    return length;
}

void qy_attempt_start(QyAttempt *attempt, const QyLesson *lesson, int exercise)
{
    qy_attempt_clear(attempt);
    *attempt = (QyAttempt){.lesson = lesson, .exercise = &lesson->exercises[exercise]};
    attempt->position = qy_position_from_diagram(attempt->exercise->diagram);
    if (attempt->exercise->goal > QY_GOAL_FIND)
        return;
    const int first_rank = qy_game_of(attempt->position)->first_rank;
    g_auto(GStrv) names = g_strsplit(attempt->exercise->answer, " ", QY_MAX_LESSON_POINTS);
    for (char **name = names; *name; name++)
        attempt->points[attempt->point_count++] =
            (QyPoint){**name - 'a', (int)strtol(*name + 1, NULL, 10) - first_rank};
}

void qy_attempt_clear(QyAttempt *attempt)
{
    g_clear_pointer(&attempt->position, qy_position_free);
}

static int index_of(const QyAttempt *attempt, QyPoint point)
{
    for (int i = 0; i < attempt->point_count; i++)
        if (qy_points_equal(attempt->points[i], point))
            return i;
    return -1;
}

static bool is_what_was_asked(const QyAttempt *attempt, QyMove move)
{
    const QyPosition *position = attempt->position;
    const QyGame game = qy_position_game(position);
    const QyPoint to = qy_move_to(game, move);
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    char text[QY_MOVE_TEXT_SIZE];
    switch (attempt->exercise->goal) {
    case QY_GOAL_TRY:
        return false;
    case QY_GOAL_FIND:
        return index_of(attempt, to) >= 0;
    case QY_GOAL_PLAY:
        return strstr(attempt->exercise->answer, qy_move_text(game, move, text)) != NULL;
    case QY_GOAL_WIN:
        return qy_position_ruling(after).outcome == qy_win_for(qy_position_side(position));
    case QY_GOAL_STALEMATE:
        return qy_position_ruling(after).reason == QY_REASON_STALEMATE;
    case QY_GOAL_THREE:
        return qy_gomoku_shapes(position, to, qy_position_side(position)).threes > 0;
    case QY_GOAL_FOUR:
        return qy_gomoku_shapes(position, to, qy_position_side(position)).fours > 0;
    default:
        return qy_position_piece(position, to).kind != QY_GENERAL;
    }
}

QyMove qy_attempt_answer(const QyAttempt *attempt)
{
    const QyGoal goal = attempt->exercise->goal;
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(attempt->position, moves);
    for (int i = 0; i < count && goal >= QY_GOAL_FIND && goal < QY_GOAL_THREE_MOVES; i++)
        if (is_what_was_asked(attempt, moves[i]))
            return moves[i];
    return QY_MOVE_NONE;
}

static bool mates(const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    return qy_position_ruling(after).reason == QY_REASON_CHECKMATE;
}

QyStepResult qy_attempt_move(QyAttempt *attempt, QyMove move)
{
    QyPosition *position = attempt->position;
    const QyGame game = qy_position_game(position);
    const QyGoal goal = attempt->exercise->goal;
    const QySide side = qy_position_side(position);
    const QyKind only = attempt->lesson->piece;
    const int reached = index_of(attempt, qy_move_to(game, move));
    if (only != QY_EMPTY && qy_position_piece(position, qy_move_from(game, move)).kind != only)
        return QY_STEP_WRONG_PIECE;
    if (qy_position_refusal(position, move) != QY_ALLOWED)
        return goal == QY_GOAL_TRY && reached >= 0 ? QY_STEP_DONE : QY_STEP_REFUSED;
    if (!is_what_was_asked(attempt, move))
        return goal == QY_GOAL_STALEMATE && mates(position, move) ? QY_STEP_MATE_INSTEAD
                                                                  : QY_STEP_WRONG;

    qy_position_play(position, move);
    attempt->moves++;
    if (goal != QY_GOAL_VISIT)
        return goal == QY_GOAL_THREE_MOVES && attempt->moves < 3 ? QY_STEP_PLAYED : QY_STEP_DONE;
    qy_position_set_side(position, side);
    if (reached >= 0)
        attempt->points[reached] = attempt->points[--attempt->point_count];
    return attempt->point_count > 0 ? QY_STEP_PLAYED : QY_STEP_DONE;
}
