#include "base/later.h"

GSource *qy_later(GMainContext *context, int64_t milliseconds, GSourceFunc func, void *data,
                  GDestroyNotify release)
{
    GSource *source = g_timeout_source_new((guint)CLAMP(milliseconds, 0, G_MAXINT));
    g_source_set_callback(source, func, data, release);
    g_source_attach(source, context ? context : g_main_context_get_thread_default());
    return source;
}

void qy_later_clear(GSource **source)
{
    GSource *old = g_steal_pointer(source);
    if (old) {
        g_source_destroy(old);
        g_source_unref(old);
    }
}
