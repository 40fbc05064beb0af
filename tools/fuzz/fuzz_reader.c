/* A libFuzzer target for the reader of one format, QY_FUZZ_FORMAT. Whatever is read must also be
 * playable, and must come back unchanged from the format that holds everything. An edit
 * must either be refused, or read back and leave the other games' bytes alone. */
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

/* One of: a comment, a name, the result, a new move, and a move taken out. */
static void edit(QyRecord *record, size_t variety)
{
    const QyNode node = QY_ROOT + (QyNode)(variety % (qy_record_node_limit(record) - QY_ROOT));
    g_autoptr(QyPosition) position = qy_record_position(record, node);
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(position, moves);
    const size_t kind = variety / 3 % 5;
    if (kind == 0)
        qy_record_set_player(record, QY_FIRST, "Ann");
    else if (kind == 1)
        qy_record_set_result(record, QY_DRAWN);
    else if (kind == 2 && count > 0)
        qy_record_add(record, node, moves[variety % (size_t)count]);
    else if (kind == 3 && node != QY_ROOT)
        qy_record_detach(record, node);
    else
        qy_record_set_comment(record, node, "好 {a}\n[b]");
}

static void check_edit(const QyCollection *collection, size_t index, size_t variety)
{
    g_autoptr(QyCollection) origin = qy_collection_extract(collection, index);
    g_autoptr(QyRecord) record = qy_collection_read(collection, index, NULL, NULL, NULL);
    edit(record, variety);
    g_auto(QyConcerns) concerns = {0};
    g_autoptr(QyCollection) saved =
        qy_collection_replace(collection, index, origin, record, &concerns, NULL);
    if (saved == NULL)
        return;
    g_assert(qy_collection_count(saved) == qy_collection_count(collection));
    for (size_t i = 0; i < qy_collection_count(saved); i++) {
        g_autoptr(GBytes) before = qy_collection_game_bytes(collection, i);
        g_autoptr(GBytes) after = qy_collection_game_bytes(saved, i);
        g_assert(i == index || g_bytes_equal(before, after));
    }
    g_autoptr(QyRecord) again = qy_collection_read(saved, index, NULL, NULL, NULL);
    if (concerns.losses == NULL && concerns.misfit == 0)
        check_same_tree(record, again);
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
    const QyLoadOptions options = {.encoding = QY_UTF8};
    g_autoptr(QyCollection) native = qy_collection_from_bytes(text, NULL, &options, NULL, NULL);
    check_edit(native, 0, variety);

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
        if (record == NULL)
            continue;
        g_free(qy_collection_notice(collection, i, record));
        check_record(record, size + i);
        if (qy_format_info(QY_FUZZ_FORMAT)->writable)
            check_edit(collection, i, size + i);
    }
    return 0;
}
