/* Bringing in the progress from the settings of version 0.1.0. */
#include "src/storage/progress_fixtures.h"
#include "storage/scores.h"

#define WINS "xiangqi-8ff25ddb97b2-b" /* against level 4 */
#define BLOCK "1|0|renju 19 w h8i8j8 a1a2|none|g8|s19"
#define COACH "[coach]\nsolved=horse;advisor;\nmistakes=" BLOCK ";\n"
#define SCORES "[scores]\n" WINS "=2\n"
#define RATING "[rating]\nxiangqi=100 4 2;100 4 2;90 4 0;\n"

typedef struct {
    int rated, wins, solved, mistakes;
} Totals;

static const Totals USUAL = {3, 2, 2, 1};

static void assert_totals(Totals expected)
{
    g_autoptr(QyProgress) progress = open_progress();
    const QySetup setup = against_level(QY_XIANGQI, 4);
    ck_assert_ptr_null(qy_progress_load_notice(progress));
    ck_assert_int_eq(rated_games(progress, QY_FIRST_PROFILE, QY_XIANGQI), expected.rated);
    ck_assert_int_eq(qy_scores_get(progress, &setup, 0).wins, expected.wins);
    ck_assert_int_eq(qy_practice_counts(progress, QY_FIRST_PROFILE).solved, expected.solved);
    ck_assert_int_eq(waiting_mistakes(progress), expected.mistakes);
}

static const char *const FILES[] = {
    COACH SCORES RATING,
    "\xef\xbb\xbf" RATING COACH SCORES,
    "[coach]\r\nsolved = horse;advisor\r\nmistakes=" BLOCK "\r\n[scores]\r\n" WINS
    "=2\r\n[rating]\r\nxiangqi=100 4 2;100 4 2;90 4 0",
    "a stray line\n" COACH "\xff\xfe\n" SCORES RATING,
    COACH "[scores\n" WINS "=2\n[rating]\nstray\nxiangqi=100 4 2;100 4 2;90 4 0;\n",
    COACH SCORES RATING "[engine-1]\nsolved=no;\nxiangqi=5 5 2;\n",
};

START_TEST(any_form_of_the_file_is_taken_in_once)
{
    write_file(settings_path(), FILES[_i]);
    assert_totals(USUAL);
    g_object_unref(qy_settings_new(settings_path())); /* which puts a damaged one aside */
    assert_totals(USUAL);
    g_remove(settings_path());
    g_remove(scratch_path("config/qiyuan/settings.ini.damaged"));
    assert_totals(USUAL);
}
END_TEST

START_TEST(a_file_saved_as_utf_16_is_taken_in)
{
    gsize size = 0;
    g_autofree char *wide = g_convert(FILES[1], -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    write_bytes(settings_path(), wide, (gssize)size);
    assert_totals(USUAL);
}
END_TEST

START_TEST(what_cannot_be_read_is_kept)
{
    write_file(settings_path(), "[coach]\nmistakes=2|new\\;kind;" BLOCK ";bad\\q;\n[scores]\n" WINS
                                "=many\n[rating]\nxiangqi=100 99 2;100 4 2;\n");
    assert_totals((Totals){1, 0, 0, 1});
    ck_assert_int_eq(ask_file("SELECT count(*) FROM unread"), 4);
}
END_TEST

START_TEST(the_old_version_may_add_more)
{
    write_file(settings_path(), FILES[0]);
    QyProgress *progress = open_progress();
    const QySetup setup = against_level(QY_XIANGQI, 4);
    g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(BLOCK);
    qy_scores_reset(progress, &setup);
    qy_practice_record(progress, puzzle, (QyAttemptResult){.solved = true});
    g_free(qy_rating_add(progress, QY_FIRST_PROFILE, QY_XIANGQI, 4, 2));
    g_object_unref(progress);
    assert_totals((Totals){4, 0, 3, 0});

    write_file(settings_path(), "[coach]\nsolved=horse;advisor;cannon;\nmistakes=" BLOCK
                                ";1|0|renju 15 w h8i8j8 a1a2|none|g8|o15;\n[scores]\n" WINS
                                "=3\n[rating]\nxiangqi=100 4 2;100 4 2;90 4 0;200 4 2;\n");
    assert_totals((Totals){5, 1, 4, 1});
    write_file(settings_path(), FILES[0]);
    assert_totals((Totals){5, 1, 4, 1});
}
END_TEST

START_TEST(a_file_that_was_put_aside_is_added_unless_it_was_repaired)
{
    write_file(scratch_path("config/qiyuan/settings.ini.damaged"), FILES[3]);
    write_file(settings_path(), _i ? FILES[0] : "[scores]\n" WINS "=1\n[rating]\nxiangqi=7 4 2;\n");
    assert_totals(_i ? USUAL : (Totals){4, 3, 2, 1});
}
END_TEST

START_TEST(the_sample_settings_are_taken_in)
{
    copy_file(source_path("tests/src/storage/samples/settings-1.ini"), settings_path());
    const QySetup setup = qy_settings_get_setup(qy_settings_get_default(), QY_GOMOKU);
    QyProgress *progress = qy_progress_get_default();
    const QyScore score = qy_scores_get(progress, &setup, 0);
    ck_assert(score.wins == 2 && score.draws == 0 && score.losses == 1);
    ck_assert_int_eq(rated_games(progress, QY_FIRST_PROFILE, QY_GOMOKU), 3);
    qy_progress_flush(progress);
}
END_TEST

static void write_large_settings(int count)
{
    g_autoptr(GString) text = g_string_new("[scores]\n" WINS "=7\n[rating]\nxiangqi=");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%d 4 %d;", i, i % 3);
    g_string_append(text, "\n[coach]\nsolved=");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%010x;", i);
    g_string_append(text, "\nmistakes=");
    for (int i = 0; i < count; i++) {
        g_autofree char *mistake = mistake_text(i);
        g_string_append_printf(text, "%s;", mistake);
    }
    write_file(settings_path(), text->str);
}

/* Each file marks a stage: making the database, writing to it, and making its copy. */
START_TEST(a_migration_that_is_killed_is_made_again)
{
    enum { COUNT = 400 };
    static const char *const stages[] = {".lock", ".new", "", "-journal", ".backup.new", ".backup"};
    write_large_settings(COUNT);
    g_autoptr(GSubprocess) command = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                      build_path("qiyuan-cli"), "progress", NULL);
    const char *mark = database_path(stages[_i % G_N_ELEMENTS(stages)]);
    const char *last_mark = database_path(".backup");
    for (const gint64 deadline = g_get_monotonic_time() + 20 * G_TIME_SPAN_SECOND;
         !g_file_test(mark, G_FILE_TEST_EXISTS) && !g_file_test(last_mark, G_FILE_TEST_EXISTS) &&
         g_get_monotonic_time() < deadline;)
        g_usleep(50);
    g_usleep(_i / G_N_ELEMENTS(stages) * 3000);
    g_subprocess_force_exit(command);
    ck_assert(g_subprocess_wait(command, NULL, NULL));

    assert_totals((Totals){COUNT, 7, COUNT, COUNT});
    g_remove(settings_path());
    g_remove(database_path(""));
    assert_totals((Totals){COUNT, 7, COUNT, COUNT});
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, any_form_of_the_file_is_taken_in_once, 0, G_N_ELEMENTS(FILES));
    tcase_add_test(tests, a_file_saved_as_utf_16_is_taken_in);
    tcase_add_test(tests, what_cannot_be_read_is_kept);
    tcase_add_test(tests, the_old_version_may_add_more);
    tcase_add_loop_test(tests, a_file_that_was_put_aside_is_added_unless_it_was_repaired, 0, 2);
    tcase_add_test(tests, the_sample_settings_are_taken_in);
    tcase_add_loop_test(tests, a_migration_that_is_killed_is_made_again, 0, 18);
}
