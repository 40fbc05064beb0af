/* The records of China's computer games championship:
 * {[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)MARK[1]} */
#include <string.h>

#include "formats/reader.h"
#include "formats/text.h"

enum { SIZE = 15 };
enum { GAME, FIRST, SECOND, RESULT, OCCASION, EVENT, FIELDS };

bool qy_ccgc_begins(const char *text)
{
    text = qy_text_after(text, "{");
    return text != NULL && qy_text_after(qy_text_skip_space(text), "[C5") != NULL;
}

void qy_ccgc_list(QyListing *listing)
{
    const char *start = NULL;
    for (const char *p = listing->data;; p = g_utf8_next_char(p)) {
        if (*p != '\0' && !qy_ccgc_begins(p))
            continue;
        if ((start != NULL && !qy_listing_add(listing, start, p)) || *p == '\0')
            return;
        start = p;
    }
}

static QyOutcome result_of(const char *text)
{
    static const char *const words[][5] = {[QY_FIRST_WINS] = {"先手胜", "先手勝", "黑"},
                                           [QY_SECOND_WINS] = {"后手胜", "後手勝", "白"},
                                           [QY_DRAWN] = {"平", "和", "不分"}};
    for (QyOutcome outcome = QY_FIRST_WINS; outcome <= QY_DRAWN; outcome++)
        for (const char *const *word = words[outcome]; *word != NULL; word++)
            if (g_str_has_prefix(text, *word))
                return outcome;
    return QY_UNDECIDED;
}

static void take_field(QyReader *reader, int field, char *text)
{
    static const char *const tags[FIELDS] = {
        [FIRST] = "Black", [SECOND] = "White", [EVENT] = "Event"};
    if (field == RESULT) {
        qy_reader_result(reader, result_of(text));
    } else if (field == OCCASION) {
        char *place = text + strspn(text, "0123456789.-/: ");
        qy_reader_tag(reader, "Site", place);
        *place = '\0';
        qy_reader_tag(reader, "Date", g_strchomp(text));
    } else if (field < FIELDS && tags[field] != NULL) {
        qy_reader_tag(reader, tags[field], text);
    }
}

/* "B(H,8)". QY_MOVE_NONE if it is something else. */
static QyMove read_stone(const char *p, QySide *side)
{
    *side = qy_text_after(p, "B") != NULL ? QY_FIRST : QY_SECOND;
    p = qy_text_after(p, *side == QY_FIRST ? "B(" : "W(");
    if (p == NULL || *(p = qy_text_skip_blanks(p)) == '\0')
        return QY_MOVE_NONE;
    const gunichar column = g_unichar_tolower(qy_text_peek(p)) - 'a';
    if ((p = qy_text_after(qy_text_skip_blanks(g_utf8_next_char(p)), ",")) == NULL)
        return QY_MOVE_NONE;
    p = qy_text_skip_blanks(p);
    const int row = qy_text_number(&p);
    const bool whole = qy_text_peek(qy_text_skip_blanks(p)) == ')' && column < SIZE && row > 0;
    return whole ? qy_gomoku_move((QyPoint){(int)column, row - 1}) : QY_MOVE_NONE;
}

static const char *find_sign(const QyReader *reader, const char *p, gunichar one, gunichar other)
{
    while (p < reader->end && qy_text_peek(p) != one && qy_text_peek(p) != other)
        p = g_utf8_next_char(p);
    return p;
}

/* Takes what stands between the bracket at p and its partner, and moves past that. */
static char *take_bracketed(const QyReader *reader, const char **p)
{
    const char *start = g_utf8_next_char(*p), *end = find_sign(reader, start, ']', ']');
    *p = end < reader->end ? g_utf8_next_char(end) : end;
    return qy_text_trimmed(start, end);
}

/* Takes a stone, or a note such as MARK[1], and returns what follows it. */
static const char *take_item(QyReader *reader, QyNode *node, const char *start)
{
    const char *p = start + strspn(start, G_CSET_A_2_Z G_CSET_a_2_z);
    if (p < reader->end && qy_text_peek(p) == '[') {
        g_autofree char *note = take_bracketed(reader, &p);
        if (qy_text_after(start, "C[") != NULL)
            qy_reader_comment(reader, *node, note);
        return p;
    }
    QySide side = QY_FIRST;
    const QyMove move = read_stone(start, &side);
    if (move == QY_MOVE_NONE) {
        p = find_sign(reader, start, ';', '}');
        *node = qy_reader_damage(reader, *node, QY_DAMAGE_UNREADABLE, start, p);
        return p;
    }
    if (*node != QY_NO_NODE && qy_record_side_to_move(reader->record, *node) != side)
        *node = qy_reader_play(reader, *node, QY_MOVE_PASS);
    *node = qy_reader_play(reader, *node, move);
    return g_utf8_next_char(find_sign(reader, start, ')', ')'));
}

/* The championship plays with forbidden points. */
void qy_ccgc_read(QyReader *reader)
{
    const char *p = find_sign(reader, reader->start, '[', '[');
    for (int field = GAME; p < reader->end && qy_text_peek(p) == '['; field++) {
        g_autofree char *text = take_bracketed(reader, &p);
        take_field(reader, field, text);
        p = qy_text_skip_space(p);
    }
    if (!qy_reader_start_gomoku(reader, SIZE, QY_RENJU))
        return;
    QyNode node = QY_ROOT;
    while (p < reader->end && qy_text_peek(p) != '}' && qy_reader_going(reader)) {
        const bool between = qy_text_peek(p) == ';' || qy_text_peek(p) == ',';
        p = qy_text_skip_space(between ? g_utf8_next_char(p) : take_item(reader, &node, p));
    }
    if (p >= reader->end)
        qy_reader_cut_off(reader, node);
}
