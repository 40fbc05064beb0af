/* Loading a file and listing its games. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/reader.h"

enum { READ_BYTES = 1024 * 1024, REPORT_INTERVAL = 256, SNIFF_BYTES = 4096 };

void qy_set_size_error(GError **error)
{
    g_set_error_literal(error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_LIMIT,
                        _("The file is larger than the limit of 256 MB."));
}

bool qy_listing_report(QyListing *listing, double fraction)
{
    const QyLoadOptions *options = &listing->collection->options;
    if (options->progress != NULL)
        options->progress(fraction, options->progress_data);
    return listing->error == NULL &&
           !g_cancellable_set_error_if_cancelled(listing->cancellable, &listing->error);
}

QyEntry *qy_listing_add(QyListing *listing, const char *start, const char *end)
{
    const QyCollection *collection = listing->collection;
    GArray *entries = collection->entries;
    QyEntry entry = {.offset = (uint32_t)(start - collection->data),
                     .length = (uint32_t)(end - start) & G_MAXINT32};
    if (listing->error == NULL && entries->len == QY_MAX_FILE_GAMES)
        g_set_error_literal(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_LIMIT,
                            _("The file holds more games than the limit of 2 million."));
    if (entries->len % REPORT_INTERVAL == 0)
        qy_listing_report(listing, 0.6 + 0.4 * entry.offset / (double)(collection->size + 1));
    if (listing->error != NULL)
        return NULL;
    qy_reader_summarise(collection, &entry);
    g_array_append_val(entries, entry);
    return &g_array_index(entries, QyEntry, entries->len - 1);
}

/* Pictures and programs are full of control characters, and may hold a "move" by chance. */
static bool is_text(const char *text, size_t size)
{
    if (text[0] == '[' || (text[0] == '(' && text[1] == ';'))
        return true; /* a record, whatever its comments hold */
    size = MIN(size, SNIFF_BYTES);
    size_t controls = 0;
    for (size_t i = 0; i < size; i++)
        controls += g_ascii_iscntrl(text[i]) && !g_ascii_isspace(text[i]);
    return controls <= 4 + size / 32;
}

static void list_games(QyListing *listing, const char *name)
{
    QyCollection *self = listing->collection;
    self->encoding = self->options.encoding;
    if (!qy_recognise_binary(self->data, self->size, name, &self->format)) {
        if (self->encoding == QY_ENCODING_AUTO)
            self->encoding = qy_encoding_of_text(self->data, self->size);
        const bool wide =
            self->encoding == QY_ENCODING_UTF16LE || self->encoding == QY_ENCODING_UTF16BE;
        if ((!wide && !is_text(self->data, strnlen(self->data, SNIFF_BYTES))) ||
            !qy_decode_listing(listing) || !is_text(self->data, self->size))
            return;
        self->format = qy_recognise_text(self->data, &self->options);
    }
    if (qy_codec(self->format)->list != NULL)
        qy_codec(self->format)->list(listing);
    else
        qy_listing_add(listing, self->data, self->data + self->size);
}

static QyListing begin_listing(const QyLoadOptions *options, GCancellable *cancellable)
{
    QyCollection *collection = g_atomic_rc_box_new0(QyCollection);
    if (options != NULL)
        collection->options = *options;
    collection->entries = g_array_new(false, false, sizeof(QyEntry));
    collection->strings = g_string_chunk_new(4096);
    return (QyListing){collection, cancellable, NULL};
}

static QyCollection *finish_listing(QyListing *listing, const char *name, GError **error)
{
    g_autoptr(QyCollection) collection = listing->collection;
    const bool empty = collection->size == 0;
    if (listing->error == NULL && !empty) {
        collection->data[collection->size] = '\0';
        list_games(listing, name);
    }
    if (listing->error == NULL && collection->entries->len == 0)
        g_set_error_literal(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_UNREADABLE,
                            empty ? _("The file is empty.")
                                  : _("No xiangqi or gomoku game was found in it."));
    if (listing->error != NULL) {
        g_propagate_error(error, listing->error);
        return NULL;
    }
    collection->options.progress = NULL;
    return g_steal_pointer(&collection);
}

static void set_system_error(GError **error, int code)
{
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), "%s", g_strerror(code));
}

static void read_stream(QyListing *listing, FILE *stream)
{
    QyCollection *self = listing->collection;
    size_t capacity = 0;
    while (!feof(stream) &&
           qy_listing_report(listing, 0.2 * (double)self->size / QY_MAX_FILE_BYTES)) {
        if (self->size == capacity) {
            capacity = MIN(2 * capacity + SNIFF_BYTES, (size_t)QY_MAX_FILE_BYTES + 1);
            self->data = g_realloc(self->data, capacity + 1);
        }
        self->size +=
            fread(self->data + self->size, 1, MIN(capacity - self->size, READ_BYTES), stream);
        if (ferror(stream))
            set_system_error(&listing->error, errno);
        else if (self->size > QY_MAX_FILE_BYTES)
            qy_set_size_error(&listing->error);
    }
}

QyCollection *qy_collection_from_stream(FILE *stream, const char *name,
                                        const QyLoadOptions *options, GCancellable *cancellable,
                                        GError **error)
{
    QyListing listing = begin_listing(options, cancellable);
    read_stream(&listing, stream);
    return finish_listing(&listing, name, error);
}

QyCollection *qy_collection_load(const char *path, const QyLoadOptions *options,
                                 GCancellable *cancellable, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > QY_MAX_FILE_BYTES) {
        qy_set_size_error(error);
        return NULL;
    }
    FILE *stream = g_fopen(path, "rb");
    if (stream == NULL) {
        set_system_error(error, errno);
        return NULL;
    }
    QyCollection *collection = qy_collection_from_stream(stream, path, options, cancellable, error);
    fclose(stream);
    return collection;
}

QyCollection *qy_collection_from_bytes(GBytes *bytes, const char *name,
                                       const QyLoadOptions *options, GCancellable *cancellable,
                                       GError **error)
{
    QyListing listing = begin_listing(options, cancellable);
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > QY_MAX_FILE_BYTES) {
        qy_set_size_error(&listing.error);
    } else if (size > 0) {
        listing.collection->data = memcpy(g_malloc(size + 1), data, size);
        listing.collection->size = size;
    }
    return finish_listing(&listing, name, error);
}

QyCollection *qy_collection_ref(QyCollection *collection)
{
    return g_atomic_rc_box_acquire(collection);
}

static void clear_collection(gpointer data)
{
    QyCollection *collection = data;
    g_free(collection->data);
    g_array_unref(collection->entries);
    g_string_chunk_free(collection->strings);
    g_clear_pointer(&collection->names, g_hash_table_unref);
}

void qy_collection_unref(QyCollection *collection)
{
    g_atomic_rc_box_release_full(collection, clear_collection);
}

QyFormat qy_collection_format(const QyCollection *collection)
{
    return collection->format;
}

QyEncoding qy_collection_encoding(const QyCollection *collection)
{
    return collection->encoding;
}

size_t qy_collection_count(const QyCollection *collection)
{
    return collection->entries->len;
}

const QyGameSummary *qy_collection_summary(const QyCollection *collection, size_t index)
{
    g_assert(index < collection->entries->len);
    return &g_array_index(collection->entries, QyEntry, index).summary;
}

static QyRecord *read_first(QyCollection *taken, char **warning, GError **error)
{
    g_autoptr(QyCollection) collection = taken;
    if (warning != NULL)
        *warning = NULL;
    return collection != NULL ? qy_collection_read(collection, 0, warning, NULL, error) : NULL;
}

QyRecord *qy_record_load(const char *path, char **warning, GError **error)
{
    return read_first(qy_collection_load(path, NULL, NULL, error), warning, error);
}

QyRecord *qy_record_from_text(const char *text, char **warning, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    const QyLoadOptions options = {.encoding = QY_ENCODING_UTF8};
    return read_first(qy_collection_from_bytes(bytes, NULL, &options, NULL, error), warning, error);
}
