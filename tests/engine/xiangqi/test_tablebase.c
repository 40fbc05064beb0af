#include <stdlib.h>

#include "games.h"
#include "xiangqi/movegen.h"
#include "xiangqi/position.h"
#include "xiangqi/tablebase.h"

enum { MOST_POSITIONS = 4 << 20 };

static XqBoard board_from(const char *fen)
{
    QyPosition *position = position_after(fen, "");
    const XqBoard board = as_xiangqi(position)->board;
    qy_position_free(position);
    return board;
}

static const struct {
    const char *fen;
    bool won;
} ENDINGS[] = {
    {"3a1k3/9/9/9/9/9/9/9/9/4K2N1 w", true},      /* horse against advisor */
    {"4k2n1/9/9/9/9/9/9/9/9/3A1K3 b", true},      /* and for Black */
    {"3aka3/9/9/9/9/9/9/9/9/R2K5 w", true},       /* chariot against two advisors */
    {"2b1k1b2/9/9/9/9/9/9/9/9/R2K5 w", true},     /* and two elephants */
    {"3aka3/9/9/9/9/9/9/1C7/4A4/4K4 w", true},    /* cannon and advisor against two advisors */
    {"4k4/9/9/9/9/9/P8/9/9/3K5 w", true},         /* soldier against the bare general */
    {"3aka3/9/9/9/9/9/9/9/9/1N1K5 w", false},     /* horse against two advisors */
    {"4k4/4a4/9/9/9/9/P8/9/9/3K5 w", false},      /* soldier against advisor */
    {"4k4/9/9/9/9/9/9/1C7/9/3K5 w", false},       /* a cannon needs a screen */
    {"2bak4/4a4/4b4/9/9/9/9/9/7R1/3K5 w", false}, /* chariot against the full guard */
    {"3aka3/9/9/2P3P2/9/9/9/9/9/3K5 w", true},    /* two soldiers against two advisors */
    {"P2aka2P/9/9/9/9/9/9/9/9/3K5 w", false},     /* but not from the last rank */
    {"4k4/4a4/9/4P4/9/9/9/9/1C7/3K5 w", true},    /* cannon and soldier against advisor */
    {"4k4/9/9/9/9/9/9/1C7/4A4/3K1A3 w", true},    /* two guards of the hunter's */
    {"4k4/9/9/9/9/9/9/1C5C1/9/3K5 w", true},      /* two cannons */
};

/* What the distances after each legal move say that this one must be. */
static int distance_by_the_rules(const XqTablebase *ending, XqBoard *board, const QyMove *moves,
                                 int count)
{
    const bool hunting = has_attackers(board, board->side);
    int best = hunting ? NO_MATE : 0;
    for (int i = 0; i < count; i++) {
        XqStep step;
        xq_make(board, moves[i], &step);
        const int plies = xq_tablebase_plies_to_mate(ending, board);
        xq_unmake(board, &step);
        if (plies == NO_MATE && !hunting)
            return NO_MATE;
        if (plies != NO_MATE)
            best = best == NO_MATE || hunting == (plies + 1 < best) ? plies + 1 : best;
    }
    return best;
}

START_TEST(each_distance_follows_from_those_after_the_legal_moves)
{
    const XqBoard start = board_from(ENDINGS[_i].fen);
    XqTablebase *ending = xq_tablebase_new(&start, MOST_POSITIONS);
    while (!xq_tablebase_solve(ending, 1000))
        ck_assert(!xq_tablebase_is_solved(ending));
    ck_assert_int_eq(xq_tablebase_plies_to_mate(ending, &start) != NO_MATE, ENDINGS[_i].won);

    XqBoard board = start;
    const QySide hunter = start.side;
    uint64_t chance = _i;
    for (int i = 0; i < 20000; i++) {
        QyMove moves[QY_MAX_MOVES];
        const int count = xq_generate_legal(&board, moves);
        ck_assert_int_eq(xq_tablebase_plies_to_mate(ending, &board),
                         distance_by_the_rules(ending, &board, moves, count));
        XqStep step;
        if (count)
            xq_make(&board, moves[random_below(&chance, count)], &step);
        if (!count || !has_attackers(&board, hunter) || i % 300 == 0)
            board = start;
    }
    xq_tablebase_free(ending);
}

START_TEST(other_material_is_left_to_the_search)
{
    const char *const fens[] = {START_FEN, "4k4/9/9/9/9/9/9/9/9/3K5 w",
                                "3aka3/9/9/9/9/9/9/9/9/RN1K5 w", "4k4/9/9/p8/9/9/9/9/9/R2K5 w",
                                "2bakab2/9/9/9/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        const XqBoard board = board_from(fens[i]);
        ck_assert_ptr_null(xq_tablebase_new(&board, MOST_POSITIONS));
    }
}

static QyReport analyse(QyPosition *position, QyLimits limits)
{
    QySearcher *searcher = qy_searcher_new();
    QyReport report;
    qy_searcher_search(searcher, position, &limits, &report);
    qy_searcher_free(searcher);
    return report;
}

START_TEST(the_search_announces_the_mate_and_its_whole_line)
{
    QyPosition *position = position_after(ENDINGS[0].fen, "");
    const QyLine line = analyse(position, (QyLimits){.nodes = 200000}).lines[0];
    ck_assert_int_eq(line.score, QY_SCORE_MATE - line.length);
    for (int i = 0; i < line.length; i++)
        ck_assert(qy_position_play(position, line.moves[i]));
    ck_assert_int_eq(qy_position_ruling(position).outcome, QY_FIRST_WINS);
    qy_position_free(position);
}

START_TEST(no_mate_is_claimed_beyond_the_move_limit)
{
    QyPosition *position = position_after("3a1k3/9/9/9/9/9/9/9/9/4K2N1 w - - 116 90", "");
    ck_assert_int_lt(analyse(position, (QyLimits){.nodes = 200000}).lines[0].score, 100);
    qy_position_free(position);
}

START_TEST(a_solved_draw_reads_as_level_and_is_held)
{
    QyPosition *position = position_after("4k1b2/9/9/9/9/9/9/2N6/9/3K5 b", "");
    const QyReport report = analyse(position, (QyLimits){.nodes = 200000});
    ck_assert_int_lt(abs(report.lines[0].score), 25);

    ck_assert(qy_position_play(position, report.best));
    const XqBoard *board = &as_xiangqi(position)->board;
    XqTablebase *ending = xq_tablebase_new(board, MOST_POSITIONS);
    ck_assert(xq_tablebase_solve(ending, 100 * MOST_POSITIONS));
    ck_assert_int_eq(xq_tablebase_plies_to_mate(ending, board), NO_MATE);
    xq_tablebase_free(ending);
    qy_position_free(position);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_distance_follows_from_those_after_the_legal_moves, 0,
                        COUNT_OF(ENDINGS));
    tcase_add_test(tests, other_material_is_left_to_the_search);
    tcase_add_test(tests, the_search_announces_the_mate_and_its_whole_line);
    tcase_add_test(tests, a_solved_draw_reads_as_level_and_is_held);
    tcase_add_test(tests, no_mate_is_claimed_beyond_the_move_limit);
}
