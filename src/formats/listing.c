/* Loading a file and listing its games. The bytes stay as they are: text is decoded a stretch at a
 * time, so that a large file is never in memory twice. */
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/reader.h"
#include "formats/text.h"

enum {
    READ_BYTES = 1024 * 1024,
    SNIFF_BYTES = 4096,
    STRETCH_BYTES = 2 * 1024 * 1024,
    STRETCH_GROWTH = 8,
    UNSETTLED_BYTES = 128 * 1024 /* at a stretch's end, where what follows could change a game */
};

void qy_set_size_error(GError **error)
{
    g_set_error_literal(error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_LIMIT,
                        _("The file is larger than the limit of 256 MB."));
}

static bool report(QyListing *listing, double fraction)
{
    const QyLoadOptions *options = &listing->collection->options;
    if (options->progress != NULL)
        options->progress(fraction, options->progress_data);
    return listing->error == NULL &&
           !g_cancellable_set_error_if_cancelled(listing->cancellable, &listing->error);
}

QySpan *qy_listing_add(QyListing *listing, const char *start, const char *end)
{
    GArray *spans = listing->spans;
    if (listing->error == NULL &&
        listing->collection->entries->len + spans->len == QY_MAX_FILE_GAMES)
        g_set_error_literal(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_LIMIT,
                            _("The file holds more games than the limit of 2 million."));
    if (listing->error != NULL)
        return NULL;
    const QySpan span = {.start = start, .end = end};
    g_array_append_val(spans, span);
    return &g_array_index(spans, QySpan, spans->len - 1);
}

void qy_listing_unpack(QyListing *listing, GString *bytes)
{
    listing->data = bytes->str;
    listing->size = bytes->len;
    listing->collection->packed = true;
    g_ptr_array_set_size(listing->collection->pieces, 0);
    g_ptr_array_add(listing->collection->pieces, g_string_free_to_bytes(bytes));
}

static void find_spans(QyListing *listing)
{
    const QyCodec *codec = qy_codec(listing->collection->format);
    g_array_set_size(listing->spans, 0);
    if (codec->list != NULL)
        codec->list(listing);
    else
        qy_listing_add(listing, listing->data, listing->data + listing->size);
}

static void add_entry(QyCollection *collection, const QySpan *span, const char *bytes, size_t size)
{
    QyEntry entry = {
        .bytes = bytes, .length = (uint32_t)size & G_MAXINT32, .too_deep = span->too_deep};
    const char *encoding = qy_entry_encoding(collection, &entry);
    g_autoptr(GString) own =
        g_str_equal(encoding, collection->encoding) ? NULL : qy_decode(bytes, size, encoding);
    entry.summary = qy_reader_summarise(collection, own != NULL ? own->str : span->start,
                                        own != NULL ? own->str + own->len : span->end);
    if (entry.summary.result == QY_UNDECIDED)
        entry.summary.result = span->result;
    g_array_append_val(collection->entries, entry);
}

static void list_binary(QyListing *listing)
{
    find_spans(listing);
    if (listing->collection->encoding == NULL)
        listing->collection->encoding = QY_GBK;
    for (guint i = 0; i < listing->spans->len && listing->error == NULL; i++) {
        const QySpan *span = &g_array_index(listing->spans, QySpan, i);
        add_entry(listing->collection, span, span->start, (size_t)(span->end - span->start));
    }
}

/* ---- Text ---- */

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

/* The blank lines after a game are not its own, or adding a game would change the one before. */
static const char *own_end(const QySpan *span)
{
    const char *last = span->end;
    while (last > span->start && g_ascii_isspace(last[-1]))
        last--;
    const char *line_end = memchr(last, '\n', (size_t)(span->end - last));
    return line_end != NULL ? line_end + 1 : span->end;
}

/* Lists the games that are sure to be whole, and returns how many bytes that settles. */
static size_t list_stretch(QyListing *listing, const char *bytes, size_t size, bool last)
{
    QyCollection *collection = listing->collection;
    g_autoptr(GString) text = qy_decode(bytes, size, collection->encoding);
    g_auto(QyTextMap)
        map = {.text = text->str, .data = bytes, .size = size, .encoding = collection->encoding};
    listing->data = text->str;
    listing->size = text->len;
    find_spans(listing);
    const char *limit = text->str + text->len - (last ? 0 : MIN(text->len, UNSETTLED_BYTES));
    for (guint i = 0; i < listing->spans->len && listing->error == NULL; i++) {
        const QySpan *span = &g_array_index(listing->spans, QySpan, i);
        const size_t start = qy_text_map_seek(&map, (size_t)(span->start - text->str));
        if (span->end > limit)
            return start;
        const size_t end = qy_text_map_seek(&map, (size_t)(own_end(span) - text->str));
        add_entry(collection, span, bytes + start, end - start);
    }
    if (last)
        return size;
    while (limit > text->str + map.text_at && limit[-1] != '\n')
        limit--;
    return qy_text_map_seek(&map, (size_t)(limit - text->str));
}

static void list_text(QyListing *listing, const char *bytes, size_t size)
{
    QyCollection *collection = listing->collection;
    const char *line_end = qy_line_end_of(bytes, MIN(size, STRETCH_BYTES), collection->encoding);
    collection->line_end = line_end != NULL ? line_end : collection->line_end;
    size_t stretch = qy_codec(collection->format)->listed_whole ? size : STRETCH_BYTES;
    for (size_t done = 0;
         done < size && report(listing, 0.2 + 0.8 * (double)done / (double)size);) {
        const size_t length = MIN(stretch, size - done);
        const size_t settled = list_stretch(listing, bytes + done, length, done + length == size);
        if (settled == 0 && stretch >= QY_MAX_GAME_TEXT_BYTES && listing->error == NULL)
            g_set_error_literal(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_LIMIT,
                                _("A game's text is longer than the limit of 128 MB."));
        stretch = settled == 0 ? stretch * STRETCH_GROWTH : STRETCH_BYTES;
        done += settled;
    }
}

static void list_games(QyListing *listing, const char *name)
{
    QyCollection *self = listing->collection;
    gsize size = 0;
    const char *bytes = listing->data = g_bytes_get_data(self->pieces->pdata[0], &size);
    listing->size = size;
    self->encoding = self->options.encoding;
    if (qy_recognise_binary(bytes, size, name, &self->format)) {
        list_binary(listing);
        return;
    }
    size_t mark = 0;
    const char *marked = qy_encoding_of_mark(bytes, size, &mark);
    self->marked = marked != NULL;
    if (self->encoding == NULL)
        self->encoding =
            marked != NULL
                ? marked
                : qy_encoding_detect(bytes, size, qy_declared_encoding(bytes, size, NULL, NULL),
                                     QY_UTF8);
    g_autoptr(GString) start =
        qy_decode(bytes + mark, MIN(size - mark, STRETCH_BYTES), self->encoding);
    if (!is_text(start->str, start->len) ||
        (!qy_encoding_is_wide(self->encoding) && !is_text(bytes, strnlen(bytes, SNIFF_BYTES))))
        return;
    self->format = qy_recognise_text(start->str, &self->options);
    list_text(listing, bytes + mark, size - mark);
    if (self->entries->len == 0 && listing->error == NULL &&
        qy_text_after(qy_text_skip_space(start->str), "http") != NULL)
        g_set_error_literal(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_UNREADABLE,
                            _("That link holds no moves, and Qiyuan downloads nothing. Copy the "
                              "game's text from the page."));
}

QyCollection *qy_collection_list_like(const QyCollection *model, GBytes *bytes)
{
    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(QySpan));
    g_autoptr(QyCollection) collection = qy_collection_new(model);
    QyListing listing = {.collection = collection, .spans = spans};
    listing.data = g_bytes_get_data(bytes, &listing.size);
    g_ptr_array_add(collection->pieces, g_bytes_ref(bytes));
    /* The names are shared, and other threads may be adding to them. */
    G_LOCK_DEFINE_STATIC(names);
    G_LOCK(names);
    if (qy_format_info(model->format)->binary)
        list_binary(&listing);
    else
        list_text(&listing, listing.data, listing.size);
    G_UNLOCK(names);
    g_autoptr(GError) error = listing.error;
    return error == NULL && collection->entries->len > 0 ? g_steal_pointer(&collection) : NULL;
}

/* ---- Loading ---- */

static QyListing begin_listing(const QyLoadOptions *options, GCancellable *cancellable)
{
    QyListing listing = {.collection = qy_collection_new(NULL), .cancellable = cancellable};
    if (options != NULL)
        listing.collection->options = *options;
    return listing;
}

/* Takes the bytes. */
static QyCollection *finish_listing(QyListing *listing, GString *bytes, const char *name,
                                    GError **error)
{
    g_autoptr(QyCollection) collection = listing->collection;
    g_autoptr(GArray) spans = listing->spans = g_array_new(false, false, sizeof(QySpan));
    const bool empty = bytes->len == 0;
    g_ptr_array_add(collection->pieces, g_string_free_to_bytes(bytes));
    if (listing->error == NULL && !empty)
        list_games(listing, name);
    if (report(listing, 1) && collection->entries->len == 0)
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

QyCollection *qy_collection_from_stream(FILE *stream, const char *name,
                                        const QyLoadOptions *options, GCancellable *cancellable,
                                        GError **error)
{
    QyListing listing = begin_listing(options, cancellable);
    GString *bytes = g_string_new(NULL);
    while (!feof(stream) && report(&listing, 0.2 * (double)bytes->len / QY_MAX_FILE_BYTES)) {
        const size_t held = bytes->len, wanted = MIN(held + SNIFF_BYTES, READ_BYTES);
        g_string_set_size(bytes, held + wanted);
        g_string_truncate(bytes, held + fread(bytes->str + held, 1, wanted, stream));
        if (ferror(stream))
            set_system_error(&listing.error, errno);
        else if (bytes->len > QY_MAX_FILE_BYTES)
            qy_set_size_error(&listing.error);
    }
    return finish_listing(&listing, bytes, name, error);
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
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > QY_MAX_FILE_BYTES)
        qy_set_size_error(&listing.error);
    return finish_listing(&listing, g_string_new_len(data, listing.error ? 0 : (gssize)size), name,
                          error);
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
    const QyLoadOptions options = {.encoding = QY_UTF8};
    return read_first(qy_collection_from_bytes(bytes, NULL, &options, NULL, error), warning, error);
}
