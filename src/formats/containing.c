/* Whether one file can take another's place with nothing lost. */
#include <string.h>

#include "formats/parts.h"
#include "formats/text.h"
#include "record/compare.h"

static bool is_blank(const char *start, const char *end)
{
    return start >= end || qy_text_skip_space(start) >= end;
}

static bool is_blank_in(const char *encoding, const char *start, const char *end)
{
    g_autoptr(GString) text = qy_decode(start, (size_t)(end - start), encoding);
    return is_blank(text->str, text->str + text->len);
}

static bool has_text_between_games(const QyCollection *collection)
{
    guint index = 0;
    for (guint i = 0; i < collection->pieces->len; i++) {
        gsize size = 0;
        const char *start = g_bytes_get_data(collection->pieces->pdata[i], &size), *done = start;
        for (; index < collection->entries->len; index++) {
            const QyEntry *entry = qy_collection_entry(collection, index);
            if ((uintptr_t)entry->bytes - (uintptr_t)start >= size)
                break;
            if (!is_blank_in(collection->encoding, done, entry->bytes))
                return true;
            done = entry->bytes + entry->length;
        }
        if (!is_blank_in(collection->encoding, done, start + size))
            return true;
    }
    return false;
}

/* Whether the record is all that the game's bytes hold. */
static bool is_only_a_record(const QyCollection *collection, size_t index, const QyParsed *parsed)
{
    const QyEntry *entry = qy_collection_entry(collection, index);
    const char *start = NULL, *end = NULL;
    if (parsed->text == NULL)
        return !parsed->damaged;
    return !parsed->damaged &&
           !qy_looks_garbled(parsed->start, entry->bytes, entry->length,
                             qy_entry_encoding(collection, entry)) &&
           qy_parsed_extent(parsed, &start, &end) && is_blank(parsed->start, start) &&
           is_blank(end, parsed->end);
}

static bool has_same_bytes(const QyCollection *one, const QyCollection *other)
{
    return one->pieces->len == 1 && other->pieces->len == 1 &&
           g_bytes_equal(one->pieces->pdata[0], other->pieces->pdata[0]);
}

bool qy_collection_contains(const QyCollection *whole, const QyCollection *part)
{
    if (has_same_bytes(whole, part))
        return true;
    if (whole->entries->len < part->entries->len ||
        (!qy_format_info(part->format)->binary && has_text_between_games(part)))
        return false;
    for (size_t i = 0; i < part->entries->len; i++) {
        g_autoptr(QyParsed) parsed =
            qy_collection_entry(part, i)->too_deep ? NULL : qy_collection_parse(part, i);
        g_autoptr(QyRecord) record = qy_collection_read(whole, i, NULL, NULL, NULL);
        if (parsed == NULL || record == NULL || !is_only_a_record(part, i, parsed) ||
            !qy_record_contains(record, parsed->record))
            return false;
    }
    return true;
}
