/* Writing moves. */
#include "record/notation_private.h"

#include <stdlib.h>

#include "base/autoptr.h"

static const char *const notation_ids[] = {"chinese", "wxf", "iccs", "traditional"};

const char *qy_notation_id(QyNotation notation)
{
    return notation_ids[notation];
}

bool qy_notation_from_id(const char *id, QyNotation *notation)
{
    for (size_t i = 0; id != NULL && i < G_N_ELEMENTS(notation_ids); i++) {
        if (g_ascii_strcasecmp(id, notation_ids[i]) == 0) {
            *notation = (QyNotation)i;
            return true;
        }
    }
    return false;
}

/* The like pieces on a file, and how many of them stand no further back than the rank. */
static int count_on_file(const QyPosition *position, QyPiece piece, int x, int rank, int *ahead)
{
    int count = 0;
    *ahead = 0;
    for (int y = 0; y < RANKS; y++) {
        const QyPiece other = qy_position_piece(position, (QyPoint){x, y});
        if (other.kind != piece.kind || other.side != piece.side)
            continue;
        count++;
        *ahead += (y - rank) * forward_step(piece.side) >= 0;
    }
    return count;
}

QyStacking qy_notation_stacking(const QyPosition *position, QyPoint point)
{
    const QyPiece piece = qy_position_piece(position, point);
    QyStacking stacking = {0};
    stacking.stacked = count_on_file(position, piece, point.x, point.y, &stacking.place);
    if (stacking.stacked < 2)
        return stacking;

    stacking.running_place = stacking.place;
    for (int x = 0; x < FILES; x++) {
        int ahead = 0;
        const int count = count_on_file(position, piece, x, 0, &ahead);
        if (count < 2)
            continue;
        stacking.stacked_files++;
        if (file_number(piece.side, x) < file_number(piece.side, point.x))
            stacking.running_place += count;
    }
    return stacking;
}

/* The parts that both notations share. */
typedef struct {
    QyPiece piece;
    QyStacking stacking;
    int file;
    int direction; /* 0 back, 1 sideways, 2 forward */
    int number;
} Parts;

static Parts take_apart(const QyPosition *position, QyMove move)
{
    const QyPoint from = qy_move_from(QY_XIANGQI, move);
    const QyPoint to = qy_move_to(QY_XIANGQI, move);
    Parts parts = {.piece = qy_position_piece(position, from)};
    const QyKind kind = parts.piece.kind;
    const QySide side = parts.piece.side;
    const int advance = (to.y - from.y) * forward_step(side);
    parts.file = file_number(side, from.x);
    parts.direction = 1 + (advance > 0) - (advance < 0);
    parts.number = advance == 0 || moves_aslant(kind) ? file_number(side, to.x) : abs(advance);
    /* Only the rear advisor or elephant can advance, and only the front one retreat. */
    if (kind != QY_ADVISOR && kind != QY_ELEPHANT)
        parts.stacking = qy_notation_stacking(position, from);
    return parts;
}

static void write_chinese(const Parts *parts, bool traditional, char text[QY_NOTATION_SIZE])
{
    static const char *const numerals[2][10] = {
        {"", "一", "二", "三", "四", "五", "六", "七", "八", "九"},
        {"", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};
    static const char *const names[2][2][8] = {{{"", "帅", "仕", "相", "马", "车", "炮", "兵"},
                                                {"", "将", "士", "象", "马", "车", "炮", "卒"}},
                                               {{"", "帥", "仕", "相", "馬", "車", "炮", "兵"},
                                                {"", "將", "士", "象", "馬", "車", "炮", "卒"}}};
    static const char *const directions[2][3] = {{"退", "平", "进"}, {"退", "平", "進"}};

    const QySide side = parts->piece.side;
    const QyStacking *stacking = &parts->stacking;
    const char *first = names[traditional][side][parts->piece.kind];
    const char *second = numerals[side][parts->file];
    if (stacking->stacked >= 2) {
        second = first;
        if (stacking->stacked > 3 || stacking->stacked_files > 1)
            first = numerals[QY_FIRST][stacking->running_place];
        else if (stacking->place == stacking->stacked)
            first = traditional ? "後" : "后";
        else
            first = stacking->place == 1 ? "前" : "中";
    }
    g_snprintf(text, QY_NOTATION_SIZE, "%s%s%s%s", first, second,
               directions[traditional][parts->direction], numerals[side][parts->number]);
}

static void write_wxf(const Parts *parts, char text[QY_NOTATION_SIZE])
{
    const QyStacking *stacking = &parts->stacking;
    char first = " KAEHRCP"[parts->piece.kind];
    char second = (char)('0' + parts->file);
    if (stacking->stacked > 2 || stacking->stacked_files > 1) {
        first = (char)('0' + stacking->place);
    } else if (stacking->stacked == 2) {
        second = first;
        first = stacking->place == 1 ? '+' : '-';
    }
    const char direction = "-=+"[parts->direction];
    g_snprintf(text, QY_NOTATION_SIZE, "%c%c%c%d", first, second, direction, parts->number);
}

const char *qy_notation_write(const QyPosition *position, QyMove move, QyNotation notation,
                              char text[QY_NOTATION_SIZE])
{
    const QyGame game = qy_position_game(position);
    if (game == QY_GOMOKU || notation == QY_NOTATION_ICCS)
        return qy_move_text(game, move, text);

    const Parts parts = take_apart(position, move);
    /* A diagram may hold more pieces than there are words for. */
    if (parts.piece.kind == QY_EMPTY || parts.stacking.running_place > FILES)
        return qy_move_text(game, move, text);
    if (notation == QY_NOTATION_WXF)
        write_wxf(&parts, text);
    else
        write_chinese(&parts, notation == QY_NOTATION_TRADITIONAL, text);
    return text;
}

char *qy_notation_write_line(const QyPosition *position, const QyMove *moves, int count,
                             QyNotation notation)
{
    g_autoptr(QyPosition) board = qy_position_copy(position);
    GString *line = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        char text[QY_NOTATION_SIZE];
        qy_notation_write(board, moves[i], notation, text);
        if (!qy_position_play(board, moves[i]))
            break;
        if (i > 0)
            g_string_append_c(line, ' ');
        g_string_append(line, text);
    }
    return g_string_free(line, false);
}
