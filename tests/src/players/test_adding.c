/* Engines as their makers ship them, and analysis through the Yixin extension. */
#include <glib/gstdio.h>

#include "course/puzzle.h"
#include "players/external/locate.h"
#include "players/external/session.h"
#include "src/match/fixtures.h"

static void put_program(const char *name)
{
    const char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_autofree char *program = g_find_program_in_path(stand_in_path("engine")); /* with any .exe */
    g_autoptr(GFile) from = g_file_new_for_path(program), to = g_file_new_for_path(path);
    ck_assert(g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
}

static QyEngineConfig *config_of(const char *path)
{
    g_auto(GStrv) command = qy_engine_command_parse(path, NULL);
    return qy_engine_config_copy(&(QyEngineConfig){.command = command, .in_own_folder = true});
}

static char *located(const char *name)
{
    g_autoptr(QyEngineConfig) config = config_of(scratch_path(name));
    g_autoptr(GError) error = NULL;
    return qy_engine_locate(config, &error) ? g_path_get_basename(config->command[0])
                                            : g_strdup(error->message);
}

#define assert_located(name, expected)                                                             \
    do {                                                                                           \
        g_autofree char *found = located(name);                                                    \
        ck_assert_msg(strstr(found, expected), "%s", found);                                       \
    } while (0)

START_TEST(a_folder_gives_the_best_build_that_runs_and_never_another_program)
{
    static const char *const names[] = {"fish/Linux/fish.exe",
                                        "fish/Linux/fish-avxvnni.exe",
                                        "fish/Linux/fish-avx2.exe",
                                        "fish/Android/fish-android-armv8.exe",
                                        "fish/uninstall.exe",
                                        "tools/one.exe",
                                        "tools/other.exe",
                                        "lone/lone.exe",
                                        "phone/fish-apple-silicon.exe"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        put_program(names[i]);
    g_mkdir(scratch_path("empty"), 0700);
#ifdef __x86_64__
    const char *best = __builtin_cpu_supports("avx2") ? "fish-avx2.exe" : "fish.exe";
#else
    const char *best = "fish.exe";
#endif
    assert_located("fish", best);
    assert_located("fish/Linux/fish-avxvnni.exe", best);
    assert_located("fish/Linux/fish.exe", "fish.exe");
    assert_located("lone", "lone.exe");
    assert_located("tools", "holds several programs");
    assert_located("phone", "no build that this processor can run");
    assert_located("empty", "holds no program");
}
END_TEST

START_TEST(a_missing_network_is_explained_and_one_above_is_found)
{
    g_setenv("STAND_IN_VICE", "network", TRUE);
    put_program("引擎 A/Linux/fish.exe");
    g_autoptr(QyEngineConfig) config = config_of(scratch_path("引擎 A/Linux/fish.exe"));
    g_autoptr(GPtrArray) failing = qy_engine_detect(config, NULL, NULL);
    QyEngineConfig *engine = failing->pdata[0];
    ck_assert_str_eq(engine->trouble, "Stand In has quit unexpectedly, saying “A banner ERROR: "
                                      "stand-in.nnue was not loaded. Set EvalFile.”");
    g_autoptr(GPtrArray) options = qy_engine_list_options(engine, NULL, NULL);
    ck_assert_str_eq(((QyEngineOption *)options->pdata[3])->name, "EvalFile");

    ck_assert(g_file_set_contents(scratch_path("引擎 A/stand-in.nnue"), "", 0, NULL));
    g_autoptr(QySession) session = qy_session_new(engine, NULL);
    g_autoptr(QyPosition) start = qy_position_new_xiangqi();
    QyReport report;
    ck_assert(qy_session_search(session, &(QyEngineJob){.position = start}, &report, NULL));
    ck_assert(report.chances.win == 300 && report.chances.draw == 600 &&
              report.chances.loss == 100);
}
END_TEST

START_TEST(standard_error_explains_a_program_that_never_speaks)
{
    g_autoptr(QyEngineConfig) config = stand_in("uci", "broken");
    g_autoptr(GError) error = NULL;
    config->protocol = QY_PROTOCOL_UNKNOWN;
    ck_assert_ptr_null(qy_engine_detect(config, NULL, &error));
    ck_assert_msg(strstr(error->message, "libmissing.so: cannot open"), "%s", error->message);
}
END_TEST

START_TEST(a_slow_starter_is_detected)
{
    g_autoptr(QyEngineConfig) config = stand_in("uci", "late");
    config->protocol = QY_PROTOCOL_UNKNOWN;
    config->patience_ms = 500;
    g_autoptr(GPtrArray) found = qy_engine_detect(config, NULL, NULL);
    ck_assert_int_eq(((QyEngineConfig *)found->pdata[0])->protocol, QY_PROTOCOL_UCI);
}
END_TEST

/* Our own engine speaks the extension, and finds the colours as others do. */
START_TEST(several_lines_come_for_the_side_to_move_whatever_the_stones)
{
    static const char *const cases[][2] = {{"renju 15 b h8i8j8 a1a15", "g8 k8"},
                                           {"renju 15 w a1a3a15 c5d5e5", "b5 f5"},
                                           {"renju 15 w a1 c5d5e5", "b5 f5"}};
    const char *command[] = {build_path("qiyuan-engine"), NULL};
    g_autoptr(QySession) session = qy_session_new(
        &(QyEngineConfig){.command = (char **)command, .protocol = QY_PROTOCOL_GOMOCUP}, NULL);
    g_autoptr(QyPosition) position = qy_position_from_diagram(cases[_i][0]);
    QyEngineJob job = {.position = position, .limits = {.move_ms = 500, .lines = 3}};
    QyReport report;
    char name[QY_MOVE_TEXT_SIZE];
    ck_assert(qy_session_search(session, &job, &report, NULL));
    ck_assert_int_eq(report.line_count, 3);
    ck_assert_ptr_nonnull(strstr(cases[_i][1], qy_move_text(QY_GOMOKU, report.best, name)));
    ck_assert_int_gt(report.lines[1].score, QY_SCORE_DECISIVE);

    const QyMove banned = report.best;
    job.limits = (QyLimits){.move_ms = 500, .lines = 1, .banned = &banned, .banned_count = 1};
    ck_assert(qy_session_search(session, &job, &report, NULL));
    ck_assert(report.line_count == 1 && report.best != banned);
    ck_assert_ptr_nonnull(strstr(cases[_i][1], qy_move_text(QY_GOMOKU, report.best, name)));
}
END_TEST

void add_tests(TCase *tests)
{
    use_scratch_folder(tests);
    tcase_add_test(tests, a_folder_gives_the_best_build_that_runs_and_never_another_program);
    tcase_add_test(tests, a_missing_network_is_explained_and_one_above_is_found);
    tcase_add_test(tests, standard_error_explains_a_program_that_never_speaks);
    tcase_add_test(tests, a_slow_starter_is_detected);
    tcase_add_loop_test(tests, several_lines_come_for_the_side_to_move_whatever_the_stones, 0, 3);
}
