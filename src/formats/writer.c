/* Writing a record, and saying beforehand what a format would lose. */
#include "formats/codec.h"

#include <glib/gi18n.h>
#include <string.h>

enum { USUAL_SIZE = 15 };

typedef struct {
    bool variations, comments, annotations;
} Contents;

static Contents survey(const QyCodec *codec, const QyRecord *record)
{
    Contents contents = {0};
    for (QyNode node = QY_ROOT; node != QY_NO_NODE; node = qy_record_walk(record, QY_ROOT, node)) {
        contents.variations |= qy_record_next_sibling(record, node) != QY_NO_NODE;
        contents.comments |= qy_record_comment(record, node) != NULL;
        size_t count = 0;
        const QyField *annotations = qy_record_annotations(record, node, &count);
        for (size_t i = 0; i < count; i++)
            contents.annotations |=
                codec->holds_annotation == NULL || !codec->holds_annotation(&annotations[i]);
    }
    return contents;
}

static const char *tag_title(const char *name)
{
    static const char *const translated[] = {N_("Title"), N_("Event"),     N_("Date"),
                                             N_("Round"), N_("Annotator"), N_("Red"),
                                             N_("Black"), N_("White"),     NULL};
    if (g_str_equal(name, "Site"))
        return _("Place");
    return g_strv_contains(translated, name) ? _(name) : name;
}

static char *lost_tags(const QyCodec *codec, const QyRecord *record)
{
    g_autoptr(GString) names = g_string_new(NULL);
    size_t count = 0;
    const QyField *tags = qy_record_tags(record, &count);
    for (size_t i = 0; i < count; i++)
        if (*tags[i].value != '\0' && (codec->holds_tag == NULL || !codec->holds_tag(&tags[i])))
            g_string_append_printf(names, "%s%s", names->len > 0 ? C_("list of losses", ", ") : "",
                                   tag_title(tags[i].name));
    return names->len > 0 ? g_strdup_printf(_("some game details (%s)"), names->str) : NULL;
}

/* PSQ has no result of its own, but its reader takes one from the board. */
static bool result_shows(QyFormat format, const QyRecord *record)
{
    if (format != QY_FORMAT_PSQ)
        return false;
    g_autoptr(QyPosition) end = qy_record_position(record, qy_record_line_end(record, QY_ROOT));
    return qy_position_ruling(end).outcome == qy_record_result(record);
}

char *qy_format_losses(QyFormat format, const QyRecord *record)
{
    const QyCodec *codec = qy_codec(format);
    const QyPosition *start = qy_record_start(record);
    const bool gomoku = qy_record_game(record) == QY_GOMOKU;
    const Contents contents = survey(codec, record);
    g_autofree char *tags = lost_tags(codec, record);
    const struct {
        bool present;
        QyHolds needs;
        const char *name;
    } parts[] = {
        {contents.variations, QY_HOLDS_VARIATIONS, _("variations")},
        {contents.comments, QY_HOLDS_COMMENTS, _("comments")},
        {contents.annotations, 0, _("marks and move times")},
        {qy_record_result(record) != QY_UNDECIDED && !result_shows(format, record), QY_HOLDS_RESULT,
         _("the result")},
        {qy_record_is_set_up(record), QY_HOLDS_SET_UP, _("the set-up (its stones become moves)")},
        {!gomoku && qy_position_side(start) == QY_SECOND &&
             qy_record_child(record, QY_ROOT) == QY_NO_NODE,
         QY_HOLDS_TURN, _("whose turn it is")},
        {gomoku && qy_position_rule(start) != QY_FREESTYLE, QY_HOLDS_RULE, _("the rule")},
        {gomoku && qy_position_width(start) != USUAL_SIZE, QY_HOLDS_SIZE, _("the board size")},
        {tags != NULL, 0, tags},
    };
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].present && (codec->holds & parts[i].needs) == 0)
            g_string_append_printf(list, "%s%s", list->len > 0 ? C_("list of losses", ", ") : "",
                                   parts[i].name);
    if (list->len == 0)
        return NULL;
    return g_strdup_printf(_("%s cannot hold: %s."), _(codec->info.name), list->str);
}

GBytes *qy_record_write(const QyRecord *record, QyFormat format, QyNotation notation,
                        GError **error)
{
    const QyCodec *codec = qy_codec(format);
    QyWriter writer = {record, notation, g_string_new(NULL), NULL};
    if (codec->write == NULL)
        writer.refusal = _("this format is only read");
    else if (codec->info.game != qy_record_game(record))
        writer.refusal = _("it is a format for the other game");
    else
        codec->write(&writer);
    if (writer.refusal == NULL)
        return g_string_free_to_bytes(writer.out);
    g_string_free(writer.out, true);
    g_set_error(error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_CANNOT_HOLD,
                _("The game cannot be written as %s: %s."), _(codec->info.name), writer.refusal);
    return NULL;
}

bool qy_record_save(const QyRecord *record, const char *path, QyFormat format, QyNotation notation,
                    GError **error)
{
    g_autoptr(GBytes) bytes = qy_record_write(record, format, notation, error);
    return bytes != NULL && qy_file_replace(path, bytes, error);
}

bool qy_collection_is_editable(const QyCollection *collection)
{
    /* The whole file is written as UTF-8, which an SGF game's CA property would contradict. */
    const bool native =
        collection->format == QY_FORMAT_PGN ||
        (collection->format == QY_FORMAT_SGF && collection->encoding == QY_ENCODING_UTF8);
    return native && strstr(collection->data, "\xEF\xBF\xBD") == NULL;
}

QyCollection *qy_collection_save(const QyCollection *collection, size_t index,
                                 const QyRecord *record, const char *path, QyNotation notation,
                                 GError **error)
{
    g_return_val_if_fail(index < collection->entries->len, NULL);
    g_autoptr(GBytes) game = qy_record_write(record, collection->format, notation, error);
    if (game == NULL)
        return NULL;
    const QyEntry *entry = &g_array_index(collection->entries, QyEntry, index);
    GString *text = g_string_new_len(collection->data, entry->offset);
    g_string_append_printf(text, "%s\n%s", (const char *)g_bytes_get_data(game, NULL),
                           collection->data + entry->offset + entry->length);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);

    QyLoadOptions options = collection->options;
    options.encoding = QY_ENCODING_UTF8;
    g_autoptr(QyCollection) saved = qy_collection_from_bytes(bytes, NULL, &options, NULL, error);
    if (saved != NULL && saved->entries->len != collection->entries->len) {
        g_set_error_literal(error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_CANNOT_HOLD,
                            _("The file holds other games, which would be lost. Save this one "
                              "under another name."));
        return NULL;
    }
    return saved != NULL && qy_file_replace(path, bytes, error) ? g_steal_pointer(&saved) : NULL;
}
