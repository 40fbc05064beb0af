#include "src/storage/progress_fixtures.h"

#include "storage/database.h"

const char *settings_path(void)
{
    return scratch_path("config/qiyuan/settings.ini");
}

const char *database_path(const char *suffix)
{
    g_autofree char *name = g_strconcat("data/qiyuan/progress.db", suffix, NULL);
    return scratch_path(name);
}

QyProgress *open_progress(void)
{
    return qy_progress_new(database_path(""), settings_path());
}

GBytes *read_bytes(const char *path)
{
    char *data = NULL;
    gsize size = 0;
    ck_assert_msg(g_file_get_contents(path, &data, &size, NULL), "cannot read %s", path);
    return g_bytes_new_take(data, size);
}

void write_bytes(const char *path, const void *data, gssize size)
{
    write_file(path, "");
    ck_assert(g_file_set_contents(path, data, size, NULL));
}

void copy_file(const char *from, const char *to)
{
    g_autoptr(GBytes) bytes = read_bytes(from);
    write_bytes(to, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

char *mistake_text(int number)
{
    const int black = number % 200, white = number / 200;
    return g_strdup_printf("2|0|freestyle 22 b %c%d %c%d|none|v22|u22|", 'a' + black % 10,
                           1 + black / 10, 'k' + white % 10, 1 + white / 10);
}

void add_mistake(QyProgress *progress, int number)
{
    g_autofree char *text = mistake_text(number);
    g_autoptr(QyPuzzle) puzzle = qy_puzzle_from_text(text);
    ck_assert(qy_practice_add_mistake(progress, puzzle));
}

int waiting_mistakes(QyProgress *progress)
{
    return qy_practice_counts(progress, qy_profile_current(progress)).mistakes;
}

int rated_games(QyProgress *progress, int profile, QyGame game)
{
    g_autoptr(GArray) history = qy_rating_history_of(progress, profile, game);
    return (int)history->len;
}

int ask_file(const char *sql)
{
    g_autoptr(sqlite3) database = qy_database_open(database_path(""), NULL);
    ck_assert_ptr_nonnull(database);
    const int number = qy_database_number(database, sql, NULL);
    ck_assert_msg(sqlite3_errcode(database) == SQLITE_OK, "%s", sqlite3_errmsg(database));
    return number;
}

static void assert_holds(const char *text, const char *wanted)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "\r\n", "\n", 0);
    ck_assert_msg(*wanted ? strstr(plain->str, wanted) != NULL : !*text, "printed: %s", text);
}

void assert_command(const char *profile, int status, const char *output, const char *errors)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    g_subprocess_launcher_setenv(launcher, "LANGUAGE", "en", TRUE);
    g_autoptr(GSubprocess) command =
        g_subprocess_launcher_spawn(launcher, NULL, build_path("qiyuan-cli"), "progress",
                                    profile ? "--profile" : NULL, profile, NULL);
    g_autofree char *printed = NULL, *complained = NULL;
    ck_assert(g_subprocess_communicate_utf8(command, NULL, NULL, &printed, &complained, NULL));
    assert_holds(complained, errors);
    assert_holds(printed, output);
    ck_assert_int_eq(g_subprocess_get_exit_status(command), status);
}
