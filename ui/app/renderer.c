#include "app/renderer.h"

#include <gtk/gtk.h>
#include <stdbool.h>

enum { FIRST_MINOR_WITH_GDK_DISABLE = 16 };

static bool lacks_gpu(void)
{
#ifdef __linux__
    static const char *const devices[] = {"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++)
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
            return false;
    return true;
#else
    return false;
#endif
}

/* OpenGL in software takes seconds to start and twice the memory; Cairo needs neither. And GTK
 * loads OpenGL even for Cairo, unless told not to. */
void qy_choose_renderer(void)
{
    if (lacks_gpu())
        g_setenv("GSK_RENDERER", "cairo", FALSE);
    if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") != 0)
        return;
    if (gtk_get_minor_version() < FIRST_MINOR_WITH_GDK_DISABLE)
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    else
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
}
