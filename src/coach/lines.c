#include "coach/lines.h"

enum { MAX_EXCHANGE_PLIES = 6, BEYOND_ALL_MATERIAL = 20000 };

void qy_line_add(QyLine *line, QyMove move)
{
    if (line->length < QY_MAX_LINE)
        line->moves[line->length++] = move;
}

void qy_line_join(QyLine *line, const QyLine *rest)
{
    for (int i = 0; i < rest->length; i++)
        qy_line_add(line, rest->moves[i]);
}

QyLine qy_line_part(const QyLine *line, int first, int end)
{
    QyLine part = {0};
    for (int i = first; i < MIN(end, line->length); i++)
        qy_line_add(&part, line->moves[i]);
    return part;
}

/* A score one ply earlier (+1) or later (-1), for the other side. */
static int shift_score(int score, int plies)
{
    if (ABS(score) >= QY_SCORE_DECISIVE)
        score -= score > 0 ? plies : -plies;
    return -score;
}

QyLine qy_line_reply(const QyLine *line)
{
    QyLine reply = qy_line_part(line, 1, line->length);
    reply.score = shift_score(line->score, -1);
    return reply;
}

QyLine qy_line_through(QyMove move, const QyLine *reply)
{
    QyLine line = {.score = shift_score(reply->score, 1), .length = 1, .moves = {move}};
    qy_line_join(&line, reply);
    return line;
}

QyPosition *qy_position_after(const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_copy(position);
    return qy_position_play(after, move) ? g_steal_pointer(&after) : NULL;
}

QyPosition *qy_position_along(const QyPosition *position, const QyLine *line, int plies)
{
    g_autoptr(QyPosition) after = qy_position_copy(position);
    for (int i = 0; i < MIN(plies, line->length); i++)
        if (!qy_position_play(after, line->moves[i]))
            return NULL;
    return g_steal_pointer(&after);
}

QyPosition *qy_position_passed(const QyPosition *position)
{
    QyPosition *passed = qy_position_copy(position);
    qy_position_set_side(passed, qy_other_side(qy_position_side(position)));
    return passed;
}

uint64_t qy_position_identity(const QyPosition *position)
{
    return qy_position_key(position) ^
           ((uint64_t)qy_position_width(position) << 16 |
            (uint64_t)qy_position_rule(position) << 8 | qy_position_game(position));
}

bool qy_position_is_over(const QyPosition *position)
{
    return qy_position_ruling(position).outcome != QY_UNDECIDED;
}

bool qy_line_ends_in_win(const QyPosition *position, const QyLine *line)
{
    g_autoptr(QyPosition) end = qy_position_along(position, line, line->length);
    return end && qy_position_ruling(end).outcome == qy_win_for(qy_position_side(position));
}

QyReason qy_line_ends_in_perpetual(const QyPosition *position, const QyLine *line)
{
    if (!qy_line_ends_in_win(position, line))
        return QY_REASON_NONE;
    g_autoptr(QyPosition) end = qy_position_along(position, line, line->length);
    const QyReason reason = qy_position_ruling(end).reason;
    return reason == QY_REASON_PERPETUAL_CHECK || reason == QY_REASON_PERPETUAL_CHASE
               ? reason
               : QY_REASON_NONE;
}

char *qy_line_to_text(QyGame game, const QyLine *line)
{
    GString *text = g_string_new(NULL);
    char move[QY_MOVE_TEXT_SIZE];
    for (int i = 0; i < line->length; i++)
        g_string_append_printf(text, "%s%s", i ? "," : "",
                               qy_move_text(game, line->moves[i], move));
    return g_string_free(text, FALSE);
}

bool qy_line_from_text(const QyPosition *position, const char *text, QyLine *line)
{
    g_autoptr(QyPosition) walk = qy_position_copy(position);
    *line = (QyLine){0};
    while (*text) {
        const QyMove move = qy_move_parse(qy_position_game(walk), text, &text);
        if (move == QY_MOVE_NONE || line->length == QY_MAX_LINE || !qy_position_play(walk, move))
            return false;
        qy_line_add(line, move);
        text += *text == ',';
    }
    return true;
}

int qy_pieces_on_board(const QyPosition *position)
{
    const int width = qy_position_width(position);
    int pieces = 0;
    for (int i = 0; i < width * qy_position_height(position); i++)
        pieces += qy_position_piece(position, (QyPoint){i % width, i / width}).kind != QY_EMPTY;
    return pieces;
}

int qy_piece_worth(QyKind kind)
{
    static const int worth[QY_STONE + 1] = {
        [QY_ADVISOR] = QY_GUARD_WORTH,   [QY_ELEPHANT] = QY_GUARD_WORTH,
        [QY_HORSE] = QY_HORSE_WORTH,     [QY_CANNON] = QY_HORSE_WORTH,
        [QY_CHARIOT] = QY_CHARIOT_WORTH, [QY_SOLDIER] = QY_SOLDIER_WORTH};
    return worth[kind];
}

int qy_material_lead(const QyPosition *position, QySide side)
{
    int lead = 0;
    for (int y = 0; y < qy_position_height(position); y++)
        for (int x = 0; x < qy_position_width(position); x++) {
            const QyPiece piece = qy_position_piece(position, (QyPoint){x, y});
            lead += piece.side == side ? qy_piece_worth(piece.kind) : -qy_piece_worth(piece.kind);
        }
    return lead;
}

static int worth_taken(const QyPosition *position, QyMove move)
{
    return qy_piece_worth(qy_position_piece(position, qy_move_to(QY_XIANGQI, move)).kind);
}

/* Removes the richest capture from the list and returns it. */
static QyMove take_richest(const QyPosition *position, QyMove *moves, int *count)
{
    int richest = 0;
    for (int i = 1; i < *count; i++)
        if (worth_taken(position, moves[i]) > worth_taken(position, moves[richest]))
            richest = i;
    const QyMove move = moves[richest];
    moves[richest] = moves[--*count];
    return move;
}

/* Alpha-beta over captures alone; lead is the mover's, and never less than floor is returned. */
static int exchange(QyPosition *position, int lead, int floor, int ceiling, int plies,
                    QyLine *captures)
{
    captures->length = 0;
    floor = MAX(floor, lead);
    if (plies == 0 || floor >= ceiling)
        return floor;
    QyMove moves[QY_MAX_MOVES];
    int count = qy_position_moves(position, moves);
    while (count > 0 && floor < ceiling) {
        const QyMove move = take_richest(position, moves, &count);
        const int gained = lead + worth_taken(position, move);
        if (gained <= floor)
            break;
        QyLine rest;
        qy_position_play(position, move);
        const int value = -exchange(position, -gained, -ceiling, -floor, plies - 1, &rest);
        qy_position_undo(position);
        if (value > floor) {
            floor = value;
            captures->length = 0;
            qy_line_add(captures, move);
            qy_line_join(captures, &rest);
        }
    }
    return floor;
}

int qy_settled_lead(const QyPosition *position, QySide side, QyLine *captures)
{
    g_autoptr(QyPosition) walk = qy_position_copy(position);
    const QySide mover = qy_position_side(position);
    QyLine unwanted;
    const int lead =
        exchange(walk, qy_material_lead(walk, mover), -BEYOND_ALL_MATERIAL, BEYOND_ALL_MATERIAL,
                 MAX_EXCHANGE_PLIES, captures ? captures : &unwanted);
    return side == mover ? lead : -lead;
}
