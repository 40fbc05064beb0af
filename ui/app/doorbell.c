#include "app/doorbell.h"

#include <gdk/gdk.h>
#include <glib/gstdio.h>

#include "play/lock_file.h"

typedef struct {
    GApplication *application;
    QyLockFile *lock; /* NULL while an older copy has it */
    GFileMonitor *monitor;
} Doorbell;

static char *path_of(const char *extension)
{
    g_autofree char *name = g_strdup_printf(
        "%x.%s", g_str_hash(gdk_display_get_name(gdk_display_get_default())), extension);
    return g_build_filename(g_get_user_data_dir(), "qiyuan", "running", name, NULL);
}

static void on_folder_changed(Doorbell *doorbell)
{
    g_autofree char *lock = path_of("lock");
    g_autofree char *bell = path_of("ring");
    if (doorbell->lock == NULL && !g_file_test(lock, G_FILE_TEST_EXISTS))
        doorbell->lock = qy_lock_file_take(lock, NULL);
    if (doorbell->lock != NULL && g_remove(bell) == 0)
        g_application_activate(doorbell->application);
}

static void doorbell_free(gpointer data)
{
    Doorbell *doorbell = data;
    g_signal_handlers_disconnect_by_data(doorbell->monitor, doorbell);
    g_object_unref(doorbell->monitor);
    g_clear_pointer(&doorbell->lock, qy_lock_file_release);
    g_free(doorbell);
}

void qy_doorbell_answer(GApplication *application)
{
    g_autofree char *lock = path_of("lock");
    g_autofree char *path = g_path_get_dirname(lock);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_mkdir_with_parents(path, 0700);
    GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor == NULL)
        return;
    Doorbell *doorbell = g_new(Doorbell, 1);
    *doorbell = (Doorbell){application, qy_lock_file_take(lock, NULL), monitor};
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_folder_changed), doorbell);
    g_object_set_data_full(G_OBJECT(application), "qy-doorbell", doorbell, doorbell_free);
}

void qy_doorbell_stop(GApplication *application)
{
    g_object_set_data(G_OBJECT(application), "qy-doorbell", NULL);
}

bool qy_doorbell_ring(void)
{
    g_autofree char *path = path_of("lock");
    g_autofree char *bell = path_of("ring");
    g_autoptr(GError) error = NULL;
    g_autoptr(QyLockFile) lock = qy_lock_file_take(path, &error);
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BUSY) &&
           g_file_set_contents(bell, "", 0, NULL);
}
