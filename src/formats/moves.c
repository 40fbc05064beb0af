/* Gomoku move strings: a game to a line, or one game over many lines. */
#include "formats/moves.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/patch.h"
#include "formats/stones.h"
#include "formats/text.h"

enum { USUAL_SIZE = 15, WHOLE_GAME_MOVES = 3 };

typedef enum { ITEM_END, ITEM_MOVE, ITEM_WORD } ItemKind;

typedef struct {
    ItemKind kind;
    const char *start, *end;
    QyMove move; /* QY_MOVE_NONE for a point that is on no board */
} Item;

static const char *skip_separators(const char *p, const char *end)
{
    static const char *const words[] = {"黑胜", "黑勝", "白胜",  "白勝",  "和棋",
                                        "黑",   "白",   "black", "white", "swap"};
    while (p < end) {
        const char *after = NULL;
        const bool word = (uint8_t)*p >= 0x80 || (g_ascii_isalpha(*p) && g_ascii_isalpha(p[1]));
        for (size_t i = 0; word && after == NULL && i < G_N_ELEMENTS(words); i++)
            after = qy_text_after(p, words[i]);
        if (after == NULL && (g_unichar_isalpha(qy_text_peek(p)) || qy_text_peek(p) == 0xFFFD))
            break;
        p = after != NULL ? after : g_utf8_next_char(p);
    }
    return p;
}

static Item next_item(const char *p, const char *end)
{
    Item item = {.start = skip_separators(p, end)};
    if (item.start >= end)
        return (Item){ITEM_END, end, end, QY_MOVE_NONE};
    if ((item.end = qy_text_after(item.start, "pass")) != NULL)
        return (Item){ITEM_MOVE, item.start, item.end, QY_MOVE_PASS};
    const gunichar column = g_unichar_tolower(qy_text_peek(item.start)) - 'a';
    item.end = g_utf8_next_char(item.start);
    const int row = column < 26 ? qy_text_number(&item.end) : -1;
    item.kind = row > 0 && row < 100 ? ITEM_MOVE : ITEM_WORD;
    item.move = qy_gomoku_move((QyPoint){(int)MIN(column, 26), row - 1});
    while (item.kind == ITEM_WORD && item.end < end && g_unichar_isalnum(qy_text_peek(item.end)))
        item.end = g_utf8_next_char(item.end);
    return item;
}

/* The moves in a link, as in playok.com/p/?g=gm+h8i9j10#3: the longest word made of nothing else.
 */
static bool find_linked_moves(const char **line, const char **end)
{
    if (!qy_text_after(*line, "http://") && !qy_text_after(*line, "https://") &&
        !qy_text_after(*line, "www."))
        return false;
    const char *best = *end, *best_end = *end;
    for (const char *word = *line; word < *end; word++) {
        const char *p = word;
        while (p[0] >= 'a' && p[0] <= 'z' && p[1] >= '1' && p[1] <= '9')
            p += 2 + g_ascii_isdigit(p[2]);
        const bool parted =
            strchr("+=#/", word[-(word > *line)]) != NULL || (word - *line > 3 && word[-3] == '%');
        if (parted && !g_ascii_isalnum(*p) && p - word > MAX(best_end - best, 3)) {
            best = word;
            best_end = p;
        }
        word = MAX(word, p - 1);
    }
    *line = best;
    *end = best_end;
    return true;
}

typedef struct {
    int moves; /* before any other word */
    bool pure, compact;
    QyMove first;
} Shape;

static Shape shape_of(const char *line, const char *end)
{
    Shape shape = {.compact = true};
    Item item = next_item(line, end);
    shape.first = item.move;
    for (; item.kind == ITEM_MOVE && shape.moves < QY_MAX_MOVES; shape.moves++) {
        const char *previous_end = item.end;
        item = next_item(previous_end, end);
        shape.compact &= item.kind != ITEM_MOVE || item.start == previous_end;
    }
    shape.pure = item.kind != ITEM_WORD;
    return shape;
}

static bool holds_moves(Shape shape)
{
    return shape.moves >= (shape.pure ? 1 : 2);
}

bool qy_moves_begin_line(const char *line)
{
    const char *end = qy_text_line_end(line);
    if (find_linked_moves(&line, &end))
        return line < end;
    const Item first = next_item(line, end);
    /* C2=5 and H2+3 are xiangqi. */
    const gunichar sign = qy_text_peek(first.end);
    const bool wxf = sign != 0 && sign < 0x80 && strchr("=+-.", (int)sign) != NULL &&
                     g_unichar_isdigit(qy_text_peek(g_utf8_next_char(first.end)));
    /* So is 3k5/9/R8, the start of a FEN. */
    const bool fen =
        sign == '/' || (first.start > line && first.start[-1] > '1' && first.start[-1] <= '9');
    return !wxf && !fen && first.move != QY_MOVE_NONE && holds_moves(shape_of(line, end));
}

typedef struct {
    const char *start, *end;
    QyMove first;
    bool one_line;
    uint32_t taken[QY_GOMOKU_MAX_SIZE];
} Game;

/* Marks the line's points, and returns whether any was marked before this line. */
static bool mark_points(Game *game, const char *line, const char *end)
{
    const Game before = *game;
    bool repeats = false;
    for (Item item = next_item(line, end); item.kind == ITEM_MOVE;
         item = next_item(item.end, end)) {
        const QyPoint point = qy_move_to(QY_GOMOKU, item.move);
        if (point.x < 0)
            continue;
        repeats |= (before.taken[point.y] >> point.x & 1) != 0;
        game->taken[point.y] |= 1U << point.x;
    }
    return repeats;
}

/* A line goes on with the game above it unless it is plainly a game of its own. */
void qy_moves_list(QyListing *listing)
{
    Game game = {0};
    for (const char *line = listing->data; *line != '\0';) {
        const char *end = qy_text_line_end(line);
        const char *next = qy_text_skip_space(end);
        const bool linked = find_linked_moves(&line, &end);
        const Shape shape = shape_of(line, end);
        if (game.start != NULL || linked ? holds_moves(shape) : qy_moves_begin_line(line)) {
            const bool long_line = shape.moves >= WHOLE_GAME_MOVES;
            const bool one_line = linked || (shape.compact && long_line) ||
                                  memchr(line, '"', (size_t)(end - line)) != NULL;
            const bool repeats = mark_points(&game, line, end);
            if (game.start == NULL || one_line || game.one_line || (repeats && long_line) ||
                (shape.first == game.first && shape.first != QY_MOVE_PASS)) {
                if (game.start != NULL && !qy_listing_add(listing, game.start, game.end))
                    return;
                game = (Game){.start = line, .first = shape.first, .one_line = one_line};
                mark_points(&game, line, end);
            }
            game.end = end;
        }
        line = next;
    }
    if (game.start != NULL)
        qy_listing_add(listing, game.start, game.end);
}

void qy_moves_play(QyReader *reader, const char *text, const char *end)
{
    QyNode node = QY_ROOT;
    for (Item item = next_item(text, end); item.kind != ITEM_END && qy_reader_going(reader);
         item = next_item(item.end, end)) {
        if (item.kind == ITEM_MOVE && item.move != QY_MOVE_NONE)
            node = qy_reader_play(reader, node, item.move);
        else
            node = qy_reader_damage(reader, node, QY_DAMAGE_UNREADABLE, item.start, item.end);
        qy_reader_part(
            reader,
            (QyPart){.kind = QY_PART_MOVE, .node = node, .start = item.start, .end = item.end});
    }
}

static int size_needed(const char *text, const char *end)
{
    int size = USUAL_SIZE;
    for (Item item = next_item(text, end); item.kind == ITEM_MOVE;
         item = next_item(item.end, end)) {
        const QyPoint point = qy_move_to(QY_GOMOKU, item.move);
        size = MAX(size, MAX(point.x, point.y) + 1);
    }
    /* Nobody plays on 16 to 18 lines. */
    return size > USUAL_SIZE ? MAX(size, 19) : size;
}

void qy_moves_read(QyReader *reader)
{
    if (reader->purpose == QY_READER_LISTS) {
        g_autofree char *opening =
            qy_text_trimmed(next_item(reader->start, reader->end).start,
                            MIN(reader->end, qy_text_line_end(reader->start)));
        g_autofree char *title = g_utf8_substring(opening, 0, MIN(g_utf8_strlen(opening, -1), 24));
        qy_reader_tag(reader, "Title", g_strchomp(g_strdelimit(title, "\",]", ' ')));
        return;
    }
    const int size =
        reader->collection->options.size != 0 ? 0 : size_needed(reader->start, reader->end);
    if (qy_reader_start_gomoku(reader, size, QY_FREESTYLE))
        qy_moves_play(reader, reader->start, reader->end);
}

static void append_moves(GString *out, const GArray *moves, const char *separator)
{
    for (guint i = 0; i < moves->len; i++) {
        char text[QY_MOVE_TEXT_SIZE];
        g_string_append(out, qy_move_text(QY_GOMOKU, g_array_index(moves, QyMove, i), text));
        g_string_append(out, i + 1 < moves->len ? separator : "\n");
    }
}

void qy_moves_write(QyWriter *writer)
{
    g_autoptr(GArray) moves = qy_stones_of_game(writer->record);
    if (moves->len == 0) {
        writer->refusal = _("it has no moves");
        return;
    }
    append_moves(writer->out, moves, "");
    /* h2e2 would be taken for xiangqi. */
    if (qy_recognise_text(writer->out->str, &(QyLoadOptions){0}) != QY_FORMAT_MOVES)
        append_moves(g_string_truncate(writer->out, 0), moves, ",");
}

/* With what parts the file's first two moves, unless that holds a number. */
static void write_patched(QyPatch *patch, QyNode node, GString *out)
{
    const QyPart *first = qy_parsed_next(patch->old, QY_ROOT + 1, QY_PART_MOVE, NULL);
    const QyPart *second = qy_parsed_next(patch->old, QY_ROOT + 2, QY_PART_MOVE, NULL);
    if (second != NULL && first->end + strspn(first->end, " ,\n") == second->start)
        g_string_append_len(out, first->end, second->start - first->end);
    else if (second != NULL)
        g_string_append_c(out, ' ');
    char text[QY_MOVE_TEXT_SIZE];
    qy_move_text(QY_GOMOKU, qy_record_move(patch->record, node), text);
    if (g_ascii_isupper(*first->start))
        *text = g_ascii_toupper(*text);
    g_string_append(out, text);
}

void qy_moves_patch(QyPatch *patch)
{
    qy_patch_main_line(patch, write_patched);
}
