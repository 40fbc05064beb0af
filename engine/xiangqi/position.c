/* Xiangqi as a GameRules table, and the public calls that only it has. */
#include "xiangqi/position.h"

#include <string.h>

#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"
#include "xiangqi/repetition.h"

enum { SPARE_STEPS = 32, MAX_ATTACKERS = 16, RULED_OCCURRENCE = 3 };

static const XqBoard *board_of(const QyPosition *position)
{
    return &as_xiangqi(position)->board;
}

XqPosition *xq_position_new_empty(void)
{
    XqPosition *position = qy_allocate(sizeof *position);
    position->base = (QyPosition){.game = QY_XIANGQI, .width = FILES, .height = RANKS};
    xq_board_clear(&position->board);
    return position;
}

/* Gives the position an array of its own; the old one is the caller's to release. */
static void copy_steps(XqPosition *position, int capacity)
{
    XqStep *steps = qy_allocate((size_t)capacity * sizeof *steps);
    if (position->step_count)
        memcpy(steps, position->steps, (size_t)position->step_count * sizeof *steps);
    position->steps = steps;
    position->step_capacity = capacity;
}

static QyPosition *copy(const QyPosition *position)
{
    XqPosition *twin = qy_allocate(sizeof *twin);
    *twin = *as_xiangqi(position);
    copy_steps(twin, twin->step_count + SPARE_STEPS);
    return &twin->base;
}

static void destroy(QyPosition *position)
{
    qy_release(as_xiangqi(position)->steps);
    qy_release(position);
}

static QySide side_to_move(const QyPosition *position)
{
    return board_of(position)->side;
}

static QyPiece piece_at(const QyPosition *position, QyPoint point)
{
    const int piece = board_of(position)->cells[cell_at(point.x, point.y)];
    return (QyPiece){kind_of(piece), side_of(piece)};
}

static uint64_t key(const QyPosition *position)
{
    return board_of(position)->key;
}

static int plies(const QyPosition *position)
{
    return as_xiangqi(position)->step_count;
}

static QyMove move_at(const QyPosition *position, int index)
{
    return as_xiangqi(position)->steps[index].move;
}

static void set_side(QyPosition *base, QySide side)
{
    XqPosition *position = (XqPosition *)base;
    position->board.side = side;
    position->board.lull = (Lull){0};
    position->step_count = 0;
    position->earlier_plies = side == QY_SECOND;
    xq_board_rebuild(&position->board);
}

static void put(QyPosition *position, QyPoint point, QyPiece piece)
{
    XqBoard *board = &((XqPosition *)position)->board;
    board->cells[cell_at(point.x, point.y)] =
        (uint8_t)(piece.kind == QY_EMPTY ? 0 : piece_code(piece.side, piece.kind));
    set_side(position, board->side);
}

static QyProblem problem(const QyPosition *position)
{
    static const int at_start[QY_STONE] = {0, 1, 2, 2, 2, 2, 2, 5};
    const XqBoard *board = board_of(position);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        if (board->general[side] == NO_CELL)
            return (QyProblem){QY_PROBLEM_NO_GENERAL, {QY_GENERAL, side}, {-1, -1}};
    for (int cell = 0; cell < CELLS; cell++) {
        const QyPiece piece = {kind_of(board->cells[cell]), side_of(board->cells[cell])};
        if (piece.kind == QY_EMPTY)
            continue;
        if (!xq_can_stand(piece.side, piece.kind, cell))
            return (QyProblem){QY_PROBLEM_UNREACHABLE, piece, point_of(cell)};
        if (board->counts[board->cells[cell]] > at_start[piece.kind])
            return (QyProblem){QY_PROBLEM_TOO_MANY, piece, point_of(cell)};
    }
    const QySide idle = qy_other_side(board->side);
    if (!xq_general_attacked(board, idle))
        return (QyProblem){QY_PROBLEM_NONE, {QY_EMPTY, QY_FIRST}, {-1, -1}};
    return (QyProblem){xq_generals_face(board) ? QY_PROBLEM_GENERALS_FACE
                                               : QY_PROBLEM_IDLE_SIDE_IN_CHECK,
                       {QY_GENERAL, idle},
                       point_of(board->general[idle])};
}

/* Everything but the safety of the mover's general. */
static QyRefusal piece_refusal(const XqBoard *board, QyMove move)
{
    const int piece = board->cells[move_from(move)];
    if (!piece || !board->alive[board->side])
        return QY_REFUSED_NO_PIECE;
    if (side_of(piece) != board->side)
        return QY_REFUSED_OPPONENTS_PIECE;
    const QyRefusal refusal = xq_path_refusal(board, move_from(move), move_to(move));
    if (refusal == QY_ALLOWED && kind_of(board->cells[move_to(move)]) == QY_GENERAL)
        return QY_REFUSED_POINT_TAKEN;
    return refusal;
}

static QyRefusal refusal(const QyPosition *position, QyMove move)
{
    XqBoard board = *board_of(position);
    const QyRefusal found = piece_refusal(&board, move);
    if (found != QY_ALLOWED || xq_is_legal(&board, move))
        return found;
    XqStep step;
    xq_make(&board, move, &step);
    if (xq_generals_face(&board))
        return QY_REFUSED_GENERALS_FACE;
    return step.in_check ? QY_REFUSED_STAYS_IN_CHECK : QY_REFUSED_EXPOSES_GENERAL;
}

static int legal_moves(const QyPosition *position, QyMove *moves)
{
    XqBoard board = *board_of(position);
    return xq_generate_legal(&board, moves);
}

static bool play(QyPosition *base, QyMove move)
{
    XqPosition *position = (XqPosition *)base;
    if (piece_refusal(&position->board, move) != QY_ALLOWED || !xq_is_legal(&position->board, move))
        return false;
    if (position->step_count == position->step_capacity) {
        XqStep *outgrown = position->steps;
        copy_steps(position, 2 * position->step_count + SPARE_STEPS);
        qy_release(outgrown);
    }
    xq_make(&position->board, move, &position->steps[position->step_count++]);
    return true;
}

static void undo(QyPosition *base)
{
    XqPosition *position = (XqPosition *)base;
    xq_unmake(&position->board, &position->steps[--position->step_count]);
}

/* The judgement if the position has now occurred at least that often. */
static QyRuling repetition_ruling(const XqPosition *position, int occurrences)
{
    int back = 0;
    for (int seen = 1; seen < occurrences; seen++) {
        back = xq_earlier_occurrence(&position->board, position->steps, position->step_count, back);
        if (!back)
            return (QyRuling){QY_UNDECIDED, QY_REASON_NONE};
    }
    return xq_judge_cycle(&position->board, position->steps, position->step_count, back);
}

static QyRuling ruling_at(const QyPosition *position, int occurrences)
{
    const XqBoard *board = board_of(position);
    const QyRuling undecided = {QY_UNDECIDED, QY_REASON_NONE};
    if (!board->general[QY_FIRST] || !board->general[QY_SECOND] || !board->alive[board->side])
        return undecided;
    QyMove moves[QY_MAX_MOVES];
    if (legal_moves(position, moves) == 0)
        return (QyRuling){qy_win_for(qy_other_side(board->side)),
                          board->in_check ? QY_REASON_CHECKMATE : QY_REASON_STALEMATE};
    const QyRuling repeated = repetition_ruling(as_xiangqi(position), occurrences);
    if (repeated.outcome != QY_UNDECIDED)
        return repeated;
    if (board->lull.counted >= QUIET_PLY_LIMIT)
        return (QyRuling){QY_DRAWN, QY_REASON_MOVE_LIMIT};
    if (!has_attackers(board, QY_FIRST) && !has_attackers(board, QY_SECOND))
        return (QyRuling){QY_DRAWN, QY_REASON_MATERIAL};
    return undecided;
}

static QyRuling ruling(const QyPosition *position)
{
    return ruling_at(position, RULED_OCCURRENCE);
}

static uint64_t perft(QyPosition *position, int depth)
{
    return xq_perft(&((XqPosition *)position)->board, depth);
}

static QyPoint origin(QyMove move)
{
    return point_of(move_from(move));
}

static QyPoint destination(QyMove move)
{
    return point_of(move_to(move));
}

static void move_text(QyMove move, char *text)
{
    const QyPoint points[2] = {origin(move), destination(move)};
    for (int i = 0; i < 2; i++) {
        *text++ = (char)('a' + points[i].x);
        *text++ = (char)('0' + points[i].y);
    }
    *text = '\0';
}

static bool parse_point(const char *text, QyPoint *point)
{
    point->x = (text[0] | ('a' - 'A')) - 'a';
    if (point->x < 0 || point->x >= FILES)
        return false;
    point->y = text[1] - '0';
    return is_board_point(*point);
}

static QyMove move_parse(const char *text, const char **end)
{
    QyPoint from, to;
    if (!parse_point(text, &from))
        return QY_MOVE_NONE;
    text += text[2] == '-' ? 3 : 2;
    if (!parse_point(text, &to))
        return QY_MOVE_NONE;
    *end = text + 2;
    return qy_xiangqi_move(from, to);
}

const GameRules xiangqi_rules = {
    .copy = copy,
    .destroy = destroy,
    .side = side_to_move,
    .piece = piece_at,
    .key = key,
    .plies = plies,
    .move_at = move_at,
    .put = put,
    .set_side = set_side,
    .problem = problem,
    .refusal = refusal,
    .moves = legal_moves,
    .play = play,
    .undo = undo,
    .ruling = ruling,
    .perft = perft,
    .move_from = origin,
    .move_to = destination,
    .move_text = move_text,
    .move_parse = move_parse,
};

QyMove qy_xiangqi_move(QyPoint from, QyPoint to)
{
    if (!is_board_point(from) || !is_board_point(to))
        return QY_MOVE_NONE;
    return make_move(cell_at(from.x, from.y), cell_at(to.x, to.y));
}

bool qy_xiangqi_in_check(const QyPosition *position)
{
    return position->game == QY_XIANGQI && board_of(position)->in_check;
}

int qy_xiangqi_attackers(const QyPosition *position, QyPoint point, QySide side,
                         QyPoint attackers[16])
{
    if (position->game != QY_XIANGQI || !is_board_point(point))
        return 0;
    const XqBoard *board = board_of(position);
    int count = 0;
    for (uint32_t slots = board->alive[side]; slots && count < MAX_ATTACKERS;) {
        const int cell = board->cell_of[side][take_lowest_bit(&slots)];
        if (xq_bears_on(board, cell, cell_at(point.x, point.y)))
            attackers[count++] = point_of(cell);
    }
    return count;
}

QyRuling qy_xiangqi_looming_ruling(const QyPosition *position)
{
    if (position->game != QY_XIANGQI)
        return (QyRuling){QY_UNDECIDED, QY_REASON_NONE};
    return repetition_ruling(as_xiangqi(position), RULED_OCCURRENCE - 1);
}

QyRuling qy_position_ruling_over_the_board(const QyPosition *position)
{
    return position->game == QY_XIANGQI ? ruling_at(position, RULED_OCCURRENCE + 1)
                                        : qy_position_ruling(position);
}
