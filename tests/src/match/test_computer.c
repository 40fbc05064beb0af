/* The match with the built-in engine in a seat. */
#include "src/match/fixtures.h"

static const char *const first_moves[][2] = {{"h2e2", "b0c2"}, {"h8", "c3"}};

/* Passes requests on to the built-in engine, and notes their levels. */
G_DECLARE_FINAL_TYPE(TestSpy, test_spy, TEST, SPY, QyThinker)

struct _TestSpy {
    QyThinker parent_instance;
    QyThinker *engine;
    int last_level;
};

G_DEFINE_FINAL_TYPE(TestSpy, test_spy, QY_TYPE_THINKER)

static void spy_think(QyThinker *thinker, const QyPosition *position, const QyLimits *limits,
                      QyProgressFunc progress, QyThoughtFunc done, void *data)
{
    TEST_SPY(thinker)->last_level = limits->level;
    qy_thinker_think(TEST_SPY(thinker)->engine, position, limits, progress, done, data);
}

static void spy_cancel(QyThinker *thinker)
{
    qy_thinker_cancel(TEST_SPY(thinker)->engine);
}

static void test_spy_class_init(TestSpyClass *class)
{
    QY_THINKER_CLASS(class)->think = spy_think;
    QY_THINKER_CLASS(class)->cancel = spy_cancel;
}

static void test_spy_init(TestSpy *spy)
{
}

static QySetup against_long_thinker(QyGame game)
{
    QySetup setup = qy_setup_default(game);
    setup.players[1].move_ms = 3600000;
    return setup;
}

static QySetup two_computers(QyGame game)
{
    QySetup setup = against_level(game, 1);
    setup.players[0] = setup.players[1];
    return setup;
}

static void run_for_a_moment(void)
{
    const gint64 end = g_get_monotonic_time() + 30000;
    WAIT_UNTIL(g_get_monotonic_time() > end);
}

START_TEST(undo_while_it_thinks_brings_one_reply_to_the_new_move)
{
    g_autoptr(QyMatch) match = start_match(against_long_thinker(_i), NULL);
    int moved = 0;
    play(match, first_moves[_i][0]);
    ck_assert(qy_match_is_thinking(match));
    qy_match_move_now(match);
    g_usleep(30000); /* so that the old answer is on its way */
    ck_assert(qy_match_undo(match));
    ck_assert(!qy_match_is_thinking(match));
    play(match, first_moves[_i][1]);
    count_signal(match, "moved", &moved);
    qy_match_move_now(match);
    WAIT_UNTIL(moved > 0);
    run_for_a_moment();
    ck_assert_int_eq(moved, 1);
    ck_assert(g_str_has_prefix(moves_of(match), first_moves[_i][1]));

    ck_assert(qy_match_undo(match));
    ck_assert_int_eq(plies(match), 0);
    ck_assert(qy_match_redo(match));
    ck_assert_int_eq(plies(match), 2);
}
END_TEST

START_TEST(each_change_of_level_applies)
{
    g_autoptr(QyThinker) engine = qy_thinker_new_builtin(0, 0);
    g_autoptr(TestSpy) spy = g_object_new(test_spy_get_type(), NULL);
    spy->engine = engine;
    g_autoptr(QySeat) seat = qy_seat_new_machine(QY_THINKER(spy));
    g_autoptr(QyMatch) match = start_match(against_level(QY_GOMOKU, 1), NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    qy_match_set_seat(match, 1, seat);
    for (int level = 3; level >= 2; level--) {
        play_any(match, random);
        QyPlayer player = qy_match_setup(match)->players[1];
        player.level = level;
        qy_match_set_player(match, 1, &player);
        WAIT_UNTIL(!qy_match_is_thinking(match));
        ck_assert_int_eq(spy->last_level, level);
    }
    ck_assert_int_eq(plies(match), 4);
    ck_assert_str_eq(qy_match_name(match, 1), "Computer, level 2");
}
END_TEST

START_TEST(it_answers_when_its_only_block_is_forbidden)
{
    g_autoptr(QyPosition) position = qy_position_new_gomoku(15, QY_RENJU);
    for (const char *at = "h8g6f6g5f7g4h7g3g2a1"; *at;)
        ck_assert(qy_position_play(position, qy_move_parse(QY_GOMOKU, at, &at)));
    QySetup setup = hot_seat(QY_GOMOKU);
    setup.players[0] = (QyPlayer){.kind = QY_PLAYER_COMPUTER, .level = _i ? 10 : 1};
    g_autoptr(QyMatch) match = qy_match_new(&setup, position);
    qy_match_start(match);
    qy_match_move_now(match);
    WAIT_UNTIL(plies(match) == 11);
    ck_assert(!qy_match_is_over(match));
}
END_TEST

START_TEST(two_computers_pause_step_and_finish)
{
    g_autoptr(QyMatch) match = start_match(two_computers(_i), NULL);
    WAIT_UNTIL(plies(match) >= 2);
    qy_match_set_paused(match, true);
    const int before = plies(match);
    qy_match_step(match);
    WAIT_UNTIL(plies(match) > before);
    run_for_a_moment();
    ck_assert_int_eq(plies(match), before + 1);
    ck_assert(qy_match_is_paused(match));
    qy_match_set_paused(match, false);
    WAIT_UNTIL(qy_match_is_over(match));
    ck_assert_int_eq(qy_match_result(match).ending, QY_ENDED_BY_RULE);
}
END_TEST

START_TEST(two_computers_get_through_any_opening)
{
    QySetup setup = under_rule(two_computers(QY_GOMOKU), qy_opening_rule(_i)->id);
    setup.players[0].move_ms = setup.players[1].move_ms = 20;
    g_autoptr(QyMatch) match = start_match(setup, NULL);
    GString *notices = collect_notices(match);
    WAIT_UNTIL(plies(match) >= 7 || notices->len > 0);
    ck_assert_str_eq(notices->str, "");
    ck_assert(qy_opening_is_over(qy_match_opening(match)));
}
END_TEST

START_TEST(it_declines_an_early_draw)
{
    g_autoptr(QyMatch) match = start_match(against_level(QY_XIANGQI, 1), NULL);
    GString *notices = collect_notices(match);
    ck_assert(qy_match_make_offer(match, QY_OFFER_DRAW, NULL));
    WAIT_UNTIL(notices->len > 0);
    ck_assert(!qy_match_is_over(match));
    ck_assert_int_eq(qy_match_offer(match, NULL), QY_OFFER_NONE);
}
END_TEST

static void assert_consistent(QyMatch *match)
{
    const QyRecord *record = qy_match_record(match);
    g_autoptr(QyPosition) end = qy_record_position(record, qy_record_line_end(record, QY_ROOT));
    QyDocument *document = qy_match_document(match);
    g_autoptr(QyPosition) view = qy_record_position(record, qy_document_cursor(document));
    ck_assert(qy_position_key(end) == qy_position_key(qy_match_position(match)));
    ck_assert(qy_position_key(view) == qy_position_key(qy_document_position(document)));
    ck_assert_int_eq(qy_record_result(record), qy_match_result(match).outcome);
}

static void do_something(QyMatch *match, GRand *random)
{
    const int choice = g_rand_int_range(random, 0, 40);
    if (choice < 16)
        step_at_random(match, random);
    else if (choice < 20)
        qy_match_undo(match);
    else if (choice < 23)
        qy_match_redo(match);
    else if (choice < 30)
        qy_match_move_now(match);
    else if (choice < 35)
        qy_document_step(qy_match_document(match), choice == 30 ? -2 : G_MAXINT);
    else if (choice < 38)
        qy_match_set_paused(match, choice == 35);
    else if (choice == 38)
        qy_match_restart(match, g_rand_boolean(random));
    else
        qy_match_resign(match, NULL);
}

/* A stale answer would be out of turn or illegal sooner or later, which brings a notice. */
START_TEST(a_storm_leaves_the_match_whole)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    QySetup setup = against_level(_i == 0 ? QY_XIANGQI : QY_GOMOKU, 2);
    setup.opening_rule = MAX(_i - 1, 0);
    setup.clock = (QyTimeControl){QY_CLOCK_PER_GAME, 600000, 1000};
    g_autoptr(QyMatch) match = start_match(setup, NULL);
    GString *notices = collect_notices(match);
    g_signal_connect(match, "changed", G_CALLBACK(assert_consistent), NULL);
    for (int step = 0; step < 400; step++) {
        do_something(match, random);
        for (int turns = g_rand_int_range(random, 0, 3); turns > 0; turns--)
            spin();
    }
    qy_match_restart(match, false);
    step_at_random(match, random);
    WAIT_UNTIL(!qy_match_is_thinking(match));
    ck_assert_int_ge(plies(match), 1);
    ck_assert_ptr_null(g_strrstr(notices->str, "finds no move"));
}
END_TEST

START_TEST(undo_in_an_opening_goes_back_to_the_users_last_step)
{
    g_autoptr(QyMatch) match = start_match(under_rule(against_level(QY_GOMOKU, 1), "rif"), NULL);
    play(match, "h8 h9 h10");
    WAIT_UNTIL(!qy_match_is_thinking(match));
    g_autofree char *answered = describe_match(match);
    ck_assert_str_ne(choices_of(match), "");
    ck_assert(qy_match_undo(match));
    ck_assert_str_eq(moves_of(match), "h8 h9");
    ck_assert_str_eq(choices_of(match), "");
    ck_assert(qy_match_redo(match));
    assert_text(describe_match(match), answered);
}
END_TEST

START_TEST(it_keeps_within_a_moves_limit_and_a_period)
{
    static const QyTimeControl controls[] = {{QY_CLOCK_PER_GAME, 3600000, 60000, 2000},
                                             {QY_CLOCK_PER_GAME, 100, 0, 0, 2000, 1}};
    QySetup setup = against_long_thinker(QY_GOMOKU);
    setup.clock = controls[_i];
    g_autoptr(QyPosition) from = qy_position_new_gomoku(15, QY_FREESTYLE);
    for (const char *at = "h8h9k5c3c12m12"; *at;)
        ck_assert(qy_position_play(from, qy_move_parse(QY_GOMOKU, at, &at)));
    g_autoptr(QyMatch) match = qy_match_new(&setup, from);
    qy_match_start(match);
    play(match, "o1");
    WAIT_UNTIL(!qy_match_is_thinking(match));
    ck_assert_int_eq(plies(match), 8);
}
END_TEST

START_TEST(it_plays_on_after_a_pass)
{
    QySetup setup = against_level(QY_GOMOKU, 1);
    setup.rule = QY_RENJU;
    g_autoptr(QyMatch) match = start_match(setup, NULL);
    GString *notices = collect_notices(match);
    if (_i) {
        g_autoptr(QyEngineConfig) config = stand_in("gomocup", NULL);
        g_autoptr(QyThinker) external = qy_thinker_new_external(config);
        g_autoptr(QySeat) seat = qy_seat_new_machine(external);
        qy_match_set_seat(match, 1, seat);
    }
    static const char *const moves[] = {"h8", "o15", "pass", "pass"};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        play(match, moves[i]);
        WAIT_UNTIL(!qy_match_is_thinking(match));
    }
    ck_assert_str_eq(notices->str, "");
    ck_assert_int_eq(plies(match), 8);
    ck_assert(!qy_match_is_over(match));
}
END_TEST

static void play_quietly(QyMatch *match, GRand *random)
{
    const QyPosition *position = qy_match_position(match);
    QyMove moves[QY_MAX_MOVES], move;
    const int count = qy_position_moves(position, moves);
    do
        move = moves[g_rand_int_range(random, 0, count)];
    while (qy_move_to(QY_XIANGQI, move).y > 2);
    ck_assert(qy_match_play(match, move, NULL));
    WAIT_UNTIL(qy_match_seat_to_act(match) != 1);
}

START_TEST(a_hopeless_game_is_resigned_unless_the_user_plays_on)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QyMatch) match = start_match(against_level(QY_XIANGQI, 5),
                                           "2bakab2/9/9/9/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
    while (!qy_match_is_over(match) && plies(match) < 60)
        play_quietly(match, random);
    ck_assert(qy_match_result(match).ending == QY_ENDED_BY_RESIGNATION &&
              qy_match_result(match).outcome == QY_FIRST_WINS);
    const int resigned_at = plies(match);
    qy_match_play_on(match);
    WAIT_UNTIL(plies(match) > resigned_at);
    for (int i = 0; i < 5; i++)
        play_quietly(match, random);
    ck_assert(!qy_match_is_over(match) && !qy_match_rating_facts(match).assisted);
    qy_match_close(match);
}
END_TEST

START_TEST(a_dead_draw_is_offered_and_not_again_at_once)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(QyMatch) match =
        start_match(against_level(QY_XIANGQI, 6), "2bakab2/9/9/p8/P8/9/9/9/9/2BAKAB2 w");
    int offers = 0;
    while (!qy_match_is_over(match) && plies(match) < 36) {
        play_quietly(match, random);
        offers += qy_match_offer(match, NULL) == QY_OFFER_DRAW;
    }
    ck_assert_int_eq(offers, 1);
    qy_match_close(match);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_hopeless_game_is_resigned_unless_the_user_plays_on);
    tcase_add_test(tests, a_dead_draw_is_offered_and_not_again_at_once);
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, undo_while_it_thinks_brings_one_reply_to_the_new_move, 0, 2);
    tcase_add_test(tests, each_change_of_level_applies);
    tcase_add_loop_test(tests, it_answers_when_its_only_block_is_forbidden, 0, 2);
    tcase_add_loop_test(tests, two_computers_pause_step_and_finish, 0, 2);
    tcase_add_loop_test(tests, two_computers_get_through_any_opening, 1, qy_opening_rule_count());
    tcase_add_test(tests, it_declines_an_early_draw);
    tcase_add_loop_test(tests, a_storm_leaves_the_match_whole, 0, qy_opening_rule_count() + 1);
    tcase_add_test(tests, undo_in_an_opening_goes_back_to_the_users_last_step);
    tcase_add_loop_test(tests, it_keeps_within_a_moves_limit_and_a_period, 0, 2);
    tcase_add_loop_test(tests, it_plays_on_after_a_pass, 0, 2);
}
