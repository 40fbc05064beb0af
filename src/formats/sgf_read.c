/* Reads one SGF game. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/reader.h"
#include "formats/sgf.h"
#include "formats/text.h"

enum { LARGEST_SIZE_WITH_TT = 19, MAX_KEPT_BYTES = 65536 };

static bool is_named(const QySgfCursor *cursor, const char *name)
{
    return g_str_equal(cursor->name, name);
}

static char *text_of(const QySgfCursor *cursor)
{
    char *text = g_malloc((gsize)(cursor->value_end - cursor->value) + 1);
    char *out = text;
    for (const char *p = cursor->value; p < cursor->value_end; p++) {
        const bool escaped = *p == '\\' && p + 1 < cursor->value_end;
        p += escaped;
        if (*p == '\b' && !escaped)
            *out++ = '\n'; /* RenLib's end of a title */
        else if (*p != '\n' || !escaped)
            *out++ = *p;
    }
    *out = '\0';
    return text;
}

/* Cuts name:text in two and returns the text; NULL if it is not of that form. */
static const char *split_pair(char *pair)
{
    char *colon = strchr(pair, ':');
    if (colon == NULL || colon == pair)
        return NULL;
    *colon = '\0';
    return colon + 1;
}

/* ---- The header ---- */

typedef struct {
    int size, height;
    QyRule rule;
} Board;

static void take_detail(QyReader *reader, const QySgfCursor *cursor, Board *board)
{
    g_autofree char *text = text_of(cursor);
    const char *rest = qy_text_skip_space(text);
    if (qy_sgf_tag_of(cursor->name) != NULL) {
        if (*rest != '\0')
            qy_reader_tag(reader, qy_sgf_tag_of(cursor->name), text);
    } else if (is_named(cursor, QY_SGF_TAG)) {
        qy_reader_tag(reader, text, split_pair(text));
    } else if (is_named(cursor, "SZ")) {
        const int size = qy_text_number(&rest);
        board->size = board->height = MAX(size, 0);
        if (*rest++ == ':')
            board->height = qy_text_number(&rest);
    } else if (is_named(cursor, "RU")) {
        board->rule = qy_sgf_rule_of(text);
        if (!g_str_equal(text, qy_sgf_rule_text(board->rule)))
            qy_reader_tag(reader, QY_SGF_RULE_TAG, text);
    } else if (is_named(cursor, "RE")) {
        qy_reader_result(reader, qy_sgf_result_of(rest));
        if (!g_str_equal(text, qy_sgf_result_text(qy_sgf_result_of(rest))))
            qy_reader_tag(reader, QY_SGF_RESULT_TAG, text);
    }
}

/* The details may stand anywhere before the first branch, also after moves. */
static bool read_header(QyReader *reader)
{
    Board board = {0};
    QySgfCursor cursor = {.next = reader->start + 1, .end = reader->end};
    while (qy_sgf_next(&cursor) && cursor.kind != QY_SGF_OPEN)
        if (cursor.kind == QY_SGF_VALUE && strlen(cursor.name) == 2 && !cursor.unclosed)
            take_detail(reader, &cursor, &board);
    if (board.size != board.height)
        qy_reader_fail(reader, _("The board is %d by %d; only square boards can be opened."),
                       board.size, board.height);
    return qy_reader_start_gomoku(reader, board.size, board.rule);
}

/* ---- The tree ---- */

typedef struct {
    QyReader *reader;
    QySgfCursor cursor;
    QyNode node;
    int size;
    const char *node_start; /* its semicolon, until its move has been read */
    GArray *brackets;       /* of QyPart: the variations that are open */
    guint first_empty;      /* from this one on they have no move yet */
} Parser;

/* (-1, -1) if the two letters are no point. */
static QyPoint point_at(const Parser *parser, const char *letters)
{
    if (parser->cursor.value_end - letters < 2)
        return (QyPoint){-1, -1};
    const QyPoint point = {g_ascii_tolower(letters[0]) - 'a',
                           parser->size - 1 - (g_ascii_tolower(letters[1]) - 'a')};
    const bool on_board =
        point.x >= 0 && point.x < parser->size && point.y >= 0 && point.y < parser->size;
    return on_board ? point : (QyPoint){-1, -1};
}

static void lose_line(Parser *parser)
{
    parser->node = qy_reader_damage(parser->reader, parser->node, QY_DAMAGE_UNREADABLE,
                                    parser->cursor.value, parser->cursor.value_end);
}

/* Two stones of one colour in a row mean that the other side passed. */
static void play(Parser *parser, QySide side, QyMove move)
{
    QyReader *reader = parser->reader;
    qy_reader_set_first_mover(reader, side);
    if (parser->node != QY_NO_NODE && qy_record_side_to_move(reader->record, parser->node) != side)
        parser->node = qy_reader_play(reader, parser->node, QY_MOVE_PASS);
    parser->node = qy_reader_play(reader, parser->node, move);
    const char *start = parser->node_start != NULL ? parser->node_start : parser->cursor.start;
    qy_reader_part(reader, (QyPart){.kind = QY_PART_MOVE,
                                    .node = parser->node,
                                    .start = start,
                                    .end = parser->cursor.next});
    parser->node_start = NULL;
    if (parser->first_empty < parser->brackets->len)
        g_array_index(parser->brackets, QyPart, parser->brackets->len - 1).node = parser->node;
    parser->first_empty = parser->brackets->len;
}

/* Little Golem writes it as a move. */
static void take_resignation(const Parser *parser, QySide side)
{
    const QyRecord *record = parser->reader->record;
    if (qy_record_result(record) == QY_UNDECIDED && qy_record_on_main_line(record, parser->node))
        qy_reader_result(parser->reader, qy_win_for(qy_other_side(side)));
}

static void take_move(Parser *parser, QySide side)
{
    const char *value = MIN(qy_text_skip_space(parser->cursor.value), parser->cursor.value_end);
    const QyPoint point = point_at(parser, value);
    if (value == parser->cursor.value_end || qy_text_after(value, "pass]") != NULL ||
        (qy_text_after(value, "tt]") != NULL && parser->size <= LARGEST_SIZE_WITH_TT))
        play(parser, side, QY_MOVE_PASS);
    else if (point.x >= 0 && *qy_text_skip_space(value + 2) == ']')
        play(parser, side, qy_gomoku_move(point));
    else if (qy_text_after(value, "resign]") != NULL)
        take_resignation(parser, side);
    else if (qy_text_after(value, "swap]") == NULL)
        lose_line(parser);
}

/* A record has one set-up, so stones that are added later become moves. */
static void take_stones(Parser *parser, QyPiece stone)
{
    QyReader *reader = parser->reader;
    const char *value = parser->cursor.value;
    const QyPoint first = point_at(parser, value);
    const QyPoint last = first.x >= 0 && value[2] == ':' ? point_at(parser, value + 3) : first;
    const bool at_start = reader->moves == 0 && reader->forks->len == 0;
    if (value == parser->cursor.value_end)
        return;
    if (last.x < 0 || (!at_start && stone.kind == QY_EMPTY)) {
        lose_line(parser);
        return;
    }
    for (int y = MIN(first.y, last.y); y <= MAX(first.y, last.y); y++) {
        for (int x = MIN(first.x, last.x); x <= MAX(first.x, last.x); x++) {
            if (at_start)
                qy_position_put(reader->position, (QyPoint){x, y}, stone);
            else
                play(parser, stone.side, qy_gomoku_move((QyPoint){x, y}));
        }
    }
    if (at_start)
        qy_record_set_start(reader->record, reader->position);
}

static void take_text(Parser *parser)
{
    QyReader *reader = parser->reader;
    const QySgfCursor *cursor = &parser->cursor;
    if (parser->node == QY_NO_NODE)
        return;
    g_autofree char *text = text_of(cursor);
    const char *value = NULL;
    if (is_named(cursor, "C") || is_named(cursor, "GC")) {
        qy_reader_comment(reader, parser->node, text + (*cursor->value == '\b'));
    } else if (is_named(cursor, QY_SGF_ANNOTATION)) {
        if ((value = split_pair(text)) != NULL)
            qy_reader_annotate(reader, parser->node, text, value);
    } else if (cursor->name[0] != '\0' && !qy_sgf_is_understood(cursor->name)) {
        value = qy_record_annotation(reader->record, parser->node, cursor->name);
        if (value != NULL && strlen(value) > MAX_KEPT_BYTES)
            return;
        g_autofree char *values =
            value != NULL ? g_strconcat(value, QY_SGF_SEPARATOR, text, NULL) : g_strdup(text);
        qy_reader_annotate(reader, parser->node, cursor->name, values);
    }
}

static void note_property(const Parser *parser)
{
    const QySgfCursor *cursor = &parser->cursor;
    if (parser->reader->parsed == NULL || is_named(cursor, "B") || is_named(cursor, "W"))
        return;
    const bool detail = qy_sgf_tag_of(cursor->name) != NULL || is_named(cursor, "RU") ||
                        is_named(cursor, "RE") || is_named(cursor, QY_SGF_TAG);
    qy_reader_part(parser->reader,
                   (QyPart){detail ? QY_PART_TAG : QY_PART_NOTE, detail ? QY_ROOT : parser->node,
                            is_named(cursor, "GC") ? "C" : cursor->name, cursor->start,
                            cursor->next, cursor->value, cursor->value_end});
}

/* Returns whether the value gave the turn. */
static bool take_value(Parser *parser)
{
    const QySgfCursor *cursor = &parser->cursor;
    note_property(parser);
    if (is_named(cursor, "B") || is_named(cursor, "W")) {
        take_move(parser, is_named(cursor, "B") ? QY_FIRST : QY_SECOND);
    } else if (is_named(cursor, "AB") || is_named(cursor, "AW")) {
        take_stones(parser, (QyPiece){QY_STONE, is_named(cursor, "AB") ? QY_FIRST : QY_SECOND});
    } else if (is_named(cursor, "AE")) {
        take_stones(parser, (QyPiece){QY_EMPTY, QY_FIRST});
    } else if (is_named(cursor, "PL")) {
        const bool white = g_ascii_toupper(*cursor->value) == 'W' || *cursor->value == '2';
        qy_reader_set_first_mover(parser->reader, white ? QY_SECOND : QY_FIRST);
        return true;
    } else {
        take_text(parser);
    }
    return false;
}

static QySide side_by_count(const QyPosition *position)
{
    int lead = 0;
    for (int y = 0; y < qy_position_height(position); y++) {
        for (int x = 0; x < qy_position_width(position); x++) {
            const QyPiece stone = qy_position_piece(position, (QyPoint){x, y});
            lead += stone.kind == QY_EMPTY ? 0 : stone.side == QY_FIRST ? 1 : -1;
        }
    }
    return lead > 0 ? QY_SECOND : QY_FIRST;
}

/* A node's comment may precede its move, so the stones are read in a pass of their own. */
static bool take_node(Parser *parser)
{
    const QySgfCursor first = parser->cursor;
    bool turn_given = false;
    int moves = 0;
    for (QySgfCursor ahead = first; ahead.kind == QY_SGF_VALUE; qy_sgf_next(&ahead))
        moves += is_named(&ahead, "B") || is_named(&ahead, "W");
    for (int pass = moves == 1 ? 0 : 1; pass < 2; pass++) {
        for (parser->cursor = first;
             parser->cursor.kind == QY_SGF_VALUE && qy_reader_going(parser->reader);
             qy_sgf_next(&parser->cursor)) {
            const QySgfCursor *cursor = &parser->cursor;
            const bool places = is_named(cursor, "B") || is_named(cursor, "W") ||
                                is_named(cursor, "AB") || is_named(cursor, "AW") ||
                                is_named(cursor, "AE");
            if (!cursor->unclosed && (moves != 1 || places == (pass == 0)))
                turn_given |= take_value(parser);
        }
    }
    return turn_given;
}

static void open_bracket(Parser *parser)
{
    const QyPart part = {.kind = QY_PART_VARIATION, .start = parser->cursor.start};
    g_array_append_val(parser->reader->forks, parser->node);
    g_array_append_val(parser->brackets, part);
}

static void close_bracket(Parser *parser)
{
    GArray *forks = parser->reader->forks;
    QyPart part = g_array_index(parser->brackets, QyPart, forks->len - 1);
    part.value_end = parser->cursor.start;
    part.end = parser->cursor.next;
    qy_reader_part(parser->reader, part);
    parser->node = g_array_index(forks, QyNode, forks->len - 1);
    g_array_set_size(forks, forks->len - 1);
    g_array_set_size(parser->brackets, forks->len);
    parser->first_empty = MIN(parser->first_empty, forks->len);
}

void qy_sgf_read(QyReader *reader)
{
    if (!read_header(reader))
        return;
    g_autoptr(GArray) brackets = g_array_new(false, false, sizeof(QyPart));
    Parser parser = {.reader = reader,
                     .cursor = {.next = reader->start + 1, .end = reader->end},
                     .node = QY_ROOT,
                     .size = qy_position_width(reader->position),
                     .brackets = brackets};
    bool turn_given = false;
    qy_sgf_next(&parser.cursor);
    while (parser.cursor.kind != QY_SGF_END && qy_reader_going(reader)) {
        if (parser.cursor.kind == QY_SGF_VALUE) {
            turn_given |= take_node(&parser);
            continue;
        }
        parser.node_start = parser.cursor.kind == QY_SGF_NODE ? parser.cursor.start : NULL;
        if (parser.cursor.kind == QY_SGF_CLOSE && brackets->len == 0)
            break;
        if (parser.cursor.kind != QY_SGF_NODE)
            (parser.cursor.kind == QY_SGF_OPEN ? open_bracket : close_bracket)(&parser);
        qy_sgf_next(&parser.cursor);
    }
    const bool closed = parser.cursor.kind == QY_SGF_CLOSE;
    qy_reader_part(reader, (QyPart){QY_PART_FRAME, QY_ROOT, NULL, reader->start, parser.cursor.next,
                                    reader->start, closed ? parser.cursor.start : NULL});
    if (!turn_given && reader->moves == 0)
        qy_reader_set_first_mover(reader, side_by_count(reader->position));
    if (!closed)
        qy_reader_cut_off(reader, parser.node);
}
