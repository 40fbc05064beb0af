#include "gomoku/position.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

typedef struct {
    int cell;
    int step; /* 0 if there is no row */
} Row;

static GomokuPosition *as_mutable(QyPosition *position)
{
    return (GomokuPosition *)position;
}

static bool is_within(QyPoint point, int size)
{
    return point.x >= 0 && point.x < size && point.y >= 0 && point.y < size;
}

QyMove qy_gomoku_move(QyPoint point)
{
    return is_within(point, QY_GOMOKU_MAX_SIZE) ? (QyMove)cell_at(point.x, point.y) : QY_MOVE_NONE;
}

static QyPoint move_point(QyMove move)
{
    const QyPoint point = cell_point(move);
    return is_within(point, QY_GOMOKU_MAX_SIZE) ? point : (QyPoint){-1, -1};
}

static void move_text(QyMove move, char *text)
{
    const QyPoint point = move_point(move);
    if (point.x >= 0)
        snprintf(text, QY_MOVE_TEXT_SIZE, "%c%d", 'a' + point.x, (uint8_t)(point.y + 1));
    else
        snprintf(text, QY_MOVE_TEXT_SIZE, "%s", move == QY_MOVE_PASS ? "pass" : "none");
}

static int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static QyMove move_parse(const char *text, const char **end)
{
    int length = 0;
    while (length < 4 && ascii_lower(text[length]) == "pass"[length])
        length++;
    if (length == 4) {
        *end = text + length;
        return QY_MOVE_PASS;
    }
    if (!text[0] || text[1] == '0')
        return QY_MOVE_NONE;
    int row = 0;
    for (length = 1; length < 4 && isdigit((unsigned char)text[length]); length++)
        row = row * 10 + text[length] - '0';
    const QyMove move = qy_gomoku_move((QyPoint){ascii_lower(text[0]) - 'a', row - 1});
    if (move != QY_MOVE_NONE)
        *end = text + length;
    return move;
}

static void reserve_moves(GomokuPosition *self, int capacity, const QyMove *kept)
{
    self->capacity = capacity;
    self->moves = qy_allocate((size_t)capacity * sizeof(QyMove));
    if (kept)
        memcpy(self->moves, kept, (size_t)self->plies * sizeof(QyMove));
}

QyPosition *qy_position_new_gomoku(int size, QyRule rule)
{
    if (size < QY_GOMOKU_MIN_SIZE || size > QY_GOMOKU_MAX_SIZE || (unsigned)rule > QY_RENJU)
        return NULL;
    GomokuPosition *self = qy_allocate(sizeof *self);
    self->base = (QyPosition){QY_GOMOKU, rule, size, size};
    grid_init(&self->grid, size, rule);
    reserve_moves(self, FIRST_CAPACITY, NULL);
    return &self->base;
}

static QyPosition *copy(const QyPosition *position)
{
    GomokuPosition *self = qy_allocate(sizeof *self);
    *self = *as_gomoku(position);
    reserve_moves(self, self->capacity, self->moves);
    return &self->base;
}

static void destroy(QyPosition *position)
{
    qy_release(as_mutable(position)->moves);
    qy_release(position);
}

static QySide side_to_move(const QyPosition *position)
{
    return as_gomoku(position)->side;
}

static QyPiece piece_at(const QyPosition *position, QyPoint point)
{
    const int stone = as_gomoku(position)->grid.stones[cell_at(point.x, point.y)];
    return stone < STONE_NONE ? (QyPiece){QY_STONE, (QySide)stone} : (QyPiece){QY_EMPTY, QY_FIRST};
}

static uint64_t key(const QyPosition *position)
{
    const GomokuPosition *self = as_gomoku(position);
    return self->stones_key ^ (self->side == QY_SECOND ? WHITE_TO_MOVE_KEY : 0);
}

static int plies(const QyPosition *position)
{
    return as_gomoku(position)->plies;
}

static QyMove move_at(const QyPosition *position, int index)
{
    return as_gomoku(position)->moves[index];
}

static void set_stone(GomokuPosition *self, int cell, int stone)
{
    const int old = self->grid.stones[cell];
    if (old != STONE_NONE) {
        self->stones_key ^= stone_key(cell, (QySide)old);
        self->stone_count--;
    }
    if (stone != STONE_NONE) {
        self->stones_key ^= stone_key(cell, (QySide)stone);
        self->stone_count++;
    }
    self->grid.stones[cell] = (uint8_t)stone;
}

static void put(QyPosition *position, QyPoint point, QyPiece piece)
{
    if (piece.kind != QY_EMPTY && piece.kind != QY_STONE)
        return;
    GomokuPosition *self = as_mutable(position);
    const int stone = piece.side == QY_FIRST ? STONE_BLACK : STONE_WHITE;
    set_stone(self, cell_at(point.x, point.y), piece.kind == QY_EMPTY ? STONE_NONE : stone);
    self->plies = 0;
}

static void set_side(QyPosition *position, QySide side)
{
    as_mutable(position)->side = side;
    as_mutable(position)->plies = 0;
}

static Row row_through(const Grid *grid, int cell)
{
    const int stone = grid->stones[cell];
    return (Row){cell, stone < STONE_NONE ? grid_winning_step(grid, cell, (QySide)stone) : 0};
}

/* A record may run on past a five, so there can be several: the one played on last counts. */
static Row winning_row(const GomokuPosition *self)
{
    Row row = {0};
    for (int age = 0; age < self->plies && !row.step; age++)
        row = row_through(&self->grid, recent_move(self, age));
    for (int cell = 0; cell < GRID_CELLS && !row.step; cell++)
        row = row_through(&self->grid, cell);
    return row;
}

static QyProblem problem(const QyPosition *position)
{
    const Row row = winning_row(as_gomoku(position));
    if (!row.step)
        return (QyProblem){.point = {-1, -1}};
    const QyPoint point = cell_point(row.cell);
    return (QyProblem){QY_PROBLEM_ALREADY_FIVE, piece_at(position, point), point};
}

static QyRefusal placing_refusal(const GomokuPosition *self, QyMove move)
{
    if (move == QY_MOVE_PASS)
        return QY_ALLOWED;
    if (move >= GRID_CELLS || self->grid.stones[move] == STONE_WALL)
        return QY_REFUSED_OFF_BOARD;
    return self->grid.stones[move] == STONE_NONE ? QY_ALLOWED : QY_REFUSED_POINT_TAKEN;
}

static QyRefusal refusal(const QyPosition *position, QyMove move)
{
    const GomokuPosition *self = as_gomoku(position);
    const QyRefusal placing = placing_refusal(self, move);
    if (placing != QY_ALLOWED || self->side != QY_FIRST)
        return placing;
    return qy_gomoku_forbidden(position, move_point(move));
}

static int list_moves(const QyPosition *position, QyMove *moves)
{
    Grid grid = as_gomoku(position)->grid;
    const bool restricted = has_forbidden_points(grid.rule, side_to_move(position));
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (grid.stones[cell] == STONE_NONE &&
            !(restricted && grid_forbidden(&grid, cell) != QY_ALLOWED))
            moves[count++] = (QyMove)cell;
    return count;
}

static bool play(QyPosition *position, QyMove move)
{
    GomokuPosition *self = as_mutable(position);
    if (placing_refusal(self, move) != QY_ALLOWED)
        return false;
    if (self->plies == self->capacity) {
        QyMove *old = self->moves;
        reserve_moves(self, 2 * self->capacity, old);
        qy_release(old);
    }
    if (move != QY_MOVE_PASS)
        set_stone(self, move, (int)self->side);
    self->moves[self->plies++] = move;
    self->side = qy_other_side(self->side);
    return true;
}

static void undo(QyPosition *position)
{
    GomokuPosition *self = as_mutable(position);
    const QyMove move = self->moves[--self->plies];
    if (move != QY_MOVE_PASS)
        set_stone(self, move, STONE_NONE);
    self->side = qy_other_side(self->side);
}

static bool last_move_was_forbidden(const GomokuPosition *self)
{
    const QyMove move = recent_move(self, 0);
    if (self->grid.rule != QY_RENJU || self->grid.stones[move] != STONE_BLACK)
        return false;
    Grid before = self->grid;
    before.stones[move] = STONE_NONE;
    return grid_forbidden(&before, move) != QY_ALLOWED;
}

static QyRuling ruling(const QyPosition *position)
{
    const GomokuPosition *self = as_gomoku(position);
    if (last_move_was_forbidden(self))
        return (QyRuling){QY_SECOND_WINS, QY_REASON_FORBIDDEN};
    const Row row = winning_row(self);
    if (row.step)
        return (QyRuling){qy_win_for((QySide)self->grid.stones[row.cell]), QY_REASON_FIVE};
    if (self->stone_count == self->grid.size * self->grid.size)
        return (QyRuling){QY_DRAWN, QY_REASON_FULL_BOARD};
    return (QyRuling){QY_UNDECIDED, QY_REASON_NONE};
}

static bool is_empty_point(const QyPosition *position, QyPoint point)
{
    return position->game == QY_GOMOKU && is_within(point, position->width) &&
           piece_at(position, point).kind == QY_EMPTY;
}

QyRefusal qy_gomoku_forbidden(const QyPosition *position, QyPoint point)
{
    if (position->rule != QY_RENJU || !is_empty_point(position, point))
        return QY_ALLOWED;
    Grid grid = as_gomoku(position)->grid;
    return grid_forbidden(&grid, cell_at(point.x, point.y));
}

QyShapes qy_gomoku_shapes(const QyPosition *position, QyPoint point, QySide side)
{
    if (!is_empty_point(position, point))
        return (QyShapes){0};
    Grid grid = as_gomoku(position)->grid;
    return grid_shapes(&grid, cell_at(point.x, point.y), side);
}

int qy_gomoku_winning_row(const QyPosition *position, QyPoint row[QY_GOMOKU_MAX_SIZE])
{
    if (position->game != QY_GOMOKU || last_move_was_forbidden(as_gomoku(position)))
        return 0;
    const Grid *grid = &as_gomoku(position)->grid;
    const Row found = winning_row(as_gomoku(position));
    if (!found.step)
        return 0;
    const QySide side = (QySide)grid->stones[found.cell];
    int count = 0;
    for (int cell = found.cell - grid_run(grid, found.cell, -found.step, side) * found.step;
         grid->stones[cell] == side; cell += found.step)
        row[count++] = cell_point(cell);
    return count;
}

const GameRules gomoku_rules = {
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
    .moves = list_moves,
    .play = play,
    .undo = undo,
    .ruling = ruling,
    .move_from = move_point,
    .move_to = move_point,
    .move_text = move_text,
    .move_parse = move_parse,
};
