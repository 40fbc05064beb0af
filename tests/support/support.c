#include "support/support.h"

#include <stdlib.h>
#include <string.h>

enum { PATHS_KEPT = 8, PATH_SIZE = 4096, EXIT_SKIPPED = 77, TIMEOUT_SECONDS = 240 };

static const char *path_below(const char *variable, const char *fallback, const char *folder,
                              const char *relative)
{
    static char paths[PATHS_KEPT][PATH_SIZE];
    static int next;
    const char *root = getenv(variable);
    char *path = paths[next++ % PATHS_KEPT];
    snprintf(path, PATH_SIZE, "%s/%s%s", root ? root : fallback, folder, relative);
    return path;
}

const char *source_path(const char *relative)
{
    return path_below("QY_SOURCE_DIR", ".", "", relative);
}

const char *build_path(const char *relative)
{
    return path_below("QY_BUILD_DIR", "build", "", relative);
}

const char *shared_path(const char *relative)
{
    return path_below("QY_SOURCE_DIR", ".", "../shared/", relative);
}

void skip_suite(const char *why)
{
    printf("SKIPPED: %s\n", why);
    exit(EXIT_SKIPPED);
}

void require_shared(void)
{
    FILE *file = fopen(shared_path("README.md"), "r");
    if (!file)
        skip_suite("../shared is absent");
    fclose(file);
}

void table_reader_open(TableReader *reader, const char *path)
{
    reader->file = fopen(path, "r");
    ck_assert_msg(reader->file != NULL, "cannot open %s", path);
    ck_assert(table_reader_next(reader));
    reader->rows = 0;
}

bool table_reader_next(TableReader *reader)
{
    while (fgets(reader->line, sizeof reader->line, reader->file)) {
        reader->line[strcspn(reader->line, "\r\n")] = '\0';
        if (reader->line[0] == '#' || reader->line[0] == '\0')
            continue;
        char *rest = reader->line;
        for (size_t i = 0; i < sizeof reader->fields / sizeof *reader->fields; i++) {
            reader->fields[i] = rest;
            rest += strcspn(rest, "\t");
            if (*rest)
                *rest++ = '\0';
        }
        reader->rows++;
        return true;
    }
    fclose(reader->file);
    return false;
}

int main(int argc, char **argv)
{
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    Suite *suite = suite_create(argc > 0 ? argv[0] : "suite");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    add_tests(tests);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
