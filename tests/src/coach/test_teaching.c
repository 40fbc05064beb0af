/* Verdicts that a teacher would give, the themes behind them, and what a review says to work on. */
#include "coach/explain.h"
#include "coach/motifs.h"
#include "coach/remarks.h"
#include "coach/review.h"
#include "coach/sentence.h"
#include "coach/topics.h"
#include "course/puzzle.h"
#include "formats/formats.h"
#include "games/opening_text.h"
#include "referee.h"
#include "support/support.h"

enum { NODES = 20000 };

#define START "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
#define BOLT "r1b1kab2/4a4/4c4/p1pRC3p/6p2/9/P3r1P1P/B8/4A4/R3KAB2 w"

static void check_words(const QyPosition *position, const QyJudgement *judgement, const char *motif,
                        const char *words)
{
    g_autofree char *motifs = qy_judgement_motifs(judgement);
    g_autofree char *sentence = qy_verdict_sentence(position, judgement, QY_NOTATION_ICCS);
    g_auto(GStrv) list = g_strsplit(motifs, ",", 0);
    ck_assert_msg(g_strv_contains((const char *const *)list, motif) && strstr(sentence, words),
                  "%s: %s", motifs, sentence);
    ck_assert_pstr_eq(refute_judgement(position, judgement), NULL);
}

/* The last move of each line is judged. */
static const struct {
    const char *diagram, *line;
    QyVerdict least;
    const char *motif, *words;
} FAULTS[] = {
    {"4kab2/4a4/4b4/C1pR5/9/5rP1P/P1P1P4/4B4/4A4/3AK1B2 b", "f4f6", QY_VERDICT_MISTAKE, "hanging",
     "the chariot on f6"},
    {"1nbakabn1/9/7c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w", "a0a1,i6i5,a1d1,d9e8,d1d7",
     QY_VERDICT_MISTAKE, "hanging", "the chariot on d7"},
    {"1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
     "h2e2,a6a5,e2e6,i6i5,b2b4,c6c5", QY_VERDICT_BLUNDER, "double-cannon", "Red now mates"},
    {"2ba1k3/9/9/9/9/3p5/3r5/9/4A4/4KA3 b", "d3d2", QY_VERDICT_BLUNDER, "hanging",
     "This leaves the chariot on d2 unprotected"},
    {"3ak1b2/4a4/4b4/5P3/2n6/9/9/4R4/9/4K4 w", "f6e6", QY_VERDICT_INACCURACY, "drawn-ending",
     "a chariot against two advisors and two elephants"},
    {START, "h2i2,h7e7,b2d2", QY_VERDICT_INACCURACY, "hollow-cannon", "e7e3"},
    {START, "g3g4,h7h0", QY_VERDICT_INACCURACY, "development", "a horse that has not moved"},
    {"rnbakab1r/9/4c1n2/p1p1p1p1p/9/9/P1P3P1c/3C2N1C/2N6/R1BAKAB1R w", "g0e2",
     QY_VERDICT_INACCURACY, "material", "After either move the chariot on i0 falls"},
};

static QyJudgement judge_last(const char *diagram, const char *moves, uint64_t nodes,
                              QyPosition **position)
{
    g_autoptr(QyPosition) start = qy_position_from_diagram(diagram);
    QyLine line;
    ck_assert(qy_line_from_text(start, moves, &line));
    *position = qy_position_along(start, &line, line.length - 1);
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, nodes, NULL);
    return qy_judge_move(&analyst, *position, line.moves[line.length - 1]);
}

START_TEST(a_fault_gets_a_teachers_verdict_and_reason)
{
    g_autoptr(QyPosition) position = NULL;
    const QyJudgement judgement = judge_last(FAULTS[_i].diagram, FAULTS[_i].line, NODES, &position);
    ck_assert_int_ge(judgement.verdict, FAULTS[_i].least);
    check_words(position, &judgement, FAULTS[_i].motif, FAULTS[_i].words);
}
END_TEST

static const struct {
    const char *diagram, *line, *motif, *words;
} MERITS[] = {
    {"5k2c/CN2a2R1/4ba3/3R5/9/2N6/9/3AB1n2/3p1p2r/4K4 w", "h8h9,f9f8,b8c6,e8d7,c6d8", "forced-win",
     "This wins by force."},
    {BOLT, "e0d0", "iron-bolt", "threatens mate with d6d9"},
    {"3ak1P2/2R1a1R2/8b/9/9/9/9/9/9/4K4 w", "g8e8", "sacrifice", "offers the chariot on g8"},
    {"5k3/9/9/9/9/9/3n4P/9/9/R3K4 b", "d3c1", "fork", "attacks both"},
    {"freestyle 15 b h8j9h11f11f10i9 h9i8g10i10i7g7", "f7", "only-move", "Well found"},
};

START_TEST(a_notable_move_is_praised)
{
    g_autoptr(QyPosition) position = NULL;
    const QyJudgement judgement =
        judge_last(MERITS[_i].diagram, MERITS[_i].line, 5 * NODES, &position);
    ck_assert_int_le(judgement.verdict, QY_VERDICT_GOOD);
    check_words(position, &judgement, MERITS[_i].motif, MERITS[_i].words);
}
END_TEST

/* Two given lines, so that no search has a say. An empty motif is no reason at all. */
static const struct {
    const char *diagram, *played, *better;
    double chance;
    const char *motif, *words;
} THEMES[] = {
    {START, "i3i4", "a0a1", 0.5, "chariot-at-home", "brings out the chariot on a0"},
    {START, "h0g2", "b0c2", 0.5, "", ""},
    {START, "i3i4,h9g7", "a3a4,i6i5", 0.5, "", ""},
    {"3k5/9/9/9/9/9/9/6N2/9/3AKA3 w", "g2e1", "g2f4", 0.5, "palace-horse", "窝心马"},
    {"4k4/9/9/9/9/R8/9/9/9/5K3 w", "a4b4", "a4d4", 0.5, "rib-file", "rib file"},
    {"4k4/9/6n2/R8/9/9/9/9/9/5K3 w", "a6b6", "a6g6", 0.5, "blocked-horse", "the horse on g7"},
    {"4k4/9/9/9/9/2P6/9/9/9/5K3 w", "f0f1", "c4c5", 0.5, "crossed-soldier", "across the river"},
    {"3ak4/9/4b4/9/3N5/9/9/9/C8/4K4 w", "e0e1", "d5e7", 0.5, "broken-guard", "elephant on e7"},
    {"r1r1k4/9/9/9/9/9/9/1CN6/9/R4K2R w", "f0f1", "a0a9,c9a9", 0.9, "trade-ahead", "ahead"},
    {"3ak4/4a4/9/9/9/n8/9/9/9/R4K3 w", "f0f1", "a0a4", 0.9, "won-ending",
     "a chariot against two advisors"},
    {"freestyle 15 w g8h8i8 g7h9", "f8", "j8", 0.5, "wrong-side", "wrong side"},
    {"freestyle 15 w g8h8i8a1a2a3a4 o1o3", "f8", "j8", 0.5, "", ""},
    {"freestyle 15 b g8h8i8 f8a1a3", "j8,k8,o1", "h9", 0.5, "spent-four", "for nothing"},
    {"freestyle 15 b g8h8 a1a3", "i8,j8,o1", "h10", 0.5, "spent-three", "for nothing"},
    {"freestyle 15 b g8i10 a1a3", "f8", "i8", 0.5, "two-lines", "builds two lines"},
    {"freestyle 15 b h8 c3", "b1", "h9", 0.5, "room", "little room"},
    {"freestyle 15 w c8 -", "c9", "e8", 0.5, "room", "near the edge"},
    {"freestyle 15 b f8g8h8i10 e8a1a3a9", "f10", "i9", 0.5, "fours-threat", "from i8"},
};

START_TEST(a_theme_is_named_only_if_it_tells_the_moves_apart)
{
    g_autoptr(QyPosition) position = qy_position_from_diagram(THEMES[_i].diagram);
    QyJudgement judgement = {
        .verdict = QY_VERDICT_MISTAKE, .best_chance = THEMES[_i].chance, .chance = 0.2};
    ck_assert(qy_line_from_text(position, THEMES[_i].played, &judgement.played_line) &&
              qy_line_from_text(position, THEMES[_i].better, &judgement.other_line));
    judgement.played = judgement.played_line.moves[0];
    judgement.best = judgement.other_line.moves[0];
    qy_add_remarks(position, &judgement);
    if (*THEMES[_i].motif)
        check_words(position, &judgement, THEMES[_i].motif, THEMES[_i].words);
    else
        ck_assert_pstr_eq(qy_claim_motif(&judgement.claim), NULL);
}
END_TEST

/* The line's tail wins the cannon back. The score says whether to believe it. */
static const struct {
    int score;
    bool blames_the_cannon;
} TAILS[] = {{-460, true}, {-100, false}};

START_TEST(a_lost_piece_is_named_though_the_lines_tail_regains_it)
{
    g_autoptr(QyPosition) start = qy_position_from_diagram(START);
    QyLine opening;
    ck_assert(qy_line_from_text(start, "h2e2,h9g7", &opening));
    g_autoptr(QyPosition) position = qy_position_along(start, &opening, opening.length);
    QyLinePair choice;
    ck_assert(qy_line_from_text(position, "h0g2,i9h9,i0h0,g6g5", &choice.best) &&
              qy_line_from_text(position,
                                "e2e6,g7e6,b2e2,b9c7,b0a2,h7e7,a0b0,i9h9,h0i2,a9a8,b0b6,a8d8,e2e6,"
                                "c7e6,b6b7,e7e3",
                                &choice.played));
    choice.best.score = 30;
    choice.played.score = TAILS[_i].score;
    QyJudgement judgement = {.verdict = QY_VERDICT_MISTAKE,
                             .played = choice.played.moves[0],
                             .best = choice.best.moves[0],
                             .best_chance = 0.5,
                             .chance = 0.2};
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    qy_explain_fault(&analyst, position, &choice, &judgement);
    g_autofree char *sentence = qy_verdict_sentence(position, &judgement, QY_NOTATION_ICCS);
    ck_assert_msg((strstr(sentence, "loses a cannon") != NULL) == TAILS[_i].blames_the_cannon, "%s",
                  sentence);
}
END_TEST

/* Stones in pairs, so that no five is near, on so many rows of the board. */
static QyVerdict verdict_on_a_swing(int rows)
{
    g_autoptr(GString) black = g_string_new(NULL), white = g_string_new(NULL);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < 15; x++)
            g_string_append_printf((x / 2 + y) % 2 ? white : black, "%c%d", 'a' + x, y + 1);
    g_autofree char *diagram = g_strdup_printf("freestyle 15 b %s %s", black->str, white->str);
    g_autoptr(QyPosition) position = qy_position_from_diagram(diagram);
    const QyLine best = {.length = 1, .score = 600, .moves = {qy_gomoku_move((QyPoint){7, 13})}},
                 played = {.length = 1, .score = -600, .moves = {qy_gomoku_move((QyPoint){0, 14})}};
    return qy_verdict_on(position, &(QyLinePair){best, played});
}

START_TEST(a_swing_of_the_score_on_a_full_board_is_no_fault)
{
    ck_assert_int_eq(verdict_on_a_swing(4), QY_VERDICT_BLUNDER);
    ck_assert_int_le(verdict_on_a_swing(12), QY_VERDICT_GOOD);
}
END_TEST

START_TEST(the_referee_notices_a_false_theme)
{
    g_autoptr(QyPosition) position = qy_position_new_xiangqi();
    QyLine line;
    ck_assert(qy_line_from_text(position, "h0g2,h9g7,i0h0", &line));
    QyClaim claim = qy_point_of(position, &line);
    claim.proof.line = line;
    for (QyTheme theme = QY_THEME_MATE_THREAT; theme <= QY_THEME_CRAMPS; theme++) {
        claim.theme = theme;
        ck_assert_int_eq(refute_claim(position, &claim, "Better was h0g2.") == NULL,
                         theme == QY_THEME_DEVELOPS);
    }
}
END_TEST

START_TEST(material_won_by_a_threat_of_mate_is_told_as_that)
{
    g_autoptr(QyPosition) position = qy_position_from_diagram(BOLT);
    QyProof proof = {QY_PROOF_MATERIAL};
    ck_assert(qy_line_from_text(position, "e0d0,e3e6,d6e6", &proof.line));
    const QyClaim claim = qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_MISSED, &proof);
    g_autofree char *sentence = qy_claim_sentence(position, &claim, QY_NOTATION_ICCS);
    ck_assert_str_eq(sentence, "After e0d0, Red threatens mate with d6d9: the iron bolt (铁门栓). "
                               "That would have won a chariot for a cannon: e0d0 e3e6 d6e6.");
    ck_assert_pstr_eq(refute_claim(position, &claim, sentence), NULL);
}
END_TEST

START_TEST(a_red_file_is_named_as_the_board_labels_it)
{
    g_autoptr(QyPosition) position = qy_position_from_diagram("2r2k3/9/9/9/9/9/9/9/9/1N1K5 w");
    const QyProof proof = {QY_PROOF_MATERIAL,
                           {.length = 1, .moves = {qy_move_parse(QY_XIANGQI, "c9c2", NULL)}}};
    const QyClaim claim = qy_claim_describe(position, qy_move_parse(QY_XIANGQI, "b0c2", NULL),
                                            QY_FRAME_ALLOWED, &proof);
    g_autofree char *sentence = qy_claim_sentence(position, &claim, QY_NOTATION_WXF);
    ck_assert_ptr_nonnull(strstr(sentence, "the horse on file 7 (七)"));
}
END_TEST

static const struct {
    const char *rule, *choices;
    int placed;
} OPENINGS[] = {
    {"free", "", 0}, {"swap1", "white", 1}, {"swap2", "black", 3}, {"swap2", "instead white", 5}};

START_TEST(stones_placed_for_a_swap_are_not_judged)
{
    g_autoptr(QyRecord) record = qy_record_from_text("a1h8o15h9a15o1", NULL, NULL);
    qy_record_set_tag(record, QY_TAG_OPENING_RULE, OPENINGS[_i].rule);
    qy_record_set_tag(record, QY_TAG_OPENING_CHOICES, OPENINGS[_i].choices);
    const QyNode end = qy_record_line_end(record, QY_ROOT);
    g_autoptr(GArray) judgements =
        qy_review_run(record, end, &(QyReviewOptions){.nodes = 500, .threads = 1}, NULL);
    g_autoptr(QyDocument) document = qy_document_new_for_play(record);
    qy_review_store_line(document, end, judgements);
    QyNode node = QY_ROOT;
    for (int ply = 0; node != end; ply++) {
        QyJudgement judgement;
        node = qy_record_child(record, node);
        ck_assert(qy_review_load(record, node, &judgement));
        ck_assert_int_eq(judgement.is_placed, ply < OPENINGS[_i].placed);
        ck_assert(!judgement.is_placed || judgement.verdict == QY_VERDICT_GOOD);
    }
}
END_TEST

START_TEST(a_stored_review_of_version_2_says_what_to_work_on)
{
    g_autoptr(QyRecord) record =
        qy_record_load(source_path("tests/src/coach/reviewed-2.pgn"), NULL, NULL);
    const QyNode end = qy_record_line_end(record, QY_ROOT);
    QyTopic topics[QY_MAX_TOPICS];
    ck_assert_int_ge(qy_review_topics(record, end, QY_FIRST, topics), 2);
    ck_assert_str_eq(topics[0].motif, "hollow-cannon");
    ck_assert_str_eq(topics[1].motif, "mate");
    ck_assert_int_eq(qy_record_ply(record, topics[0].example), 3);
    ck_assert_ptr_nonnull(strstr(topics[0].sentence, "central file"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fault_gets_a_teachers_verdict_and_reason, 0, G_N_ELEMENTS(FAULTS));
    tcase_add_loop_test(tests, a_lost_piece_is_named_though_the_lines_tail_regains_it, 0,
                        G_N_ELEMENTS(TAILS));
    tcase_add_loop_test(tests, a_notable_move_is_praised, 0, G_N_ELEMENTS(MERITS));
    tcase_add_loop_test(tests, a_theme_is_named_only_if_it_tells_the_moves_apart, 0,
                        G_N_ELEMENTS(THEMES));
    tcase_add_test(tests, a_swing_of_the_score_on_a_full_board_is_no_fault);
    tcase_add_test(tests, the_referee_notices_a_false_theme);
    tcase_add_test(tests, material_won_by_a_threat_of_mate_is_told_as_that);
    tcase_add_test(tests, a_red_file_is_named_as_the_board_labels_it);
    tcase_add_loop_test(tests, stones_placed_for_a_swap_are_not_judged, 0, G_N_ELEMENTS(OPENINGS));
    tcase_add_test(tests, a_stored_review_of_version_2_says_what_to_work_on);
}
