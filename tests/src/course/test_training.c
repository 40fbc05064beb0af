/* The puzzle rating, what comes back and when, and the path through the lessons. */
#include "course/path.h"
#include "course/practice.h"
#include "course/standing.h"
#include "course/training.h"
#include "storage/profiles.h"
#include "support/scratch.h"

#include <math.h>

enum { DAY = 24 * 60 * 60, NOON = 1798545600 };

static QyProgress *open_progress(void)
{
    return qy_progress_new(scratch_path("progress.db"), scratch_path("settings.ini"));
}

static QyPuzzle *next(QyProgress *progress, QyTraining training, gint64 time)
{
    g_autoptr(GHashTable) passed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(time);
    return qy_training_next(progress, training, passed, now);
}

static int rating(QyProgress *progress, QyGame game)
{
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, game, QY_UNTIL_NOW);
    return standing.rating;
}

START_TEST(the_rating_finds_a_solver_and_no_puzzle_comes_twice)
{
    enum { STRENGTH = 1200, PUZZLES = 120 };
    g_autoptr(QyProgress) progress = open_progress();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_random_set_seed(1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < PUZZLES; i++) {
        g_autoptr(QyPuzzle) puzzle = next(progress, (QyTraining){.game = _i}, NOON);
        const bool solved =
            g_rand_double(random) < 1 / (1 + pow(10, (puzzle->rating - STRENGTH) / 400.0));
        ck_assert(g_hash_table_add(seen, g_strdup(puzzle->id)));
        qy_practice_record(progress, puzzle, (QyAttemptResult){solved, true, NOON});
    }
    ck_assert_int_lt(ABS(rating(progress, _i) - STRENGTH), 200);
    ck_assert_int_eq(rating(progress, !_i), 500);
    g_autoptr(QyPuzzle) easier = next(progress, (QyTraining){_i, QY_TRAIN_EASIER}, NOON);
    ck_assert_int_lt(easier->rating, rating(progress, _i) - 150);
}
END_TEST

START_TEST(only_a_first_rated_attempt_counts)
{
    g_autoptr(QyProgress) progress = open_progress();
    g_autoptr(QyPuzzle) fork =
        next(progress, (QyTraining){QY_XIANGQI, QY_TRAIN_THEME, QY_ABOUT_FORK}, NOON);
    ck_assert(fork->themes & qy_theme_bit(QY_ABOUT_FORK));
    for (int i = 0; i < 3; i++)
        qy_practice_record(progress, fork, (QyAttemptResult){false, i > 0, NOON});
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, QY_XIANGQI, QY_UNTIL_NOW);
    ck_assert_int_eq(standing.history->len, 0);
    QyPuzzleTheme weakest[QY_WEAK_THEMES];
    ck_assert_int_eq(qy_weakest_themes(&standing,
                                       qy_theme_bit(QY_ABOUT_FORK) | qy_theme_bit(QY_ABOUT_PIN),
                                       weakest),
                     1);
    ck_assert_int_eq(weakest[0], QY_ABOUT_FORK);
}
END_TEST

START_TEST(a_miss_and_a_mistake_return_at_growing_intervals)
{
    static const int days[] = {1, 3, 7, 16, 35};
    const QyTraining due = {QY_GOMOKU, QY_TRAIN_DUE};
    g_autoptr(QyProgress) progress = open_progress();
    g_autoptr(QyPuzzle) puzzle = next(progress, (QyTraining){QY_GOMOKU}, NOON);
    if (_i == 0)
        qy_practice_record(progress, puzzle, (QyAttemptResult){false, true, NOON});
    else
        qy_practice_add_mistake(progress, puzzle);
    gint64 now = NOON;
    for (size_t i = 0; i < G_N_ELEMENTS(days); i++) {
        g_autoptr(QyPuzzle) again = next(progress, due, now);
        ck_assert_str_eq(again->id, puzzle->id);
        qy_practice_record(progress, again, (QyAttemptResult){true, false, now});
        now += (gint64)days[i] * DAY;
        ck_assert_int_eq(qy_practice_count_due(progress, QY_GOMOKU, now - DAY / 2), 0);
        ck_assert_int_eq(qy_practice_count_due(progress, QY_GOMOKU, now), 1);
    }
    qy_practice_record(progress, puzzle, (QyAttemptResult){true, false, now});
    ck_assert_ptr_null(next(progress, due, G_MAXINT));
    ck_assert_int_eq(qy_training_count_solved(progress, QY_GOMOKU), 1);
}
END_TEST

START_TEST(the_daily_puzzle_lasts_a_day)
{
    const QyTraining daily = {QY_XIANGQI, QY_TRAIN_DAILY};
    g_autoptr(QyProgress) progress = open_progress();
    g_autoptr(GDateTime) evening = g_date_time_new_from_unix_utc(NOON + DAY / 3);
    g_autoptr(QyPuzzle) first = next(progress, daily, NOON);
    ck_assert(!qy_daily_puzzle_is_tried(progress, QY_XIANGQI, evening));
    qy_practice_record(progress, first, (QyAttemptResult){true, true, NOON});
    ck_assert(qy_daily_puzzle_is_tried(progress, QY_XIANGQI, evening));
    g_autoptr(QyPuzzle) later = next(progress, daily, NOON + DAY / 3),
                        tomorrow = next(progress, daily, NOON + DAY);
    ck_assert_str_eq(later->id, first->id);
    ck_assert_str_ne(tomorrow->id, first->id);
}
END_TEST

START_TEST(a_placement_moves_the_path_on_for_one_profile)
{
    g_autoptr(QyProgress) progress = open_progress();
    qy_practice_set_done(progress, "chariot");
    ck_assert(qy_path_next_lesson(progress, QY_XIANGQI) == 1 && !qy_path_knows_notation(progress));
    qy_path_place(progress, QY_XIANGQI, 2);
    ck_assert_int_eq(qy_path_next_lesson(progress, QY_XIANGQI),
                     qy_xiangqi_course.chapters[2].first);
    ck_assert(qy_path_knows_notation(progress) && rating(progress, QY_XIANGQI) == 800);
    ck_assert(qy_path_count_done(progress, QY_XIANGQI) == 1 &&
              qy_path_next_lesson(progress, QY_GOMOKU) == 0);
    qy_profile_switch(progress, qy_profile_create(progress, "Mei", NULL));
    ck_assert_int_eq(qy_path_next_lesson(progress, QY_XIANGQI), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, the_rating_finds_a_solver_and_no_puzzle_comes_twice, 0, 2);
    tcase_add_test(tests, only_a_first_rated_attempt_counts);
    tcase_add_loop_test(tests, a_miss_and_a_mistake_return_at_growing_intervals, 0, 2);
    tcase_add_test(tests, the_daily_puzzle_lasts_a_day);
    tcase_add_test(tests, a_placement_moves_the_path_on_for_one_profile);
}
