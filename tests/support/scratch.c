#include "support/scratch.h"

#include <glib/gstdio.h>

static char *scratch;

const char *scratch_path(const char *relative)
{
    g_autofree char *path = g_build_filename(scratch, relative, NULL);
    return g_intern_string(path);
}

static void make_scratch(void)
{
    scratch = g_dir_make_tmp("qiyuan-test-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
    g_free(scratch);
}

void use_scratch_folder(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_scratch, remove_scratch);
}
