#include "referee.h"

enum { NOBODY = 2, WALL, SOLVER_NODES = 20000 };

typedef struct {
    int cells[QY_GOMOKU_MAX_SIZE][QY_GOMOKU_MAX_SIZE];
    int size;
    bool exact; /* only exactly five wins for the side in question */
    int side;
} Grid;

static const QyPoint WAYS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static Grid grid_of(const QyPosition *position, QySide side)
{
    const QyRule rule = qy_position_rule(position);
    Grid grid = {.size = qy_position_width(position),
                 .exact = rule == QY_STANDARD || (rule == QY_RENJU && side == QY_FIRST),
                 .side = side};
    for (int x = 0; x < grid.size; x++)
        for (int y = 0; y < grid.size; y++) {
            const QyPiece piece = qy_position_piece(position, (QyPoint){x, y});
            grid.cells[x][y] = piece.kind ? (int)piece.side : NOBODY;
        }
    return grid;
}

static QyPoint along(QyPoint point, int way, int steps)
{
    return (QyPoint){point.x + steps * WAYS[way].x, point.y + steps * WAYS[way].y};
}

static int cell(const Grid *grid, QyPoint point)
{
    return MIN(point.x, point.y) < 0 || MAX(point.x, point.y) >= grid->size
               ? WALL
               : grid->cells[point.x][point.y];
}

static bool is_five(const Grid *grid, QyPoint point, int way)
{
    int length = 1;
    for (int sign = -1; sign <= 1; sign += 2)
        for (int i = 1; cell(grid, along(point, way, sign * i)) == grid->side; i++)
            length++;
    return grid->exact ? length == 5 : length >= 5;
}

/* How many points of that line give the stone a five (stones = 1), or an open four (2). */
static int completions(Grid *grid, QyPoint point, int way, int stones)
{
    int count = 0;
    for (int i = -4; i <= 4; i++) {
        const QyPoint next = along(point, way, i);
        if (cell(grid, next) != NOBODY)
            continue;
        grid->cells[next.x][next.y] = grid->side;
        count += stones == 1 ? is_five(grid, point, way) : completions(grid, point, way, 1) >= 2;
        grid->cells[next.x][next.y] = NOBODY;
    }
    return count;
}

typedef struct {
    int fives, five_points, most_in_a_line, threes;
} Made;

static Made made_by(const QyPosition *position, QyPoint point, QySide side)
{
    Grid grid = grid_of(position, side);
    grid.cells[point.x][point.y] = side;
    Made made = {0};
    for (int way = 0; way < 4; way++) {
        const int points = completions(&grid, point, way, 1);
        made.fives += is_five(&grid, point, way);
        made.five_points += points;
        made.most_in_a_line = MAX(made.most_in_a_line, points);
        made.threes += points == 0 && completions(&grid, point, way, 2) > 0;
    }
    return made;
}

static int count_five_points(const QyPosition *position, QySide side)
{
    const Grid grid = grid_of(position, side);
    int count = 0;
    for (int i = 0; i < grid.size * grid.size; i++) {
        const QyPoint point = {i % grid.size, i / grid.size};
        bool wins = false;
        for (int way = 0; way < 4 && cell(&grid, point) == NOBODY; way++)
            wins |= is_five(&grid, point, way);
        count += wins;
    }
    return count;
}

/* Every move makes a four, and the defender never has a five or a choice. */
static const char *refute_fours(const QyPosition *start, const QyClaim *claim)
{
    const QyLine *line = &claim->proof.line;
    g_autoptr(QyPosition) walk = qy_position_copy(start);
    for (int i = 0; i < line->length; i++) {
        const QyPoint point = qy_move_to(QY_GOMOKU, line->moves[i]);
        if (i % 2 == 0) {
            REQUIRE(qy_position_refusal(walk, line->moves[i]) == QY_ALLOWED);
        } else {
            REQUIRE(count_five_points(walk, claim->side) > 0);
            REQUIRE(count_five_points(walk, !claim->side) == 0);
            REQUIRE(i + 2 >= line->length || made_by(walk, point, claim->side).fives > 0);
        }
        qy_position_play(walk, line->moves[i]);
    }
    return NULL;
}

/* After a double three, every quiet defence still leaves an open four, or fours that win. */
static const char *refute_double_three(const QyPosition *start, const QyClaim *claim)
{
    g_autoptr(QyPosition) walk = qy_position_copy(start);
    qy_position_play(walk, claim->proof.line.moves[0]);
    QyMove defences[QY_MAX_MOVES], win[QY_MAX_LINE];
    for (int i = qy_position_moves(walk, defences) - 1; i >= 0; i--) {
        const Made defence = made_by(walk, qy_move_to(QY_GOMOKU, defences[i]), !claim->side);
        REQUIRE(defence.fives == 0 && defence.five_points < 2);
        qy_position_play(walk, defences[i]);
        REQUIRE(defence.five_points > 0 || qy_gomoku_forced_win(walk, QY_BY_FOURS, 500, win) > 0 ||
                qy_gomoku_forced_win(walk, QY_BY_THREES_AND_FOURS, SOLVER_NODES, win) > 0);
        qy_position_undo(walk);
    }
    return NULL;
}

/* The rows of five through the point that the side could still fill, with so many stones or more.
 */
static int open_rows(const Grid *grid, QyPoint point, int way, int least)
{
    int rows = 0;
    for (int last = 0; last < 5; last++) {
        int own = 0, empty = 0;
        for (int i = last - 4; i <= last; i++) {
            own += cell(grid, along(point, way, i)) == grid->side;
            empty += cell(grid, along(point, way, i)) == NOBODY;
        }
        rows += own + empty == 5 && own >= least;
    }
    return rows;
}

static int count_lines(const QyPosition *position, QyPoint point, QySide side)
{
    const Grid grid = grid_of(position, side);
    int lines = 0;
    for (int way = 0; way < 4; way++)
        lines += open_rows(&grid, point, way, 1) >= 2 || open_rows(&grid, point, way, 2) > 0;
    return lines;
}

static bool lies_within(const QyPosition *position, QyPoint point, int border)
{
    const int end = qy_position_width(position) - border;
    return point.x >= border && point.y >= border && point.x < end && point.y < end;
}

static int count_room(const QyPosition *position, QyMove move)
{
    const Grid grid = grid_of(position, qy_position_side(position));
    int room = 0;
    for (int way = 0; way < 4; way++)
        room += open_rows(&grid, qy_move_to(QY_GOMOKU, move), way, 0);
    return room;
}

static bool has_open_three(const QyPosition *position, QySide side)
{
    const Grid grid = grid_of(position, side);
    for (int i = 0; i < grid.size * grid.size; i++) {
        const QyPoint point = {i % grid.size, i / grid.size};
        if (cell(&grid, point) == NOBODY && made_by(position, point, side).most_in_a_line == 2)
            return true;
    }
    return false;
}

static bool is_alone(const QyPosition *position, QyPoint point)
{
    for (int i = 0; i < 25; i++)
        if (qy_position_piece(position, (QyPoint){point.x + i % 5 - 2, point.y + i / 5 - 2}).kind)
            return false;
    return true;
}

static const char *refute_fours_threat(const QyPosition *threatened, const QyLine *threat)
{
    g_autoptr(QyPosition) walk = qy_position_copy(threatened);
    const QyClaim win = {.side = !qy_position_side(threatened), .proof.line = *threat};
    qy_position_set_side(walk, win.side);
    const char *fault = refute_fours(walk, &win);
    for (int i = 0; i < threat->length; i++)
        REQUIRE(qy_position_play(walk, threat->moves[i]));
    REQUIRE(qy_position_ruling(walk).outcome == qy_win_for(win.side));
    return fault;
}

static const char *refute_theme(const QyPosition *scene, const QyClaim *claim)
{
    const QyMove *moves = claim->proof.line.moves + claim->scene_plies;
    const QyPoint point = qy_move_to(QY_GOMOKU, moves[0]);
    const Made own = made_by(scene, point, claim->side),
               denied = made_by(scene, point, !claim->side);
    g_autoptr(QyPosition) after = qy_position_copy(scene);
    qy_position_play(after, moves[0]);
    QyMove win[QY_MAX_LINE];
    switch (claim->theme) {
    case QY_THEME_FOURS_THREAT:
        return refute_fours_threat(after, &claim->threat);
    case QY_THEME_STOPS_FOURS:
        REQUIRE(qy_gomoku_forced_win(after, QY_BY_FOURS, SOLVER_NODES, win) == 0);
        return refute_fours_threat(scene, &claim->threat);
    case QY_THEME_COUNTERS:
        REQUIRE(own.threes > 0 && denied.fives + denied.five_points + denied.threes > 0);
        return NULL;
    case QY_THEME_KEY_POINT:
        REQUIRE(denied.threes > 0);
        return NULL;
    case QY_THEME_ONE_LINE:
    case QY_THEME_CUTS_A_LINE:
        REQUIRE(count_lines(scene, point,
                            claim->theme == QY_THEME_ONE_LINE ? claim->side : !claim->side) > 0);
        return NULL;
    case QY_THEME_TWO_LINES:
    case QY_THEME_CUTS_LINES:
        REQUIRE(claim->counts[0] >= 2 &&
                claim->counts[0] ==
                    count_lines(scene, point,
                                claim->theme == QY_THEME_TWO_LINES ? claim->side : !claim->side));
        return NULL;
    case QY_THEME_WRONG_SIDE:
        REQUIRE(has_open_three(scene, !claim->side) && !has_open_three(after, !claim->side));
        return NULL;
    case QY_THEME_ASTRAY:
        REQUIRE(is_alone(scene, point));
        return NULL;
    case QY_THEME_EDGE:
        REQUIRE(!lies_within(scene, point, 3));
        return NULL;
    case QY_THEME_NO_ROOM:
        REQUIRE(claim->counts[1] == count_room(scene, moves[0]));
        return NULL;
    default:
        break;
    }
    REQUIRE(claim->proof.line.length >= claim->scene_plies + 3 &&
            qy_position_play(after, moves[1]));
    const Made next = made_by(after, qy_move_to(QY_GOMOKU, moves[2]), claim->side);
    if (claim->theme == QY_THEME_INITIATIVE) {
        REQUIRE(own.five_points + own.threes > 0 && next.five_points + next.threes > 0);
        REQUIRE(moves[2] == qy_gomoku_move(claim->victim.point));
        return NULL;
    }
    REQUIRE(claim->theme == QY_THEME_SPENT_FOUR
                ? own.five_points == 1
                : claim->theme == QY_THEME_SPENT_THREE && own.threes > 0);
    REQUIRE(next.fives + next.five_points == 0);
    return NULL;
}

const char *refute_stone_comparison(const QyPosition *position, const QyClaim *claim, QyMove better)
{
    const QySide mover = qy_position_side(position);
    g_autoptr(QyPosition) instead = qy_position_copy(position);
    REQUIRE(qy_position_play(instead, better));
    if (claim->theme == QY_THEME_WRONG_SIDE)
        REQUIRE(!has_open_three(instead, !mover));
    if (claim->theme == QY_THEME_NO_ROOM)
        REQUIRE(claim->counts[0] == count_room(position, better) &&
                claim->counts[0] > claim->counts[1]);
    if (claim->theme == QY_THEME_EDGE)
        REQUIRE(lies_within(position, qy_move_to(QY_GOMOKU, better), 2));
    if (claim->theme == QY_THEME_ASTRAY)
        REQUIRE(!is_alone(position, qy_move_to(QY_GOMOKU, better)));
    if (claim->theme == QY_THEME_TWO_LINES && claim->frame == QY_FRAME_MISSED)
        REQUIRE(claim->counts[0] >
                count_lines(position, qy_move_to(QY_GOMOKU, claim->played), mover));
    return NULL;
}

const char *refute_gomoku(const QyPosition *position, QyPosition *start, QyPosition *scene,
                          const QyClaim *claim)
{
    if (claim->kind == QY_CLAIM_THEME)
        return refute_theme(scene, claim);
    const QyPoint point = qy_move_to(QY_GOMOKU, claim->proof.line.moves[0]);
    const Made made = made_by(start, point, claim->side),
               before = made_by(position, point, claim->side);
    REQUIRE(qy_position_refusal(start, claim->proof.line.moves[0]) == QY_ALLOWED);
    switch (claim->kind) {
    case QY_CLAIM_FIVE:
        REQUIRE(made.fives > 0 && before.fives > 0);
        return NULL;
    case QY_CLAIM_OPEN_FOUR:
        REQUIRE(made.most_in_a_line == 2 && before.most_in_a_line == 2);
        return refute_fours(start, claim);
    case QY_CLAIM_DOUBLE_FOUR:
        REQUIRE(made.five_points >= 2);
        return refute_fours(start, claim);
    case QY_CLAIM_FOUR_THREE:
        REQUIRE(made.five_points == 1 && made.threes >= 1);
        return NULL;
    case QY_CLAIM_DOUBLE_THREE:
        REQUIRE(made.threes >= 2);
        return refute_double_three(start, claim);
    case QY_CLAIM_FORBIDDEN_TRAP:
        REQUIRE(made_by(scene, claim->victim.point, QY_SECOND).fives > 0);
        REQUIRE(qy_position_side(scene) == QY_FIRST && count_five_points(scene, QY_FIRST) == 0);
        REQUIRE(qy_position_refusal(scene, qy_gomoku_move(claim->victim.point)) >=
                QY_REFUSED_DOUBLE_THREE);
        return NULL;
    case QY_CLAIM_ATTACK:
        REQUIRE(made.five_points + made.threes > 0);
        REQUIRE(claim->proof.line.moves[2] == qy_gomoku_move(claim->victim.point));
        qy_position_play(scene, claim->proof.line.moves[0]);
        qy_position_play(scene, claim->proof.line.moves[1]);
        const Made second = made_by(scene, claim->victim.point, claim->side);
        REQUIRE(second.five_points + second.threes > 0);
        return NULL;
    case QY_CLAIM_FOURS:
        return refute_fours(start, claim);
    default:
        REQUIRE(claim->kind == QY_CLAIM_FORCED_WIN);
        return NULL;
    }
}
