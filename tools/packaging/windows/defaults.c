/* What the window program assumes on Windows, unless the user's environment says otherwise. */
#include <glib.h>

__attribute__((constructor)) static void choose_defaults(void)
{
    /* Only Fontconfig finds the font that comes with the program. */
    g_setenv("PANGOCAIRO_BACKEND", "fc", FALSE);
    /* Needs no graphics driver. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
}
