#include "game/flow_text.h"

#include <glib/gi18n.h>

#include "coach/review.h"
#include "coach/sentence.h"
#include "games/result.h"
#include "games/words.h"
#include "record/signs.h"
#include "widgets/widgets.h"

enum {
    DEEPEST_INDENT = 6,
    INDENT = 14,
    MARGIN = 10,
    LONGEST_COMMENT = 20000,
    STRINGS_BLOCK = 8192
};

struct QyFlowText {
    GtkTextBuffer *buffer;
    GtkTextTag *kinds[QY_RUN_KINDS], *depths[DEEPEST_INDENT + 1], *main_move;
    GArray *runs;
    GStringChunk *strings;
};

QyFlowText *qy_flow_text_new(GtkTextBuffer *buffer)
{
    QyFlowText *text = g_new0(QyFlowText, 1);
    text->buffer = g_object_ref(buffer);
    text->runs = g_array_new(false, false, sizeof(QyRun));
    text->strings = g_string_chunk_new(STRINGS_BLOCK);
    gtk_text_buffer_set_enable_undo(buffer, false);
    for (int depth = 0; depth <= DEEPEST_INDENT; depth++)
        text->depths[depth] =
            gtk_text_buffer_create_tag(buffer, NULL, "left-margin", MARGIN + depth * INDENT,
                                       "scale", depth == 0 ? 1.0 : 0.94, NULL);
    for (QyRunKind kind = 0; kind < QY_RUN_KINDS; kind++)
        text->kinds[kind] = gtk_text_buffer_create_tag(buffer, NULL, "insert-hyphens", FALSE, NULL);
    for (QyRunKind kind = QY_RUN_GOOD_SIGN; kind <= QY_RUN_BAD_SIGN; kind++)
        g_object_set(text->kinds[kind], "weight", PANGO_WEIGHT_BOLD, NULL);
    text->main_move = gtk_text_buffer_create_tag(buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
    return text;
}

void qy_flow_text_free(QyFlowText *text)
{
    g_object_unref(text->buffer);
    g_array_unref(text->runs);
    g_string_chunk_free(text->strings);
    g_free(text);
}

void qy_flow_text_set_dark(QyFlowText *text, bool dark)
{
    static const char *const colours[QY_RUN_KINDS][2] = {
        [QY_RUN_NUMBER] = {"#73695a", "#ab9f8c"},
        [QY_RUN_GOOD_SIGN] = {"#13795b", "#4fcf9f"},
        [QY_RUN_DOUBTFUL_SIGN] = {"#a85c00", "#ffae42"},
        [QY_RUN_BAD_SIGN] = {"#cc1f1a", "#ff7d72"},
        [QY_RUN_COMMENT] = {"#285a80", "#9fc7e8"},
        [QY_RUN_FOLDED] = {"#1668b8", "#62b0f5"},
        [QY_RUN_UNFOLDED] = {"#73695a", "#ab9f8c"},
        [QY_RUN_TRANSPOSITION] = {"#1668b8", "#62b0f5"},
        [QY_RUN_REMARK] = {"#73695a", "#ab9f8c"}};
    for (QyRunKind kind = 0; kind < QY_RUN_KINDS; kind++)
        g_object_set(text->kinds[kind], "foreground", colours[kind][dark], NULL);
}

/* ---- From the outline to runs ---- */

typedef struct {
    const QyRecord *record;
    GArray *runs;
    GStringChunk *strings;
    const QyOutlineItem *item;
    int length;
} Composer;

static void add(Composer *composer, QyRunKind kind, const char *words)
{
    if (*words == '\0')
        return;
    const int start = composer->length;
    composer->length += (int)g_utf8_strlen(words, -1);
    const QyRun run = {
        kind,  composer->item->node, MIN(composer->item->depth, DEEPEST_INDENT),
        start, composer->length,     g_string_chunk_insert(composer->strings, words)};
    g_array_append_val(composer->runs, run);
}

static QyRunKind kind_of_sign(const char *symbol)
{
    if (*symbol == '!')
        return QY_RUN_GOOD_SIGN;
    return g_str_equal(symbol, "?!") ? QY_RUN_DOUBTFUL_SIGN : QY_RUN_BAD_SIGN;
}

/* The annotator's sign comes before the coach's. */
static void add_move(Composer *composer)
{
    const QyNode node = composer->item->node;
    add(composer, QY_RUN_NUMBER, composer->item->number);
    const bool follows_number =
        composer->item->number[0] != '\0' && !g_str_is_ascii(composer->item->move);
    g_autoptr(GString) move = g_string_new(follows_number ? "\u2060" : "");
    qy_append_unbroken(move, composer->item->move);
    add(composer, QY_RUN_MOVE, move->str);
    const QySign *of_move = qy_record_sign(composer->record, node, QY_SIGN_OF_MOVE);
    const QySign *of_position = qy_record_sign(composer->record, node, QY_SIGN_OF_POSITION);
    QyRating rating;
    const char *symbol = of_move != NULL ? of_move->symbol
                         : qy_review_rating(composer->record, node, &rating)
                             ? qy_verdict_sign(rating.verdict)
                             : "";
    add(composer, kind_of_sign(symbol), symbol);
    if (of_position != NULL) {
        add(composer, QY_RUN_NUMBER, "\u202F");
        add(composer, QY_RUN_MOVE, of_position->symbol);
    }
}

static void add_comment(Composer *composer)
{
    const char *comment = qy_record_comment(composer->record, composer->item->node);
    const bool cut = g_utf8_strlen(comment, 4 * LONGEST_COMMENT + 4) > LONGEST_COMMENT;
    g_autofree char *shown =
        cut ? g_utf8_substring(comment, 0, LONGEST_COMMENT) : g_strdup(comment);
    add(composer, QY_RUN_COMMENT, g_strstrip(shown));
    add(composer, QY_RUN_COMMENT, cut ? "…" : "");
}

static void add_item(Composer *composer)
{
    g_autofree char *start = NULL;
    switch (composer->item->kind) {
    case QY_OUTLINE_START:
        start = g_strdup_printf(_("%s begins"),
                                qy_side_name(qy_record_game(composer->record),
                                             qy_record_side_to_move(composer->record, QY_ROOT)));
        add(composer, QY_RUN_REMARK, start);
        break;
    case QY_OUTLINE_MOVE:
        add_move(composer);
        break;
    case QY_OUTLINE_COMMENT:
        add_comment(composer);
        break;
    case QY_OUTLINE_UNFOLDED:
        add(composer, QY_RUN_UNFOLDED, "[−]\u00A0");
        break;
    case QY_OUTLINE_FOLDED:
        add(composer, QY_RUN_FOLDED, "[+]\u00A0");
        break;
    case QY_OUTLINE_MORE:
        add(composer, QY_RUN_REMARK, "⋯");
        break;
    }
}

static void compose(Composer *composer, const GArray *outline, QyTransposesFunc transposes,
                    gpointer data)
{
    const QyOutlineItem *items = &g_array_index(outline, QyOutlineItem, 0);
    for (guint i = 0; i < outline->len; i++) {
        composer->item = &items[i];
        if (i > 0 && items[i - 1].kind != QY_OUTLINE_FOLDED &&
            items[i - 1].kind != QY_OUTLINE_UNFOLDED)
            add(composer, QY_RUN_GAP,
                items[i].begins_paragraph                                        ? "\n"
                : items[i].number[0] != '\0' || items[i].kind != QY_OUTLINE_MOVE ? "\u2002"
                                                                                 : " ");
        add_item(composer);
        if (items[i].kind == QY_OUTLINE_MOVE && transposes(data, items[i].node))
            add(composer, QY_RUN_TRANSPOSITION, "\u00A0⇄");
    }
    const char *result =
        qy_result_headline(qy_record_game(composer->record),
                           (QyResult){.outcome = qy_record_result(composer->record)});
    composer->item = &(QyOutlineItem){.node = QY_NO_NODE};
    add(composer, QY_RUN_GAP, result != NULL ? "\n" : "");
    add(composer, QY_RUN_REMARK, result != NULL ? result : "");
    composer->item = NULL;
}

/* ---- From runs to the buffer ---- */

static bool look_alike(const GArray *one, guint index, const GArray *other, guint other_index)
{
    const QyRun *a = &g_array_index(one, QyRun, index),
                *b = &g_array_index(other, QyRun, other_index);
    return a->kind == b->kind && a->depth == b->depth && g_str_equal(a->text, b->text);
}

static int end_of(const GArray *runs, guint count)
{
    return count > 0 ? g_array_index(runs, QyRun, count - 1).end : 0;
}

static void replace_differences(QyFlowText *text, const GArray *runs)
{
    const GArray *old = text->runs;
    guint head = 0, tail = 0;
    while (head < MIN(old->len, runs->len) && look_alike(old, head, runs, head))
        head++;
    while (head + tail < MIN(old->len, runs->len) &&
           look_alike(old, old->len - 1 - tail, runs, runs->len - 1 - tail))
        tail++;
    GtkTextIter at, end;
    gtk_text_buffer_get_iter_at_offset(text->buffer, &at, end_of(old, head));
    gtk_text_buffer_get_iter_at_offset(text->buffer, &end, end_of(old, old->len - tail));
    gtk_text_buffer_delete(text->buffer, &at, &end);

    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = head; i < runs->len - tail; i++)
        g_string_append(words, g_array_index(runs, QyRun, i).text);
    gtk_text_buffer_insert(text->buffer, &at, words->str, (int)words->len);
    gtk_text_buffer_get_iter_at_offset(text->buffer, &end, end_of(runs, head));
    gtk_text_buffer_remove_all_tags(text->buffer, &end, &at);
    for (guint i = head; i < runs->len - tail; i++) {
        const QyRun *run = &g_array_index(runs, QyRun, i);
        gtk_text_buffer_get_iter_at_offset(text->buffer, &at, run->start);
        gtk_text_buffer_get_iter_at_offset(text->buffer, &end, run->end);
        gtk_text_buffer_apply_tag(text->buffer, text->depths[run->depth], &at, &end);
        if (run->kind != QY_RUN_GAP)
            gtk_text_buffer_apply_tag(text->buffer, text->kinds[run->kind], &at, &end);
        if (run->kind == QY_RUN_MOVE && run->depth == 0)
            gtk_text_buffer_apply_tag(text->buffer, text->main_move, &at, &end);
    }
}

void qy_flow_text_write(QyFlowText *text, const QyRecord *record, const GArray *outline,
                        QyTransposesFunc transposes, gpointer data)
{
    Composer composer = {.record = record,
                         .runs = g_array_new(false, false, sizeof(QyRun)),
                         .strings = g_string_chunk_new(STRINGS_BLOCK)};
    compose(&composer, outline, transposes, data);
    replace_differences(text, composer.runs);
    g_array_unref(text->runs);
    g_string_chunk_free(text->strings);
    text->runs = composer.runs;
    text->strings = composer.strings;
}

void qy_flow_text_clear(QyFlowText *text)
{
    g_array_set_size(text->runs, 0);
    gtk_text_buffer_set_text(text->buffer, "", 0);
}

const QyRun *qy_flow_text_run_at(const QyFlowText *text, int offset)
{
    for (guint i = 0; i < text->runs->len; i++)
        if (offset < g_array_index(text->runs, QyRun, i).end)
            return &g_array_index(text->runs, QyRun, i);
    return NULL;
}

bool qy_flow_text_find(const QyFlowText *text, QyNode node, int *start, int *end)
{
    *start = *end = -1;
    for (guint i = 0; i < text->runs->len && node != QY_NO_NODE; i++) {
        const QyRun *run = &g_array_index(text->runs, QyRun, i);
        const bool names_it = (run->kind >= QY_RUN_NUMBER && run->kind <= QY_RUN_BAD_SIGN) ||
                              (run->kind == QY_RUN_REMARK && node == QY_ROOT);
        if (run->node != node || !names_it)
            continue;
        *start = *start < 0 ? run->start : *start;
        *end = run->end;
    }
    return *start >= 0;
}
