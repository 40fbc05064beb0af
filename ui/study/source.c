#include "study/source.h"

#include <glib/gi18n.h>

static const char SOURCE_KEY[] = "qy-source";

QySource *qy_source_new(const char *path, GBytes *text)
{
    return qy_source_copy(&(QySource){.path = (char *)path, .text = text});
}

QySource *qy_source_copy(const QySource *source)
{
    QySource *copy = g_memdup2(source, sizeof *source);
    copy->path = g_strdup(source->path);
    copy->stamp = g_strdup(source->stamp);
    if (source->text != NULL)
        g_bytes_ref(source->text);
    if (source->collection != NULL)
        qy_collection_ref(source->collection);
    return copy;
}

void qy_source_free(QySource *source)
{
    g_free(source->path);
    g_free(source->stamp);
    g_clear_pointer(&source->text, g_bytes_unref);
    g_clear_pointer(&source->collection, qy_collection_unref);
    g_free(source);
}

QySource *qy_source_of(QyMatch *match)
{
    return match != NULL ? g_object_get_data(G_OBJECT(match), SOURCE_KEY) : NULL;
}

/* The next game must not be saved over the last. */
static void forget_source(QyMatch *match)
{
    g_object_set_data(G_OBJECT(match), SOURCE_KEY, NULL);
    g_signal_handlers_disconnect_by_func(match, forget_source, NULL);
}

void qy_source_give(QyMatch *match, QySource *source)
{
    forget_source(match);
    g_object_set_data_full(G_OBJECT(match), SOURCE_KEY, source, (GDestroyNotify)qy_source_free);
    g_signal_connect(match, "restarted", G_CALLBACK(forget_source), NULL);
}

size_t qy_source_count(const QySource *source)
{
    return source != NULL && source->collection != NULL ? qy_collection_count(source->collection)
                                                        : 1;
}

char *qy_source_name(const QySource *source)
{
    return source->path != NULL ? g_filename_display_basename(source->path)
                                : g_strdup(_("Pasted text"));
}

char *qy_file_stamp(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "etag::value,standard::size", 0, NULL, NULL);
    if (info == NULL)
        return NULL;
    return g_strdup_printf("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag(info),
                           g_file_info_get_size(info));
}
