/* A libFuzzer target for the reader of one format, QY_FUZZ_FORMAT. Whatever is read must also be
 * playable, and must come back unchanged from the format that holds everything. */
#include "formats/formats.h"

enum { MAX_GAMES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_same_tree(const QyRecord *one, const QyRecord *other)
{
    g_assert(qy_position_key(qy_record_start(one)) == qy_position_key(qy_record_start(other)));
    QyNode b = QY_ROOT;
    for (QyNode a = QY_ROOT; a != QY_NO_NODE; a = qy_record_walk(one, QY_ROOT, a)) {
        const char *comment = qy_record_comment(one, a);
        g_assert(b != QY_NO_NODE && qy_record_move(one, a) == qy_record_move(other, b));
        g_assert(qy_record_ply(one, a) == qy_record_ply(other, b));
        g_assert(comment == NULL || g_utf8_validate(comment, -1, NULL));
        g_assert_cmpstr(comment, ==, qy_record_comment(other, b));
        b = qy_record_walk(other, QY_ROOT, b);
    }
    g_assert(b == QY_NO_NODE);
}

static void check_record(const QyRecord *record, size_t variety)
{
    size_t count = 0;
    const QyField *tags = qy_record_tags(record, &count);
    for (size_t i = 0; i < count; i++)
        g_assert(g_utf8_validate(tags[i].name, -1, NULL) &&
                 g_utf8_validate(tags[i].value, -1, NULL));

    const QyNotation notation = variety % (QY_NOTATION_TRADITIONAL + 1);
    g_autoptr(GBytes) text =
        qy_record_write(record, qy_format_native(qy_record_game(record)), notation, NULL);
    g_autofree char *warning = NULL;
    g_autoptr(QyRecord) again = qy_record_from_text(g_bytes_get_data(text, NULL), &warning, NULL);
    g_assert(again != NULL);
    g_assert_cmpstr(warning, ==, NULL);
    check_same_tree(record, again);

    const QyFormat other = variety % QY_FORMAT_COUNT;
    g_free(qy_format_losses(other, record));
    g_autoptr(GBytes) converted = qy_record_write(record, other, notation, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autofree char *name = g_strconcat("input.", qy_format_info(QY_FUZZ_FORMAT)->extensions, NULL);
    g_autoptr(QyCollection) collection = qy_collection_from_bytes(bytes, name, NULL, NULL, NULL);
    if (collection == NULL || qy_collection_format(collection) != QY_FUZZ_FORMAT)
        return 0;
    for (size_t i = 0; i < MIN(qy_collection_count(collection), MAX_GAMES); i++) {
        g_assert(g_utf8_validate(qy_collection_summary(collection, i)->title, -1, NULL));
        g_autofree char *warning = NULL;
        g_autoptr(QyRecord) record = qy_collection_read(collection, i, &warning, NULL, NULL);
        g_assert(warning == NULL || g_utf8_validate(warning, -1, NULL));
        if (record != NULL)
            check_record(record, size + i);
    }
    return 0;
}
