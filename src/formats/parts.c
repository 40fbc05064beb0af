#include "formats/parts.h"

void qy_parsed_free(QyParsed *parsed)
{
    if (parsed->text != NULL)
        g_string_free(parsed->text, true);
    g_clear_pointer(&parsed->record, qy_record_unref);
    g_array_unref(parsed->parts);
    g_string_chunk_free(parsed->names);
    g_free(parsed);
}

static guint first_of(const GArray *parts, QyNode node)
{
    guint low = 0, high = parts->len;
    while (low < high) {
        const guint middle = low + (high - low) / 2;
        if (g_array_index(parts, QyPart, middle).node < node)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const QyPart *qy_parsed_next(const QyParsed *parsed, QyNode node, QyPartKind kind,
                             const QyPart *after)
{
    const GArray *parts = parsed->parts;
    guint i = after != NULL ? (guint)(after - &g_array_index(parts, QyPart, 0)) + 1
                            : first_of(parts, node);
    for (; i < parts->len && g_array_index(parts, QyPart, i).node == node; i++)
        if (g_array_index(parts, QyPart, i).kind == kind)
            return &g_array_index(parts, QyPart, i);
    return NULL;
}

bool qy_parsed_extent(const QyParsed *parsed, const char **start, const char **end)
{
    *start = parsed->end;
    *end = parsed->start;
    for (guint i = 0; i < parsed->parts->len; i++) {
        const QyPart *part = &g_array_index(parsed->parts, QyPart, i);
        *start = MIN(*start, part->start);
        *end = MAX(*end, part->end);
    }
    return parsed->parts->len > 0;
}
