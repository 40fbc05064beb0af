/* The database of the progress: its versions, damage, and several writers. */
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "course/path.h"
#include "course/standing.h"
#include "src/storage/progress_fixtures.h"
#include "storage/database.h"
#include "storage/scores.h"

static void store_mistakes(int count)
{
    g_autoptr(QyProgress) progress = open_progress();
    for (int i = 0; i < count; i++)
        add_mistake(progress, i);
}

START_TEST(each_version_opens)
{
    g_autofree char *sample = g_strdup_printf("tests/src/storage/samples/progress-%d.db", _i);
    copy_file(source_path(sample), database_path(""));
    g_autoptr(QyProgress) progress = open_progress();
    ck_assert_ptr_null(qy_progress_load_notice(progress));
    ck_assert_int_eq(qy_profile_current(progress), qy_profile_find(progress, "小明").id);
    ck_assert(qy_practice_is_done(progress, "advisor"));
    g_autoptr(GPtrArray) mistakes = qy_practice_mistakes(progress, QY_GOMOKU);
    ck_assert_int_eq(mistakes->len, 1);
    ck_assert_int_eq(rated_games(progress, QY_FIRST_PROFILE, QY_GOMOKU), 3);
    QySetup setup = against_level(QY_GOMOKU, 4);
    setup.players[1].adaptive = true;
    setup.profile = QY_FIRST_PROFILE;
    ck_assert_int_eq(qy_scores_get(progress, &setup, 0).wins, 2);
    ck_assert_int_eq(qy_practice_count_due(progress, QY_XIANGQI, G_MAXINT), _i == 2);
    ck_assert_int_eq(qy_path_placement(progress, QY_XIANGQI), _i == 2 ? 3 : 0);
    g_auto(QyStanding) standing;
    qy_standing_load(&standing, progress, QY_XIANGQI, QY_UNTIL_NOW);
    ck_assert_int_eq(standing.history->len, _i == 2);

    qy_path_place(progress, QY_GOMOKU, 1);
    qy_progress_flush(progress);
    ck_assert_int_eq(ask_file("PRAGMA user_version"), 2);
    ck_assert_int_eq(ask_file("SELECT count(*) FROM placements WHERE game = 'gomoku'"), 1);
    ck_assert_int_eq(ask_file("SELECT count(*) FROM mistakes"), 1);
}
END_TEST

START_TEST(an_edit_is_written_and_copied_without_being_asked)
{
    g_autoptr(QyProgress) progress = open_progress();
    add_mistake(progress, 1);
    WAIT_UNTIL(g_file_test(database_path(".backup"), G_FILE_TEST_EXISTS));
    ck_assert_int_eq(ask_file("SELECT count(*) FROM mistakes"), 1);
}
END_TEST

START_TEST(no_mistake_gives_way)
{
    store_mistakes(1000);
    g_autoptr(QyProgress) progress = open_progress();
    g_autoptr(GPtrArray) mistakes = qy_practice_mistakes(progress, QY_GOMOKU);
    ck_assert_int_eq(mistakes->len, 1000);
    g_autofree char *oldest = qy_puzzle_to_text(mistakes->pdata[0]);
    g_autofree char *expected = mistake_text(0);
    ck_assert_str_eq(oldest, expected);
}
END_TEST

START_TEST(a_newer_version_is_left_alone)
{
    store_mistakes(2);
    ask_file("DROP TABLE ticks");
    ask_file("PRAGMA user_version = 3");
    write_file(settings_path(), "[coach]\nsolved=horse;\n");
    g_autoptr(GBytes) before = read_bytes(database_path(""));
    g_autoptr(QyProgress) progress = open_progress();
    GString *notices = collect_notices(progress);
    ck_assert(strstr(qy_progress_load_notice(progress), "newer version"));
    add_mistake(progress, 5);
    qy_progress_flush(progress);
    assert_command(NULL, 2, "", "newer version");
    g_autoptr(GBytes) after = read_bytes(database_path(""));
    ck_assert(g_bytes_equal(before, after));
    ck_assert(!g_file_test(database_path(".damaged"), G_FILE_TEST_EXISTS));
    ck_assert_str_eq(notices->str, "");
}
END_TEST

enum { EMPTIED, CUT_SHORT, BAD_HEADER, BAD_PAGE, LOST_TABLE, DAMAGES, PAGE = 4096 };

static GBytes *damage_file(int kind)
{
    if (kind == LOST_TABLE)
        ask_file("DROP TABLE scores");
    gsize size = 0;
    g_autofree char *data = g_bytes_unref_to_data(read_bytes(database_path("")), &size);
    if (kind == BAD_HEADER || kind == BAD_PAGE)
        memset(data + (kind == BAD_PAGE ? size - PAGE : 0), 'x', PAGE);
    size = kind == EMPTIED ? 0 : kind == CUT_SHORT ? size / 2 : size;
    write_bytes(database_path(""), data, (gssize)size);
    return read_bytes(database_path(""));
}

START_TEST(a_damaged_file_is_kept_aside_and_the_copy_used)
{
    store_mistakes(100);
    g_autoptr(GBytes) damaged = damage_file(_i);
    assert_command(NULL, 0, "mistakes: 100\n", "kept as progress.db.damaged.");
    g_autoptr(GBytes) kept = read_bytes(database_path(".damaged"));
    ck_assert(g_bytes_equal(kept, damaged));
    ck_assert_int_eq(ask_file("SELECT count(*) FROM mistakes"), 100);
    assert_command(NULL, 0, "mistakes: 100\n", "");
}
END_TEST

START_TEST(damage_to_both_files_is_told)
{
    store_mistakes(3);
    write_file(database_path(""), "nonsense");
    write_file(database_path(".backup"), "nonsense");
    assert_command(NULL, 0, "mistakes: 0\n", "has no good copy");
    ck_assert(g_file_test(database_path(".backup.damaged"), G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST(damage_while_running_loses_nothing)
{
    g_autoptr(QyProgress) progress = open_progress();
    GString *notices = collect_notices(progress);
    add_mistake(progress, 1);
    qy_progress_flush(progress);
    g_bytes_unref(damage_file(BAD_PAGE));
    if (_i)
        g_remove(database_path(".backup"));
    add_mistake(progress, 2);
    qy_progress_flush(progress);
    ck_assert(strstr(notices->str, "last good copy"));
    ck_assert_int_eq(ask_file("SELECT count(*) FROM mistakes"), 2);
}
END_TEST

START_TEST(an_edit_does_not_wait_for_a_busy_file)
{
    store_mistakes(1);
    g_autoptr(QyProgress) progress = open_progress();
    ck_assert_int_eq(waiting_mistakes(progress), 1);
    g_autoptr(sqlite3) other = qy_database_open(database_path(""), NULL);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    for (int i = 1; i < 4; i++) {
        add_mistake(progress, i);
        spin();
    }
    ck_assert_int_eq(waiting_mistakes(progress), 4);
    sqlite3_exec(other, "COMMIT", NULL, NULL, NULL);
    qy_progress_flush(progress);
    ck_assert_int_eq(ask_file("SELECT count(*) FROM mistakes"), 4);
}
END_TEST

#ifndef _WIN32
START_TEST(two_processes_keep_what_each_adds)
{
    enum { EACH = 15 };
    write_file(settings_path(), "[rating]\ngomoku=100 4 2;\n[scores]\ngomoku-old=3\n");
    const pid_t child = fork();
    QyProgress *progress = open_progress();
    for (int i = 0; i < EACH; i++) {
        add_mistake(progress, 2 * i + (child == 0));
        g_free(qy_rating_add(progress, QY_FIRST_PROFILE, QY_GOMOKU, 3, 2));
        qy_progress_flush(progress);
    }
    g_object_unref(progress);
    if (child == 0)
        _exit(0);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    assert_command(NULL, 0, "gomoku-rated-games: 31\nsolved: 0\nmistakes: 30\n", "");
    ck_assert_int_eq(ask_file("SELECT count FROM scores"), 3);
}
END_TEST
#endif

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, each_version_opens, 1, 3);
    tcase_add_test(tests, an_edit_is_written_and_copied_without_being_asked);
    tcase_add_test(tests, no_mistake_gives_way);
    tcase_add_test(tests, a_newer_version_is_left_alone);
    tcase_add_loop_test(tests, a_damaged_file_is_kept_aside_and_the_copy_used, 0, DAMAGES);
    tcase_add_test(tests, damage_to_both_files_is_told);
    tcase_add_loop_test(tests, damage_while_running_loses_nothing, 0, 2);
    tcase_add_test(tests, an_edit_does_not_wait_for_a_busy_file);
#ifndef _WIN32
    tcase_add_test(tests, two_processes_keep_what_each_adds);
#endif
}
