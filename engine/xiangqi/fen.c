#include <stdio.h>
#include <string.h>

#include "xiangqi/position.h"

static const char START[] = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
static const char LETTERS[2][9] = {" KABNRCP", " kabnrcp"};
static const char WXF_LETTERS[2][9] = {" KAEHRCP", " kaehrcp"};

enum { MAX_COUNTER_DIGITS = 6 };

int xq_piece_of_letter(char letter)
{
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        for (QyKind kind = QY_GENERAL; kind <= QY_SOLDIER; kind++)
            if (letter == LETTERS[side][kind] || letter == WXF_LETTERS[side][kind])
                return piece_code(side, kind);
    return 0;
}

static const char *read_board(const char *text, XqBoard *board)
{
    for (int y = RANKS - 1; y >= 0; y--) {
        int x = 0;
        for (; x < FILES; text++) {
            if (*text >= '1' && *text <= '9')
                x += *text - '0';
            else if (xq_piece_of_letter(*text))
                board->cells[cell_at(x++, y)] = (uint8_t)xq_piece_of_letter(*text);
            else
                return NULL;
        }
        if (x > FILES || (y > 0 && *text++ != '/'))
            return NULL;
    }
    if (*text == '/' || (*text >= '0' && *text <= '9') || xq_piece_of_letter(*text))
        return NULL;
    return strncmp(text, "[]", 2) == 0 ? text + 2 : text;
}

/* Steps over the next field if it is at most that many of those characters and nothing else, so
 * that whatever follows a short FEN, such as "b2e2" or "1.", is left alone. */
static const char *take_field(const char **text, const char *characters, size_t longest)
{
    const char *field = *text + strspn(*text, " \t");
    const size_t length = strspn(field, characters);
    if (field == *text || length == 0 || length > longest || !strchr(" \t\r\n\"]", field[length]))
        return NULL;
    *text = field + length;
    return field;
}

static int take_counter(const char **text)
{
    int value = 0;
    const char *digit = take_field(text, "0123456789", MAX_COUNTER_DIGITS);
    for (; digit && digit < *text; digit++)
        value = value * 10 + *digit - '0';
    return value;
}

QyPosition *qy_position_new_fen(const char *text, const char **end)
{
    XqPosition *position = xq_position_new_empty();
    XqBoard *board = &position->board;
    text = read_board(text + strspn(text, " \t"), board);
    if (!text) {
        qy_position_free(&position->base);
        return NULL;
    }
    const char *side = take_field(&text, "wrbWRB", 1);
    board->side = side && (*side == 'b' || *side == 'B') ? QY_SECOND : QY_FIRST;
    position->earlier_plies = board->side == QY_SECOND;
    if (side) {
        take_field(&text, "-", 1);
        take_field(&text, "-", 1);
        board->lull.plies = board->lull.counted = take_counter(&text);
        position->earlier_plies += 2 * max_int(take_counter(&text) - 1, 0);
    }
    xq_board_rebuild(board);
    if (end)
        *end = text;
    return &position->base;
}

QyPosition *qy_position_new_xiangqi(void)
{
    return qy_position_new_fen(START, NULL);
}

const char *qy_xiangqi_fen(const QyPosition *position, char text[QY_FEN_SIZE])
{
    text[0] = '\0';
    if (position->game != QY_XIANGQI)
        return text;
    const XqPosition *game = as_xiangqi(position);
    size_t length = 0;
    for (int y = RANKS - 1; y >= 0; y--) {
        for (int x = 0; x < FILES; x++) {
            const int piece = game->board.cells[cell_at(x, y)];
            if (piece)
                text[length++] = LETTERS[side_of(piece)][kind_of(piece)];
            else if (x > 0 && text[length - 1] <= '8')
                text[length - 1]++;
            else
                text[length++] = '1';
        }
        text[length++] = y > 0 ? '/' : ' ';
    }
    snprintf(text + length, QY_FEN_SIZE - length, "%c - - %d %d",
             game->board.side == QY_FIRST ? 'w' : 'b', game->board.lull.counted,
             (game->earlier_plies + game->step_count) / 2 + 1);
    return text;
}
