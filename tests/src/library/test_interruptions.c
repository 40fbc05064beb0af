/* However a run is stopped, the next ends with the index of a run that never was. */
#include "src/library/shelf.h"

#ifdef _WIN32
void add_tests(TCase *tests)
{
    skip_suite("Windows has neither fork nor mount namespaces");
}
#else
#include <sys/mount.h>
#include <sys/wait.h>

#include "storage/database.h"
#include "support/namespace.h"

/* More than a batch, which ends within the second file; the third has copies of the first's. */
enum { FILES = 3, GAMES_IN_A_FILE = 8400, COPIES = 300 };

static void stock_shelf(void)
{
    static const char *const lines[] = {"h2e2 h9g7", "g0e2", "c3c4 {note} b7c7", "b2e2 b7e7",
                                        "h0g2"};
    for (int file = 0; file < FILES; file++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < (file < 2 ? GAMES_IN_A_FILE : COPIES); i++)
            g_string_append_printf(text, "[Red \"R%d\"][Date \"%d\"]\n%s *\n", i % 900,
                                   1900 + file % 2 * 50 + i / 900, lines[i % 5]);
        g_autofree char *path = g_strdup_printf("shelf/%d.pgn", file);
        put_file(path, text->str);
    }
}

static char *digest_of(const char *folder)
{
    static const char *const tables[] = {"files",    "games", "players", "phrases",
                                         "comments", "notes", "batches", "postings"};
    g_autofree char *path = g_build_filename(scratch_path(folder), "library.db", NULL);
    g_autoptr(sqlite3) database = qy_database_open(path, NULL);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *sql = g_strconcat("SELECT * FROM ", tables[i], NULL);
        g_autoptr(sqlite3_stmt) rows = qy_database_query(database, sql, NULL);
        ck_assert_ptr_nonnull(rows);
        while (qy_rows_next(rows)) {
            for (int column = 0; column < sqlite3_column_count(rows); column++) {
                const char *value = qy_rows_text(rows, column);
                g_checksum_update(sum, (const guchar *)value,
                                  sqlite3_column_bytes(rows, column) + 1);
            }
        }
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void assert_ends_the_same(QyLibrary *library)
{
    refresh(library);
    g_autoptr(QyLibrary) undisturbed = open_library("undisturbed");
    refresh(undisturbed);
    g_autofree char *digest = digest_of("data"), *expected = digest_of("undisturbed");
    ck_assert_str_eq(digest, expected);
    g_autoptr(QyPosition) start = qy_position_new_xiangqi();
    g_autoptr(QyExploration) all = qy_library_explore(library, start, NULL, QY_EXPLORE_GAMES, NULL);
    ck_assert_uint_eq(all->total, 2 * GAMES_IN_A_FILE);
    ck_assert_uint_eq(g_array_index(all->moves, QyExplorerMove, 0).games, all->total * 2 / 5);
    ck_assert_str_eq(((QyLibraryGame *)all->games->pdata[QY_EXPLORER_MOST_GAMES - 1])->date,
                     "1959");
}

typedef struct {
    int games_left;
    GCancellable *cancellable; /* NULL to be killed */
    guint delay_us;
} Stop;

static void die(int signal G_GNUC_UNUSED)
{
    raise(SIGKILL);
}

static void count_down(double fraction G_GNUC_UNUSED, bool stored G_GNUC_UNUSED, void *data)
{
    Stop *stop = data;
    if (--stop->games_left != 0)
        return;
    g_cancellable_cancel(stop->cancellable);
    if (stop->cancellable == NULL && signal(SIGALRM, die) != SIG_ERR)
        ualarm(stop->delay_us, 0);
}

/* In the first transaction, at moments of its commit, and in the second. */
START_TEST(killed_runs_leave_no_trace)
{
    static const Stop stops[] = {
        {100, NULL, 1}, {8190, NULL, 4000}, {8190, NULL, 15000}, {500, NULL, 1}};
    stock_shelf();
    g_autoptr(QyLibrary) library = open_library("data");
    for (size_t i = 0; i < G_N_ELEMENTS(stops); i++) {
        const pid_t child = fork();
        if (child == 0) {
            Stop stop = stops[i];
            qy_library_refresh(library, &(QyRefresh){.progress = count_down, .data = &stop}, NULL,
                               NULL);
            _exit(0);
        }
        int status = 0;
        ck_assert_int_eq(waitpid(child, &status, 0), child);
        ck_assert(i > 0 || WIFSIGNALED(status));
    }
    assert_ends_the_same(library);
}
END_TEST

START_TEST(a_cancelled_run_keeps_what_it_read)
{
    stock_shelf();
    g_autoptr(QyLibrary) library = open_library("data");
    for (guint run = 1; run <= 2; run++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        g_autoptr(GError) error = NULL;
        Stop stop = {3000, cancellable, 0};
        qy_library_refresh(library, &(QyRefresh){.progress = count_down, .data = &stop},
                           cancellable, &error);
        ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
        g_autoptr(QyInventory) inventory = qy_library_inventory(library, NULL);
        ck_assert_uint_eq(inventory->games, 3000 * run);
    }
    assert_ends_the_same(library);
}
END_TEST

START_TEST(a_full_disk_is_named_and_outlived)
{
    static const char *const sizes[] = {"size=16k", "size=100k", "size=700k", "size=1900k"};
    stock_shelf();
    ck_assert(enter_own_mounts());
    ck_assert_int_eq(g_mkdir_with_parents(scratch_path("data"), 0700), 0);
    ck_assert_int_eq(mount("small", scratch_path("data"), "tmpfs", 0, "size=1m"), 0);
    g_autoptr(QyLibrary) library = open_library("data");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        ck_assert_int_eq(mount(NULL, scratch_path("data"), NULL, MS_REMOUNT, sizes[i]), 0);
        g_autoptr(GError) error = NULL;
        ck_assert_msg(!qy_library_refresh(library, NULL, NULL, &error), "%s", sizes[i]);
        ck_assert_msg(strstr(error->message, "library.db: No space left"), "%s", error->message);
    }
    ck_assert_int_eq(mount(NULL, scratch_path("data"), NULL, MS_REMOUNT, "size=20m"), 0);
    assert_ends_the_same(library);
    umount2(scratch_path("data"), MNT_DETACH);
}
END_TEST

void add_tests(TCase *tests)
{
    require_mounts();
    use_scratch_folder(tests);
    tcase_add_test(tests, killed_runs_leave_no_trace);
    tcase_add_test(tests, a_cancelled_run_keeps_what_it_read);
    tcase_add_test(tests, a_full_disk_is_named_and_outlived);
}
#endif
