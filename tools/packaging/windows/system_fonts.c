/* Fontconfig reads every font of a folder before it answers, which for Windows' own takes many
 * seconds. So until it has a cache of them, it gets only those that the interface needs. */
#include <glib.h>

#ifdef G_OS_WIN32
#include <fontconfig/fontconfig.h>

static gpointer fill_cache(gpointer folder)
{
    FcCache *cache = FcDirCacheRead(folder, FcFalse, NULL);
    if (cache != NULL)
        FcDirCacheUnload(cache);
    FcStrFree(folder);
    return NULL;
}

__attribute__((constructor)) static void add_system_fonts(void)
{
    static const char *const needed[] = {"segoeui.ttf", "segoeuib.ttf", "seguisym.ttf", "msyh.ttc",
                                         "msjh.ttc"};
    g_autofree char *path = g_build_filename(g_getenv("SystemRoot"), "Fonts", NULL);
    FcChar8 *folder = FcStrCopyFilename((const FcChar8 *)path);
    if (folder == NULL)
        return;
    if (FcDirCacheValid(folder)) {
        FcConfigAppFontAddDir(NULL, folder);
        FcStrFree(folder);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(needed); i++) {
        g_autofree char *file = g_build_filename(path, needed[i], NULL);
        FcConfigAppFontAddFile(NULL, (const FcChar8 *)file);
    }
    g_thread_unref(g_thread_new("fonts", fill_cache, folder));
}
#endif
