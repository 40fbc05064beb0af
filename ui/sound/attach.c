#include <glib/gi18n.h>

#include "app/features.h"
#include "player.h"

/* The windows of one program share the player, which ends with the last of them. */
static QyMusic *ref_music(void)
{
    static QyMusic *music;
    if (music)
        return g_object_ref(music);
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "qiyuan", "music.ini", NULL);
    g_set_weak_pointer(&music, qy_music_new(path));
    return music;
}

/* The player is made when it is first looked at, so a long playlist does not slow the start. */
static void on_shown(AdwBin *tab, QyWindow *window)
{
    if (adw_bin_get_child(tab))
        return;
    g_autoptr(QyMusic) music = ref_music();
    adw_bin_set_child(tab, qy_player_panel_new(window, music));
}

void qy_sound_attach(QyWindow *window)
{
    GtkWidget *tab = adw_bin_new();
    g_signal_connect(tab, "map", G_CALLBACK(on_shown), window);
    qy_window_add_tab(window, "music", _("Music"), tab);
}
