/* The records of China's computer games championship:
 * {[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)MARK[1]} */
#include <string.h>

#include "formats/reader.h"
#include "formats/text.h"

enum { SIZE = 15 };
enum { GAME, FIRST, SECOND, RESULT, OCCASION, EVENT, FIELDS };

void qy_ccgc_list(QyListing *listing)
{
    qy_listing_split(listing, "{[C5]");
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

/* The championship plays with forbidden points. */
void qy_ccgc_read(QyReader *reader)
{
    const char *p = reader->start;
    for (int field = GAME;
         (p = find_sign(reader, p, '[', ';')) < reader->end && qy_text_peek(p) == '['; field++) {
        const char *start = g_utf8_next_char(p);
        g_autofree char *text = qy_text_trimmed(start, p = find_sign(reader, start, ']', ']'));
        take_field(reader, field, text);
    }
    if (!qy_reader_start_gomoku(reader, SIZE, QY_RENJU))
        return;
    QyNode node = QY_ROOT;
    while (p < reader->end && qy_text_peek(p) == ';' && qy_reader_going(reader)) {
        const char *start = MIN(qy_text_skip_space(g_utf8_next_char(p)), reader->end);
        if ((p = find_sign(reader, start, ';', '}')) == start)
            continue;
        QySide side = QY_FIRST;
        const QyMove move = read_stone(start, &side);
        if (move != QY_MOVE_NONE && node != QY_NO_NODE &&
            qy_record_side_to_move(reader->record, node) != side)
            node = qy_reader_play(reader, node, QY_MOVE_PASS);
        node = move != QY_MOVE_NONE
                   ? qy_reader_play(reader, node, move)
                   : qy_reader_damage(reader, node, QY_DAMAGE_UNREADABLE, start, p);
    }
    if (qy_text_find(reader->start, reader->end, "}") == NULL && qy_text_peek(p) != '}')
        qy_reader_cut_off(reader, node);
}
