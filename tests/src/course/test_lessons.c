#include "coach/motifs.h"
#include "coach/sentence.h"
#include "course/drill.h"
#include "course/lesson.h"
#include "course/puzzle_bank.h"
#include "src/coach/referee.h"
#include "support/support.h"

enum { LONGEST_SOLUTION = 5, NODES = 20000 };

static QyAttempt copy_of(const QyAttempt *attempt)
{
    QyAttempt copy = *attempt;
    copy.position = qy_position_copy(attempt->position);
    return copy;
}

static bool can_be_done(const QyAttempt *attempt, int moves_left)
{
    const QyPosition *position = attempt->position;
    const int to_visit = attempt->exercise->goal == QY_GOAL_VISIT ? attempt->point_count : 0;
    QyMove moves[QY_MAX_MOVES];
    int count = qy_position_moves(position, moves);
    if (attempt->exercise->goal == QY_GOAL_TRY) {
        count = qy_position_game(position) == QY_GOMOKU ? 1 : 90;
        for (int i = 0; i < count; i++)
            moves[i] = count == 1 ? qy_gomoku_move(attempt->points[0])
                                  : qy_xiangqi_move((QyPoint){i % 9, i / 9}, attempt->points[0]);
    }
    for (int i = 0; i < count && moves_left >= to_visit - 1 && moves_left > 0; i++) {
        g_auto(QyAttempt) next = copy_of(attempt);
        const QyStepResult result = qy_attempt_move(&next, moves[i]);
        if (result == QY_STEP_DONE || (result == QY_STEP_PLAYED && moves_left > next.point_count &&
                                       can_be_done(&next, moves_left - 1)))
            return true;
    }
    return false;
}

static double chance_after(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    return qy_winning_chance(qy_position_game(position),
                             -qy_analyst_assess(analyst, after, NULL).score);
}

/* NULL if every move that the exercise takes is one that a teacher could ask for. Early stones
 * swing the chances so much that they only must not lose by force. */
static const char *refute_answers(const QyAnalyst *analyst, const QyAttempt *attempt)
{
    const QyPosition *position = attempt->position;
    const QyGame game = qy_position_game(position);
    const double best = qy_winning_chance(game, qy_analyst_assess(analyst, position, NULL).score);
    QyMove moves[QY_MAX_MOVES];
    for (int i = qy_position_moves(position, moves); i-- > 0;) {
        g_auto(QyAttempt) next = copy_of(attempt);
        if (qy_attempt_move(&next, moves[i]) == QY_STEP_DONE)
            REQUIRE(chance_after(analyst, position, moves[i]) >
                    (game == QY_XIANGQI ? best - 0.1 : 0.001));
    }
    return NULL;
}

static const char *refute_attempt(const QyAnalyst *analyst, const QyLesson *lesson, int exercise)
{
    g_auto(QyAttempt) attempt = {0};
    qy_attempt_start(&attempt, lesson, exercise);
    int moves = 1;
    while (moves <= LONGEST_SOLUTION && !can_be_done(&attempt, moves))
        moves++;
    REQUIRE(moves <= LONGEST_SOLUTION);
    const QyGoal goal = attempt.exercise->goal;
    return goal >= QY_GOAL_FIND && goal < QY_GOAL_THREE_MOVES ? refute_answers(analyst, &attempt)
                                                              : NULL;
}

static const char *refute_puzzle(const QyAnalyst *analyst, const QyLesson *lesson,
                                 const QyPuzzle *puzzle)
{
    const QyPosition *position = puzzle->position;
    const QyProof *solution = &puzzle->solution;
    const QyLine best = qy_analyst_assess(analyst, position, NULL);
    REQUIRE(solution->line.length > 0);
    REQUIRE(lesson->theme == NULL || (puzzle->themes & qy_themes_from_text(lesson->theme)));
    REQUIRE(best.moves[0] == solution->line.moves[0] ||
            chance_after(analyst, position, solution->line.moves[0]) >
                qy_winning_chance(qy_position_game(position), best.score) - 0.1);
    if (solution->kind >= QY_PROOF_WIN)
        REQUIRE(chance_after(analyst, position, solution->line.moves[0]) > 0.999);
    if (solution->kind == QY_PROOF_NONE) {
        QyMove moves[QY_MAX_MOVES];
        int wrong = 0;
        for (int i = MIN(qy_position_moves(position, moves), 12); i-- > 0 && wrong == 0;)
            wrong += qy_puzzle_check(analyst, position, solution, moves[i]).kind == QY_ANSWER_WRONG;
        REQUIRE(wrong > 0);
        return NULL;
    }
    const QyClaim claim = qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_MISSED, solution);
    g_autofree char *sentence = qy_claim_sentence(position, &claim, QY_NOTATION_ICCS);
    REQUIRE(claim.kind != QY_CLAIM_NONE);
    return refute_claim(position, &claim, sentence);
}

START_TEST(the_engine_bears_out_every_exercise)
{
    const QyCourse *course = qy_course(_i);
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (const QyLesson *lesson = course->lessons; lesson < course->lessons + course->lesson_count;
         lesson++)
        for (int i = 0; i < qy_lesson_length(lesson); i++) {
            g_autoptr(QyPosition) position = qy_position_from_diagram(lesson->exercises[i].diagram);
            g_autoptr(QyPuzzle) puzzle = qy_exercise_puzzle(&lesson->exercises[i]);
            ck_assert_int_eq(qy_position_game(position), _i);
            ck_assert_msg(qy_position_problem(position).kind == QY_PROBLEM_NONE &&
                              qy_position_ruling(position).outcome != qy_win_for(QY_SECOND),
                          "%s %d", lesson->id, i);
            const char *fault = puzzle ? refute_puzzle(&analyst, lesson, puzzle)
                                       : refute_attempt(&analyst, lesson, i);
            if (fault)
                g_string_append_printf(faults, "%s %d: %s\n", lesson->id, i, fault);
        }
    ck_assert_msg(faults->len == 0, "%s", faults->str);
}
END_TEST

START_TEST(a_course_leads_only_to_what_exists)
{
    const QyCourse *course = qy_course(_i);
    const QyThemeSet themes = qy_puzzle_bank(_i)->themes;
    int count, next = 0;
    const QyDrill *drills = qy_drills(_i, &count);
    ck_assert_int_ge(course->lesson_count, _i == QY_XIANGQI ? 40 : 25);
    for (int i = 0; i < course->chapter_count; i++) {
        const QyChapter *chapter = &course->chapters[i];
        ck_assert_int_eq(chapter->first, next);
        ck_assert(chapter->test == QY_PUZZLE_THEMES ||
                  (i + 1 < course->chapter_count && (themes & qy_theme_bit(chapter->test))));
        next += chapter->count;
    }
    ck_assert_int_eq(next, course->lesson_count);
    for (int i = 0; i < course->lesson_count; i++) {
        const QyLesson *lesson = &course->lessons[i];
        bool has_drill = lesson->drill == NULL;
        for (int j = 0; j < count; j++)
            has_drill |= g_strcmp0(lesson->drill, drills[j].id) == 0;
        ck_assert_msg(has_drill &&
                          (!lesson->theme || (themes & qy_themes_from_text(lesson->theme))),
                      "%s", lesson->id);
        ck_assert(qy_course_find(course, lesson->id) == i &&
                  qy_course_find(qy_course(!_i), lesson->id) < 0);
    }
}
END_TEST

START_TEST(every_piece_of_advice_has_its_lesson)
{
    for (QyTheme theme = QY_THEME_NONE + 1; theme < QY_THEMES; theme++) {
        const QyGame game = theme < QY_THEME_FOURS_THREAT ? QY_XIANGQI : QY_GOMOKU;
        const QyClaim claim = {.kind = QY_CLAIM_THEME, .theme = theme};
        ck_assert(!qy_claim_advice(game, &claim) ||
                  qy_course_find(qy_course(game), qy_claim_lesson(game, &claim)) >= 0);
    }
    for (QyClaimKind kind = QY_CLAIM_NONE + 1; kind < QY_CLAIM_THEME; kind++) {
        const QyGame game =
            kind >= QY_CLAIM_FIVE && kind <= QY_CLAIM_ATTACK ? QY_GOMOKU : QY_XIANGQI;
        ck_assert_int_ge(
            qy_course_find(qy_course(game), qy_claim_lesson(game, &(QyClaim){.kind = kind})), 0);
    }
}
END_TEST

static void start(QyAttempt *attempt, const char *id, int exercise)
{
    const QyCourse *course =
        qy_course(qy_course_find(&qy_xiangqi_course, id) >= 0 ? QY_XIANGQI : QY_GOMOKU);
    qy_attempt_start(attempt, &course->lessons[qy_course_find(course, id)], exercise);
}

static QyMove move_of(const QyAttempt *attempt, const char *text)
{
    return qy_move_parse(qy_position_game(attempt->position), text, NULL);
}

static const struct {
    const char *id;
    int exercise;
    const char *move;
    QyRefusal refusal;
} TAUGHT[] = {{"horse", 1, "e4d6", QY_REFUSED_LEG_BLOCKED},
              {"soldier", 0, "e3d3", QY_REFUSED_SOLDIER_SIDEWAYS},
              {"elephant", 1, "e2g4", QY_REFUSED_EYE_BLOCKED},
              {"elephant", 2, "c4e6", QY_REFUSED_CROSSES_RIVER},
              {"general", 1, "e0f0", QY_REFUSED_GENERALS_FACE},
              {"renju", 0, "i8", QY_REFUSED_DOUBLE_THREE},
              {"renju", 1, "i8", QY_REFUSED_DOUBLE_FOUR},
              {"renju", 2, "h8", QY_REFUSED_OVERLINE}};

START_TEST(a_move_is_refused_for_the_reason_taught)
{
    g_auto(QyAttempt) attempt = {0};
    start(&attempt, TAUGHT[_i].id, TAUGHT[_i].exercise);
    const QyMove move = move_of(&attempt, TAUGHT[_i].move);
    ck_assert_int_eq(qy_position_refusal(attempt.position, move), TAUGHT[_i].refusal);
    ck_assert_int_eq(qy_attempt_move(&attempt, move), QY_STEP_DONE);
}
END_TEST

START_TEST(wrong_moves_change_nothing)
{
    g_auto(QyAttempt) attempt = {0};
    start(&attempt, "chariot", 0);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "d0d1")), QY_STEP_WRONG_PIECE);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "a0b1")), QY_STEP_REFUSED);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "a0a9")), QY_STEP_PLAYED);
    ck_assert(qy_attempt_move(&attempt, move_of(&attempt, "a9f9")) < QY_STEP_PLAYED);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "a9a5")), QY_STEP_PLAYED);
    ck_assert_int_eq(attempt.point_count, 2);
    start(&attempt, "stalemate", 0);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "a7d7")), QY_STEP_MATE_INSTEAD);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "a7a8")), QY_STEP_DONE);
    start(&attempt, "exactly-five", 0);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "h8")), QY_STEP_WRONG);
    ck_assert_int_eq(qy_attempt_move(&attempt, move_of(&attempt, "l8")), QY_STEP_DONE);
}
END_TEST

START_TEST(the_shapes_are_what_the_lessons_call_them)
{
    g_auto(QyAttempt) attempt = {0};
    start(&attempt, "double", 0);
    QyShapes shapes = qy_gomoku_shapes(attempt.position, attempt.points[0], QY_FIRST);
    ck_assert(shapes.fours == 1 && shapes.threes == 1);
    start(&attempt, "double", 1);
    ck_assert_int_eq(qy_gomoku_shapes(attempt.position, attempt.points[0], QY_FIRST).threes, 2);
    start(&attempt, "renju", 3);
    qy_attempt_move(&attempt, move_of(&attempt, "h9"));
    ck_assert(qy_gomoku_shapes(attempt.position, (QyPoint){8, 7}, QY_SECOND).five);
    ck_assert(qy_gomoku_forbidden(attempt.position, (QyPoint){8, 7}) != QY_ALLOWED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_engine_bears_out_every_exercise, 0, 2);
    tcase_add_loop_test(tests, a_course_leads_only_to_what_exists, 0, 2);
    tcase_add_test(tests, every_piece_of_advice_has_its_lesson);
    tcase_add_loop_test(tests, a_move_is_refused_for_the_reason_taught, 0, G_N_ELEMENTS(TAUGHT));
    tcase_add_test(tests, wrong_moves_change_nothing);
    tcase_add_test(tests, the_shapes_are_what_the_lessons_call_them);
}
