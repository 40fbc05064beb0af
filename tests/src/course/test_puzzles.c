/* The puzzles that ship, the checking of answers, and the queue of own mistakes. */
#include "coach/sentence.h"
#include "course/practice.h"
#include "course/puzzle_bank.h"
#include "games/game.h"
#include "src/coach/referee.h"
#include "support/scratch.h"

enum { NODES = 10000, BEGINNERS_PUZZLES = 100 };

/* The threat is there, the answer meets it, and few other moves do. */
static void assert_defends(const QyPuzzle *puzzle)
{
    const QySolveRequest request = {.by = qy_game_of(puzzle->position)->first_solver,
                                    .nodes = NODES};
    g_autoptr(QyPosition) passed = qy_position_passed(puzzle->position);
    g_autoptr(QyPosition) after =
        qy_position_after(puzzle->position, puzzle->solution.line.moves[0]);
    ck_assert_int_eq(qy_solve(passed, &request).verdict, QY_PROVED_WIN);
    ck_assert_int_eq(qy_solve(after, &request).verdict, QY_PROVED_NONE);
}

START_TEST(every_puzzle_holds)
{
    const QyPuzzleBank *bank = qy_puzzle_bank(_i);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    int defences = 0;
    for (int i = 0; i < bank->count; i++) {
        const QyBankEntry *entry = &bank->entries[i];
        g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(entry->text);
        ck_assert_msg(puzzle && puzzle->themes == entry->themes && entry->themes != 0, "%s",
                      entry->text);
        ck_assert_str_eq(puzzle->id, entry->id);
        ck_assert(qy_position_game(puzzle->position) == (QyGame)_i &&
                  g_hash_table_add(ids, (gpointer)entry->id));
        ck_assert(entry->rating > 0 && (i == 0 || entry->rating >= entry[-1].rating));
        if (i < BEGINNERS_PUZZLES)
            ck_assert_msg(qy_pieces_on_board(puzzle->position) <= 28, "%s", entry->text);
        if (puzzle->solution.kind == QY_PROOF_NONE) {
            assert_defends(puzzle);
            defences++;
            continue;
        }
        const QyClaim claim =
            qy_claim_describe(puzzle->position, QY_MOVE_NONE, QY_FRAME_MISSED, &puzzle->solution);
        g_autofree char *sentence = qy_claim_sentence(puzzle->position, &claim, QY_NOTATION_ICCS);
        const char *fault = refute_claim(puzzle->position, &claim, sentence);
        ck_assert_msg(!fault && claim.kind != QY_CLAIM_NONE, "%s: %s", entry->text, fault);
    }
    ck_assert(bank->count >= 2000 && defences >= 200);
}
END_TEST

#define TWO_MATES "1|2|4k4/9/9/8p/9/9/9/9/R8/1R1K5 w|mate|a1a8,i6i5,b0b9|"
#define OPEN_THREE "1|1|freestyle 15 b g8h8i8 g7h9j6|win|f8,e8,j8|"
#define BLOCK "1|0|freestyle 15 b e8g7h9i7 f8g8h8i8|none|j8|a1"

static const struct {
    const char *puzzle, *move;
    QyAnswerKind kind;
} ANSWERS[] = {
    {TWO_MATES, "a1a8", QY_ANSWER_RIGHT},
    {TWO_MATES, "b0b8", QY_ANSWER_RIGHT},
    {TWO_MATES, "a1a2", QY_ANSWER_SLOWER},
    {"1|1|4k4/R8/9/8p/9/9/9/9/9/1R1K5 w|mate|b0b9|", "b0b9", QY_ANSWER_SOLVED},
    {"1|1|3aka3/9/9/4p4/R1r5R/9/9/9/4A4/2B1KA3 w|material|a5c5|", "i5c5", QY_ANSWER_SOLVED},
    {"1|1|r2aka3/9/9/p8/2r5R/9/9/9/4A4/R1B1KA3 w|material|i5c5|", "i5i4", QY_ANSWER_WRONG},
    {OPEN_THREE, "f8", QY_ANSWER_RIGHT},
    {OPEN_THREE, "j8", QY_ANSWER_RIGHT},
    {OPEN_THREE, "a1", QY_ANSWER_WRONG},
    {BLOCK, "j8", QY_ANSWER_SOLVED},
    {BLOCK, "a1", QY_ANSWER_WRONG},
};

START_TEST(any_equally_good_answer_is_accepted)
{
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, NODES, NULL);
    g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(ANSWERS[_i].puzzle);
    QyPosition *position = puzzle->position;
    QyMove move = qy_move_parse(qy_position_game(position), ANSWERS[_i].move, NULL);
    QyAnswer answer = qy_puzzle_check(&analyst, position, &puzzle->solution, move);
    ck_assert_int_eq(answer.kind, ANSWERS[_i].kind);
    if (answer.kind == QY_ANSWER_WRONG)
        ck_assert(qy_position_play(position, move) && qy_position_play(position, answer.reply));
    if (answer.kind != QY_ANSWER_RIGHT)
        return;
    ck_assert(qy_position_play(position, move) && qy_position_play(position, answer.reply));
    ck_assert(answer.rest.line.length == 1 && qy_line_ends_in_win(position, &answer.rest.line));
}
END_TEST

START_TEST(damaged_puzzles_are_refused)
{
    static const char *const damaged[] = {"",
                                          "2|1|freestyle 15 b h8 h9|win|a1|",
                                          "3|1|freestyle 15 b h8 h9|win|a1||",
                                          "1|6|freestyle 15 b h8 h9|win|a1|",
                                          "1|1|freestyle 99 b h8 h9|win|a1|",
                                          "1|1|freestyle 15 b h8 h9|win|h8|",
                                          "1|1|freestyle 15 b h8 h9|win||",
                                          "1|1|9/9/9/9/9/9/9/9/9/R8 w|mate|a0a1|"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++)
        ck_assert_msg(!qy_puzzle_from_text(damaged[i]), "%s", damaged[i]);
}
END_TEST

START_TEST(both_versions_of_a_puzzle_are_read)
{
    static const char current[] = "2|640|4k4/9/9/8p/9/9/9/9/R8/1R1K5 w|mate|a1a8,i6i5,b0b9||"
                                  "mate-in-2,quiet-move,ending,two-chariots";
    g_autoptr(QyPuzzle) old = qy_puzzle_from_text(TWO_MATES), puzzle = qy_puzzle_from_text(current);
    g_autofree char *text = qy_puzzle_to_text(puzzle);
    ck_assert_str_eq(text, current);
    ck_assert_str_eq(old->id, puzzle->id);
    ck_assert(old->rating == QY_UNRATED && old->themes == puzzle->themes);
}
END_TEST

static const char *first_waiting(QyProgress *progress, guint count)
{
    static char id[32];
    g_autoptr(GPtrArray) queue = qy_practice_mistakes(progress, QY_GOMOKU);
    ck_assert_int_eq(queue->len, count);
    g_strlcpy(id, count ? ((QyPuzzle *)queue->pdata[0])->id : "", sizeof id);
    return id;
}

START_TEST(a_mistake_returns_until_it_is_solved_unaided)
{
    const char *path = scratch_path("progress.db");
    g_autoptr(QyProgress) progress = qy_progress_new(path, scratch_path("settings.ini"));
    g_autoptr(QyPuzzle) first = qy_puzzle_from_text(BLOCK);
    g_autoptr(QyPuzzle) second = qy_puzzle_from_text("1|0|renju 19 w h8i8j8 a1a2|none|g8|s19");

    /* Stored ids must mean the same for ever. */
    ck_assert_str_eq(first->id, "0f6a8fc08f");
    ck_assert(qy_practice_add_mistake(progress, first) &&
              !qy_practice_add_mistake(progress, first));
    ck_assert(qy_practice_add_mistake(progress, second));
    qy_practice_record(progress, first, (QyAttemptResult){.solved = false});
    qy_progress_flush(progress);

    g_autoptr(QyProgress) later = qy_progress_new(path, scratch_path("settings.ini"));
    ck_assert_str_eq(first_waiting(later, 2), second->id);
    qy_practice_record(later, second, (QyAttemptResult){.solved = true});
    ck_assert_str_eq(first_waiting(later, 1), first->id);
    ck_assert(qy_practice_is_done(later, second->id) && !qy_practice_add_mistake(later, second));
    qy_progress_flush(later);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, any_equally_good_answer_is_accepted, 0, G_N_ELEMENTS(ANSWERS));
    tcase_add_test(tests, both_versions_of_a_puzzle_are_read);
    tcase_add_test(tests, damaged_puzzles_are_refused);
    tcase_add_test(tests, a_mistake_returns_until_it_is_solved_unaided);
    tcase_add_loop_test(tests, every_puzzle_holds, 0, 2);
}
