/* Changes in an SGF game only what was edited. */
#include <string.h>

#include "formats/patch.h"
#include "formats/sgf.h"
#include "record/compare.h"

/* The text of each of a node's properties, by name, as we would write them. */
static GHashTable *properties_of(const QyRecord *record, QyNode node, GPtrArray *names)
{
    GHashTable *properties = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    qy_sgf_write_properties(text, record, node);
    for (QySgfCursor cursor = {.next = text->str, .end = text->str + text->len};
         qy_sgf_next(&cursor);) {
        const char *earlier = g_hash_table_lookup(properties, cursor.name);
        g_hash_table_insert(properties, g_strdup(cursor.name),
                            g_strdup_printf("%s%.*s", earlier != NULL ? earlier : "",
                                            (int)(cursor.next - cursor.start), cursor.start));
        if (!g_ptr_array_find_with_equal_func(names, cursor.name, g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(cursor.name));
    }
    return properties;
}

/* After the move. At the root, after the last property before the first move. */
static const char *place_for_properties(const QyPatch *patch, QyNode node)
{
    const QyPart *move = qy_parsed_next(patch->old, node, QY_PART_MOVE, NULL);
    if (node != QY_ROOT)
        return move != NULL ? move->end : NULL;
    QySgfCursor cursor = {.next = patch->old->start + 1, .end = patch->old->end};
    qy_sgf_next(&cursor);
    const char *place = cursor.next;
    while (qy_sgf_next(&cursor) && cursor.kind == QY_SGF_VALUE && !cursor.unclosed &&
           !g_str_equal(cursor.name, "B") && !g_str_equal(cursor.name, "W"))
        place = cursor.next;
    return place;
}

static void set_property(QyPatch *patch, QyNode node, const char *name, const char *text)
{
    static const QyPartKind kinds[] = {QY_PART_TAG, QY_PART_NOTE};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        QY_EACH_PART(part, patch->old, node, kinds[i])
        {
            if (g_str_equal(part->name, name)) {
                qy_patch_replace(patch, part->start, part->end, text);
                text = "";
            }
        }
    }
    const char *place = place_for_properties(patch, node);
    patch->failed |= place == NULL;
    if (place != NULL && *text != '\0')
        qy_patch_insert(patch, place, text);
}

static void patch_properties(QyPatch *patch, QyNode node)
{
    if (node != QY_ROOT && qy_record_same_notes(patch->record, node, patch->old->record, node))
        return;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) now = properties_of(patch->record, node, names);
    g_autoptr(GHashTable) before = properties_of(patch->old->record, node, names);
    for (guint i = 0; i < names->len; i++) {
        const char *text = g_hash_table_lookup(now, names->pdata[i]);
        if (g_strcmp0(text, g_hash_table_lookup(before, names->pdata[i])) != 0)
            set_property(patch, node, names->pdata[i], text != NULL ? text : "");
    }
}

/* Where the text of the node's children starts. */
static const char *start_of_children(QyPatch *patch, QyNode parent, const char *end)
{
    const QyNode child = qy_record_child(patch->old->record, parent);
    if (child == QY_NO_NODE)
        return end;
    const QyPart *part = qy_parsed_next(patch->old, child, QY_PART_VARIATION, NULL);
    part = part != NULL ? part : qy_parsed_next(patch->old, child, QY_PART_MOVE, NULL);
    return part != NULL ? part->start : NULL;
}

static void rewrite_line(QyPatch *patch, QyNode parent, const char *end)
{
    const char *start = start_of_children(patch, parent, end);
    patch->failed |= start == NULL || end == NULL || end < start;
    patch->drops_lines |= start != end;
    g_autoptr(GString) text = g_string_new(NULL);
    qy_sgf_write_line(text, patch->record, parent);
    if (!patch->failed)
        qy_patch_replace(patch, start, end, text->str);
}

static void patch_line(QyPatch *patch, QyNode node, const char *end);

static void write_variation(const QyPatch *patch, QyNode node, GString *out)
{
    qy_sgf_write_variation(out, patch->record, node);
}

/* A move that stood alone gets brackets, and its new siblings stand around them. */
static void add_siblings(QyPatch *patch, QyNode parent, QyNode old, const char *end)
{
    const char *start = start_of_children(patch, parent, end);
    if ((patch->failed |= start == NULL || end == NULL))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (QyNode node = qy_record_child(patch->record, parent); node != QY_NO_NODE;
         node = qy_record_next_sibling(patch->record, node)) {
        if (node != old) {
            write_variation(patch, node, text);
            continue;
        }
        qy_patch_insert(patch, start, g_string_append_c(text, '(')->str);
        patch_line(patch, old, end);
        g_string_assign(text, ")");
    }
    qy_patch_insert(patch, end, text->str);
}

static void patch_line(QyPatch *patch, QyNode node, const char *end)
{
    static const QyVariationFuncs funcs = {write_variation, patch_line};
    const QyRecord *record = patch->record;
    for (;;) {
        patch_properties(patch, node);
        const QyNode old = qy_record_child(patch->old->record, node);
        const QyNode first = qy_record_child(record, node);
        const QyPart *brackets =
            old ? qy_parsed_next(patch->old, old, QY_PART_VARIATION, NULL) : NULL;
        if (brackets != NULL) {
            qy_patch_variations(patch, old, first, brackets->start, &funcs);
        } else if (old != QY_NO_NODE && old == first && !qy_record_next_sibling(record, old)) {
            node = old;
            continue;
        } else if (old != QY_NO_NODE && qy_record_descends_from(record, old, node)) {
            add_siblings(patch, node, old, end);
        } else if (old != first) {
            rewrite_line(patch, node, end);
        }
        return;
    }
}

void qy_sgf_patch(QyPatch *patch)
{
    const char *end = qy_parsed_next(patch->old, QY_ROOT, QY_PART_FRAME, NULL)->value_end;
    if (patch->extent == QY_REWRITE_EDITS) {
        patch_line(patch, QY_ROOT, end);
    } else {
        patch_properties(patch, QY_ROOT);
        rewrite_line(patch, QY_ROOT, end);
    }
}
