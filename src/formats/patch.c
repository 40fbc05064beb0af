#include "formats/patch.h"

#include <string.h>

enum { SAMPLED_MOVES = 40, WORTH_OF_EXACT = 4 };

void qy_patch_replace(QyPatch *patch, const char *start, const char *end, const char *text)
{
    const QyChange change = {start, end, g_strdup(text)};
    g_array_append_val(patch->changes, change);
}

void qy_patch_insert(QyPatch *patch, const char *at, const char *text)
{
    qy_patch_replace(patch, at, at, text);
}

void qy_patch_delete(QyPatch *patch, const char *start, const char *end)
{
    while (start > patch->old->start && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    const bool begins_line = start == patch->old->start || start[-1] == '\n';
    qy_patch_replace(patch, start, end + (begins_line && *end == '\n'), "");
}

GPtrArray *qy_patch_changed_tags(const QyPatch *patch)
{
    GPtrArray *names = g_ptr_array_new();
    const QyRecord *old = patch->old->record;
    size_t count = 0;
    const QyField *tags = qy_record_tags(patch->record, &count);
    for (size_t i = 0; i < count; i++)
        if (g_strcmp0(tags[i].value, qy_record_tag(old, tags[i].name)) != 0)
            g_ptr_array_add(names, tags[i].name);
    tags = qy_record_tags(old, &count);
    for (size_t i = 0; i < count; i++)
        if (qy_record_tag(patch->record, tags[i].name) == NULL)
            g_ptr_array_add(names, tags[i].name);
    return names;
}

static const QyPart *brackets_of(QyPatch *patch, QyNode node)
{
    const QyPart *part = qy_parsed_next(patch->old, node, QY_PART_VARIATION, NULL);
    patch->failed |= part == NULL;
    return part;
}

static bool is_in_run(const QyRecord *record, QyNode first, QyNode node)
{
    while (first != QY_NO_NODE && first != node)
        first = qy_record_next_sibling(record, first);
    return first != QY_NO_NODE;
}

/* Deletes the old siblings before the one given, and returns where the last of them ended. */
static const char *drop_until(QyPatch *patch, QyNode *old, QyNode kept, const char *at)
{
    for (; *old != kept; *old = qy_record_next_sibling(patch->old->record, *old)) {
        const QyPart *brackets = brackets_of(patch, *old);
        patch->drops_lines = true;
        if (brackets != NULL)
            qy_patch_delete(patch, brackets->start, at = brackets->end);
    }
    return at;
}

const char *qy_patch_variations(QyPatch *patch, QyNode old_first, QyNode first, const char *at,
                                const QyVariationFuncs *funcs)
{
    QyNode old = old_first;
    for (QyNode node = first; node != QY_NO_NODE;
         node = qy_record_next_sibling(patch->record, node)) {
        if (!is_in_run(patch->old->record, old, node)) {
            g_autoptr(GString) text = g_string_new(NULL);
            funcs->write(patch, node, text);
            qy_patch_insert(patch, at, text->str);
            continue;
        }
        drop_until(patch, &old, node, at);
        old = qy_record_next_sibling(patch->old->record, old);
        /* A line that was printed below the game has no brackets, but its comments can change. */
        const QyPart *brackets = qy_parsed_next(patch->old, node, QY_PART_VARIATION, NULL);
        funcs->patch(patch, node, brackets != NULL ? brackets->value_end : NULL);
        at = brackets != NULL ? brackets->end : at;
    }
    return drop_until(patch, &old, QY_NO_NODE, at);
}

/* At the root a FEN stands in for a move. */
static const QyPart *move_part(const QyParsed *parsed, QyNode node)
{
    const QyPart *move = qy_parsed_next(parsed, node, QY_PART_MOVE, NULL);
    return move != NULL ? move : qy_parsed_next(parsed, node, QY_PART_FRAME, NULL);
}

void qy_patch_main_line(QyPatch *patch, void (*write)(QyPatch *patch, QyNode node, GString *out))
{
    const QyRecord *old = patch->old->record;
    QyNode shared = QY_ROOT;
    while (qy_record_child(old, shared) != QY_NO_NODE &&
           qy_record_child(old, shared) == qy_record_child(patch->record, shared))
        shared = qy_record_child(old, shared);
    const QyNode last = qy_record_line_end(old, QY_ROOT);
    const QyPart *from = move_part(patch->old, shared);
    const QyPart *to = move_part(patch->old, last);
    if (from == NULL || to == NULL) {
        patch->failed = true;
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (QyNode node = shared; (node = qy_record_child(patch->record, node)) != QY_NO_NODE;)
        write(patch, node, text);
    qy_patch_replace(patch, from->end, to->end, text->str);
}

static int likeness(const char *text, const QyPart *move)
{
    int alike = 0;
    const char *p = move->value;
    for (const char *q = text; *q != '\0' && p < move->value_end;
         q = g_utf8_next_char(q), p = g_utf8_next_char(p))
        alike += g_utf8_get_char(q) == g_utf8_get_char(p);
    const size_t length = (size_t)(move->value_end - move->value);
    return alike + WORTH_OF_EXACT * (strlen(text) == length && !memcmp(text, move->value, length));
}

/* Only a spelling that reads the moves as they were read can be the game's. */
static int score_spelling(const QyParsed *parsed, QySpelling spelling)
{
    g_autoptr(QyPosition) position = qy_position_copy(qy_record_start(parsed->record));
    int score = 0;
    for (QyNode node = QY_ROOT; qy_position_plies(position) < SAMPLED_MOVES &&
                                (node = qy_record_child(parsed->record, node)) != QY_NO_NODE;) {
        const QyMove move = qy_record_move(parsed->record, node);
        const QyPart *part = qy_parsed_next(parsed, node, QY_PART_MOVE, NULL);
        char text[QY_NOTATION_SIZE];
        if (part != NULL && part->value != NULL &&
            qy_notation_read_dialect(position, spelling.dialect, part->value).move == move)
            score += 1 + likeness(qy_spelling_write(position, move, spelling, text), part);
        qy_position_play(position, move);
    }
    return score;
}

bool qy_parsed_spelling(const QyParsed *parsed, QySpelling *spelling)
{
    size_t count = 0;
    const QySpelling *candidates = qy_spellings(&count);
    int best = 0;
    for (size_t i = 0; i < count; i++) {
        const int score = score_spelling(parsed, candidates[i]);
        if (score > best)
            *spelling = candidates[i];
        best = MAX(best, score);
    }
    return best > 0;
}
