/* The standard endings, and what the search makes of them. */
#include "games.h"
#include "xiangqi/material.h"
#include "xiangqi/position.h"
#include "xiangqi/tablebase.h"

static Verdict verdict_for(const QyPosition *position, QySide side)
{
    const XqBoard *board = &as_xiangqi(position)->board;
    return xq_verdict(xq_army_of(board, side), xq_army_of(board, qy_other_side(side)));
}

START_TEST(no_row_contradicts_or_repeats_another)
{
    const StandardEnding *rows = xq_standard_endings, *end = rows + xq_standard_ending_count;
    for (const StandardEnding *row = rows; row < end; row++) {
        ck_assert_int_eq(xq_verdict(row->attacker, row->defender), row->verdict);
        if (row->verdict == VERDICT_WIN)
            ck_assert_int_ne(xq_verdict(row->defender, row->attacker), VERDICT_WIN);
        for (const StandardEnding *other = rows; other < end; other++)
            if (other != row && xq_ending_implies(other, row->attacker, row->defender))
                ck_assert_msg(row->verdict == VERDICT_DRAW && other->verdict == VERDICT_DRAWISH,
                              "row %d covers row %d", (int)(other - rows), (int)(row - rows));
    }
}

static const struct {
    const char *fen;
    Verdict verdict; /* for Red */
} CLASSES[] = {
    {START_FEN, VERDICT_UNKNOWN},
    {"2baka3/9/4b4/9/9/9/9/9/9/RR1K5 w", VERDICT_WIN},      /* more than a listed win */
    {"2baka3/9/4b4/9/9/9/9/9/9/N2K5 w", VERDICT_DRAW},      /* less than a listed draw */
    {"2baka3/9/4b4/9/P8/9/9/4B4/4A4/C2K5 w", VERDICT_WIN},  /* cannon and high soldier */
    {"2baka3/9/P3b4/9/9/9/9/4B4/4A4/C2K5 w", VERDICT_DRAW}, /* the soldier went low too soon */
    {"2baka3/9/P1n1b4/9/9/9/9/9/9/R2K5 w", VERDICT_WIN},    /* here it does no known harm */
    {"P3k4/9/9/9/9/9/9/9/9/3K5 w", VERDICT_DRAW},           /* a soldier on the last rank */
};

START_TEST(verdicts_follow_from_the_rows)
{
    QyPosition *position = position_after(CLASSES[_i].fen, "");
    ck_assert_int_eq(verdict_for(position, QY_FIRST), CLASSES[_i].verdict);
    qy_position_free(position);
}

/* Red's seven ranks and Black's three, paired in every way. */
static const char *const ATTACKERS[] = {"9/9/9/9/9/R8/3K5",   "9/9/9/9/9/N8/3K5",
                                        "9/P8/9/9/9/9/3K5",   "9/9/9/9/9/C8/3K5",
                                        "9/9/9/9/9/C3A4/3K5", "9/9/9/9/4B4/C8/3K5"};
static const char *const DEFENDERS[] = {"4k4/9/9",      "4k4/4a4/9",    "4k1b2/9/9",
                                        "4ka3/4a4/9",   "4k1b2/4a4/9",  "4k1b2/9/4b4",
                                        "4ka3/4a4/4b4", "4k1b2/4a4/4b4"};

static void check_against_tablebase(const char *fen)
{
    QyPosition *position = position_after(fen, "");
    const XqBoard *board = &as_xiangqi(position)->board;
    XqTablebase *table = xq_tablebase_new(board, 16 << 20);
    while (!xq_tablebase_solve(table, 1 << 20))
        continue;
    const bool won = xq_tablebase_plies_to_mate(table, board) != NO_MATE;
    ck_assert_msg(verdict_for(position, QY_FIRST) == (won ? VERDICT_WIN : VERDICT_DRAW), "%s is %s",
                  fen, won ? "won" : "drawn");
    xq_tablebase_free(table);
    qy_position_free(position);
}

START_TEST(the_tablebases_agree_with_the_verdicts)
{
    char fen[QY_FEN_SIZE];
    snprintf(fen, sizeof fen, "%s/%s b", DEFENDERS[_i % COUNT_OF(DEFENDERS)],
             ATTACKERS[_i / COUNT_OF(DEFENDERS)]);
    check_against_tablebase(fen);
}

static const char *const TWO_ATTACKERS[] = {
    "P3k4/4a4/9/9/6P2/9/9/9/9/3K5 b",   "P3k4/9/4b4/6P2/9/9/9/9/9/3K5 b",
    "P3k4/4a2P1/9/9/9/9/9/9/9/3K5 b",   "P3k4/9/9/9/9/9/9/1C7/9/3K5 b",
    "4ka3/4a4/1P7/9/9/9/9/1C7/9/3K5 b", "4k4/9/4b4/1P7/9/9/9/1C7/9/3K5 b",
    "4k4/9/4b4/9/9/9/9/1C5C1/9/3K5 b"};

START_TEST(they_agree_on_two_attackers)
{
    check_against_tablebase(TWO_ATTACKERS[_i]);
}

START_TEST(scores_keep_their_order_and_treat_both_sides_alike)
{
    static MaterialTable table;
    QyPosition *position = position_after(CLASSES[_i].fen, "");
    XqBoard red = as_xiangqi(position)->board, black = red;
    black.side = QY_SECOND;
    Score last = -SCORE_INFINITE;
    for (Score score = -1000; score <= 1000; score += 10) {
        const Score adjusted = xq_material_adjusted(&table, &red, score);
        ck_assert(adjusted > last && adjusted == -xq_material_adjusted(&table, &black, -score));
        last = adjusted;
    }
    qy_position_free(position);
}

static const struct {
    const char *fen;
    int least, most; /* the mover's expected score, in thousandths */
} READINGS[] = {
    {"2bak4/4a4/4b4/9/9/9/9/9/7R1/3K5 w", 500, 600},       /* chariot against the full guard */
    {"5k3/1r7/9/9/9/9/9/4B4/4A4/4KAB2 w", 400, 500},       /* and for the defender */
    {"2bak4/4a4/4b4/9/2P6/9/9/6N2/9/3K5 w", 500, 600},     /* horse and soldier against it */
    {"2baka3/9/4b4/9/2r6/9/9/4B4/R3A2R1/4K4 b", 400, 600}, /* two chariots against one with it */
    {"2bak4/4a4/4b4/9/2P6/9/9/4B4/4A4/C2K5 w", 800, 1000}, /* cannon, soldier and two guards */
    {"2bak4/4a4/4b4/9/1P1P3P1/9/9/9/9/3K5 w", 800, 1000},  /* three high soldiers */
    {"2bak4/4a4/4b1n2/9/9/9/9/2N1B4/4A4/C2K1AB2 w", 800, 1000}, /* horse and cannon against horse */
    {"3ak4/4a4/b7b/9/9/9/9/9/1R7/4K4 w", 800, 1000}, /* an exception: the elephants are parted */
};

START_TEST(endings_read_as_theory_has_them)
{
    QyPosition *position = position_after(READINGS[_i].fen, "");
    QySearcher *searcher = qy_searcher_new();
    QyReport report;
    qy_searcher_search(searcher, position, &(QyLimits){.nodes = 100000}, &report);
    const QyChances chances = qy_chances(position, report.lines[0].score);
    const int expected = chances.win + chances.draw / 2;
    ck_assert_msg(READINGS[_i].least <= expected && expected <= READINGS[_i].most,
                  "%s reads %d, from a score of %d", READINGS[_i].fen, expected,
                  report.lines[0].score);
    qy_searcher_free(searcher);
    qy_position_free(position);
}

static const char *const WINS[] = {
    "2bak4/4a4/4b4/9/2P6/9/9/9/7R1/3K5 w",  /* chariot and soldier against the full guard */
    "2bak4/4a4/4b4/9/9/9/9/2N3N2/9/3K5 w",  /* two horses */
    "2bak4/4a4/4b4/9/9/9/9/2N3C2/4A4/3K5 w" /* horse and cannon */
};

START_TEST(won_endings_are_played_to_a_forced_mate)
{
    QyPosition *position = position_after(WINS[_i], "");
    QySearcher *searcher = qy_searcher_new();
    for (QyReport report;; qy_position_play(position, report.best)) {
        ck_assert_int_eq(qy_position_ruling(position).outcome, QY_UNDECIDED);
        qy_searcher_search(searcher, position, &(QyLimits){.nodes = 10000}, &report);
        if (qy_position_side(position) == QY_FIRST && report.lines[0].score >= QY_SCORE_DECISIVE)
            break;
    }
    qy_searcher_free(searcher);
    qy_position_free(position);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_row_contradicts_or_repeats_another);
    tcase_add_loop_test(tests, verdicts_follow_from_the_rows, 0, COUNT_OF(CLASSES));
    tcase_add_loop_test(tests, the_tablebases_agree_with_the_verdicts, 0,
                        COUNT_OF(ATTACKERS) * COUNT_OF(DEFENDERS));
    tcase_add_loop_test(tests, they_agree_on_two_attackers, 0, COUNT_OF(TWO_ATTACKERS));
    tcase_add_loop_test(tests, scores_keep_their_order_and_treat_both_sides_alike, 0,
                        COUNT_OF(CLASSES));
    tcase_add_loop_test(tests, endings_read_as_theory_has_them, 0, COUNT_OF(READINGS));
    tcase_add_loop_test(tests, won_endings_are_played_to_a_forced_mate, 0, COUNT_OF(WINS));
}
