#include "base/i18n.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>

#ifdef G_OS_WIN32
#include <windows.h>
#endif

static const char *language_in_use = "en";

char *qy_program_folder(void)
{
#ifdef G_OS_WIN32
    wchar_t wide[4096] = {0};
    GetModuleFileNameW(NULL, wide, G_N_ELEMENTS(wide) - 1);
    g_autofree char *program = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
#else
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
#endif
    return g_path_get_dirname(program != NULL ? program : ".");
}

/* Which of our languages serves a locale name, or NULL. */
static const char *language_for(const char *name)
{
    if (g_str_has_prefix(name, "zh")) {
        const bool traditional = strstr(name, "TW") != NULL || strstr(name, "HK") != NULL ||
                                 strstr(name, "MO") != NULL || strstr(name, "Hant") != NULL;
        return traditional ? "zh_TW" : "zh_CN";
    }
    return g_str_has_prefix(name, "en") ? "en" : NULL;
}

static const char *choose_language(const char *wanted)
{
    if (wanted != NULL && language_for(wanted) != NULL)
        return language_for(wanted);
    for (const char *const *name = g_get_language_names(); *name != NULL; name++)
        if (language_for(*name) != NULL)
            return language_for(*name);
    return "en";
}

/* gettext ignores LANGUAGE in the C locale, which is what one gets when the user's own locale is
 * not installed. Any other will do. */
static void leave_c_locale(void)
{
#ifndef G_OS_WIN32
    const char *current = setlocale(LC_MESSAGES, NULL);
    if (current != NULL && strcmp(current, "C") != 0 && !g_str_has_prefix(current, "C."))
        return;
    static const char *const others[] = {"en_US.UTF-8", "zh_CN.UTF-8", "zh_TW.UTF-8", "C.UTF-8"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (setlocale(LC_MESSAGES, others[i]) != NULL)
            return;
#endif
}

/* share/locale lies beside the program in the build folder, and beside its folder in a prefix. */
static void bind_catalogues(void)
{
    g_autofree char *program = qy_program_folder();
    g_autofree char *beside = g_build_filename(program, "share", "locale", NULL);
    g_autofree char *above = g_build_filename(program, "..", "share", "locale", NULL);
    const char *folder = g_file_test(beside, G_FILE_TEST_IS_DIR) ? beside : above;
#ifdef G_OS_WIN32
    /* Not wbindtextdomain(): gettext 0.21 confuses its catalogues with GLib's narrow ones. */
    g_autofree char *narrow = g_win32_locale_filename_from_utf8(folder);
    bindtextdomain(GETTEXT_PACKAGE, narrow);
#else
    bindtextdomain(GETTEXT_PACKAGE, folder);
#endif
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void qy_i18n_init(const char *language)
{
    if (setlocale(LC_ALL, "") == NULL || strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_NUMERIC, "C");
    language_in_use = choose_language(language);
    g_setenv("LANGUAGE", language_in_use, TRUE);
    if (strcmp(language_in_use, "en") != 0)
        leave_c_locale();
    bind_catalogues();
}

const char *qy_i18n_language(void)
{
    return language_in_use;
}
