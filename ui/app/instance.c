#include "app/instance.h"

#include <glib/gstdio.h>

#include "base/lock_file.h"

enum { PATIENCE_MS = 5000, POLL_MS = 10 };

static const char REQUEST_TYPE[] = "(^aay^ay^ay)";
static const char SUFFIX[] = ".launch";

struct QyInstance {
    char *folder;
    QyLockFile *lock; /* NULL while another copy has it */
    GFileMonitor *monitor;
    QyLaunchFunc launch;
    void *data;
};

static const char *variable(const char *name)
{
    return g_getenv(name) != NULL ? g_getenv(name) : "";
}

static char *lock_path(const QyInstance *instance)
{
    return g_build_filename(instance->folder, "lock", NULL);
}

/* False only if another copy holds it. */
static bool try_lock(QyInstance *instance)
{
    g_autofree char *path = lock_path(instance);
    g_autoptr(GError) error = NULL;
    instance->lock = qy_lock_file_take(path, &error);
    return !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

/* Whoever removes a request carries it out. */
static bool hand_over(QyInstance *instance, char **arguments)
{
    g_autofree char *folder = g_get_current_dir();
    const char *token =
        variable(*variable("XDG_ACTIVATION_TOKEN") ? "XDG_ACTIVATION_TOKEN" : "DESKTOP_STARTUP_ID");
    g_autoptr(GVariant) request =
        g_variant_ref_sink(g_variant_new(REQUEST_TYPE, arguments, folder, token));
    g_autofree char *name = g_strdup_printf("%08x%s", g_random_int(), SUFFIX);
    g_autofree char *path = g_build_filename(instance->folder, name, NULL);
    if (!g_file_set_contents_full(
            path, g_variant_get_data(request), (gssize)g_variant_get_size(request),
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL))
        return false;
    for (int waited = 0;
         waited < PATIENCE_MS && g_file_test(path, G_FILE_TEST_EXISTS) && !try_lock(instance);
         waited += POLL_MS)
        g_usleep(POLL_MS * G_TIME_SPAN_MILLISECOND);
    return g_remove(path) != 0;
}

QyInstance *qy_instance_join(char **arguments)
{
    g_autofree char *display =
        g_strconcat(variable("WAYLAND_DISPLAY"), " ", variable("DISPLAY"), NULL);
    g_autofree char *name = g_strdup_printf("%x", g_str_hash(display));
    QyInstance *instance = g_new0(QyInstance, 1);
    instance->folder = g_build_filename(g_get_user_data_dir(), "qiyuan", "running", name, NULL);
    if (try_lock(instance) || !hand_over(instance, arguments))
        return instance;
    qy_instance_free(instance);
    return NULL;
}

/* An old request's sender is gone, and nobody expects its window. */
static void take_request(const QyInstance *instance, const char *path)
{
    GStatBuf status;
    char *contents = NULL;
    gsize size = 0;
    if (g_stat(path, &status) != 0 || !g_file_get_contents(path, &contents, &size, NULL))
        return;
    g_autoptr(GVariant) request = g_variant_ref_sink(g_variant_new_from_data(
        G_VARIANT_TYPE("(aayayay)"), contents, size, FALSE, g_free, contents));
    g_auto(GStrv) arguments = NULL;
    g_autofree char *folder = NULL, *token = NULL;
    g_variant_get(request, REQUEST_TYPE, &arguments, &folder, &token);
    const bool fresh =
        g_get_real_time() / G_USEC_PER_SEC - status.st_mtime < G_TIME_SPAN_MINUTE / G_USEC_PER_SEC;
    if (g_remove(path) == 0 && fresh && *arguments != NULL)
        instance->launch(arguments, folder, token, instance->data);
}

static void on_folder_changed(QyInstance *instance)
{
    g_autofree char *lock = lock_path(instance);
    if (instance->lock == NULL && !g_file_test(lock, G_FILE_TEST_EXISTS))
        try_lock(instance);
    g_autoptr(GDir) dir = instance->lock != NULL ? g_dir_open(instance->folder, 0, NULL) : NULL;
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(instance->folder, name, NULL);
        if (g_str_has_suffix(name, SUFFIX))
            take_request(instance, path);
    }
}

void qy_instance_listen(QyInstance *instance, QyLaunchFunc launch, void *data)
{
    g_autoptr(GFile) folder = g_file_new_for_path(instance->folder);
    instance->launch = launch;
    instance->data = data;
    instance->monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
    if (instance->monitor == NULL) {
        g_clear_pointer(&instance->lock, qy_lock_file_release);
        return;
    }
    g_signal_connect_swapped(instance->monitor, "changed", G_CALLBACK(on_folder_changed), instance);
    on_folder_changed(instance);
}

void qy_instance_free(QyInstance *instance)
{
    if (instance->monitor != NULL)
        g_signal_handlers_disconnect_by_data(instance->monitor, instance);
    g_clear_object(&instance->monitor);
    g_clear_pointer(&instance->lock, qy_lock_file_release);
    g_free(instance->folder);
    g_free(instance);
}
