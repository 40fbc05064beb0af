#include "examples.h"

#include <stdlib.h>

#include "arguments.h"
#include "boards.h"
#include "gomoku/state.h"
#include "shard.h"

enum { LATE_PLY = 60, LATE_ONE_IN = 3 /* long games would crowd the others out */ };

static const float LOST_POLICY_WEIGHT = 0.2F;

static uint8_t nearness(int cell, QyMove move)
{
    const int dx = abs(cell % GRID_STRIDE - move % GRID_STRIDE);
    const int dy = abs(cell / GRID_STRIDE - move / GRID_STRIDE);
    const bool in_reach = move > QY_MOVE_PASS && max_int(dx, dy) <= NEAR_REACH;
    return (uint8_t)(in_reach ? max_int(dx, dy) * NEAR_SPAN + min_int(dx, dy) : 0);
}

static void add_example_point(Example *example, const Board *board, int cell)
{
    ExamplePoint *point = &example->points[example->point_count++];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        point->codes[direction] = (uint16_t)(board->points[cell].codes[direction] ^ board->side);
    point->cell = (uint16_t)cell;
    point->nearness[0] = nearness(cell, board_frame(board)->move);
    point->nearness[1] = nearness(cell, board_earlier_move(board));
}

static void add_points(Example *example, Board *board, QyMove best)
{
    QyMove moves[QY_MAX_MOVES];
    bool added[GRID_CELLS] = {false};
    int plies_to_loss;
    const int count = list_moves(board, moves, &plies_to_loss);
    for (int i = 0; i < count && count > 1; i++)
        if (moves[i] == best) {
            moves[i] = moves[0];
            moves[0] = best;
            example->move_count = (uint16_t)count;
        }
    for (int i = 0; i < example->move_count; i++) {
        add_example_point(example, board, moves[i]);
        added[moves[i]] = true;
    }
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const uint16_t *codes = board->points[cell].codes;
        if (board->grid.stones[cell] == STONE_NONE && !added[cell] &&
            codes[0] | codes[1] | codes[2] | codes[3])
            add_example_point(example, board, cell);
    }
}

static void add_example(Examples *examples, Board *board, QyMove best, int score, float chance)
{
    examples->items =
        with_room(examples->items, examples->count, &examples->capacity, sizeof(Example *));
    Example *example = resized(NULL, sizeof(Example) + QY_MAX_MOVES * sizeof(ExamplePoint));
    *example = (Example){.chance = chance,
                         .policy_weight = score < -QY_SCORE_DECISIVE ? LOST_POLICY_WEIGHT : 1,
                         .roles = {(uint8_t)role_of(board->grid.rule, board->side),
                                   (uint8_t)role_of(board->grid.rule, qy_other_side(board->side))}};
    add_points(example, board, best);
    examples->items[examples->count++] =
        resized(example, sizeof(Example) + example->point_count * sizeof(ExamplePoint));
}

/* What follows a move that was not searched says nothing about the positions before it. */
static void find_chances(const PlayedGame *game, double foresight, float *chances)
{
    const QySide last_mover = game->plies % 2 ? QY_FIRST : QY_SECOND;
    double later = game->outcome == QY_DRAWN ? 0.5 : game->outcome == qy_win_for(last_mover);
    for (int ply = game->plies - 1; ply >= 0; ply--) {
        const double own = qy_winning_chance(QY_GOMOKU, game->scores[ply]);
        const bool stands_alone = is_decisive(game->scores[ply]) ||
                                  (ply + 1 < game->plies && game->scores[ply + 1] == UNSCORED);
        chances[ply] = (float)(stands_alone ? own : own + foresight * (later - own));
        later = 1 - chances[ply];
    }
}

/* The search settles fours without asking the network. */
static bool is_calm(SearchState *state)
{
    QyMove move;
    state->worker->nodes = 0;
    return !board_has(&state->board, QY_FIRST, THREAT_FIVE) &&
           !board_has(&state->board, QY_SECOND, THREAT_FIVE) && !win_by_fours(state, &move);
}

static bool add_game(Examples *examples, SearchState *state, const PlayedGame *game,
                     double foresight)
{
    QyPosition *position = board_from_text(game->start);
    if (!position)
        return false;
    Board *board = &state->board;
    board_load(board, as_gomoku(position));
    qy_position_free(position);
    float chances[MAX_GAME_PLIES];
    find_chances(game, foresight, chances);
    for (int ply = 0; ply < min_int(game->plies, MAX_PLY); ply++) {
        if (!board_can_play(board, game->moves[ply]))
            return false;
        if (game->scores[ply] != UNSCORED && (ply < LATE_PLY || ply % LATE_ONE_IN == 0) &&
            is_calm(state))
            add_example(examples, board, game->moves[ply], game->scores[ply], chances[ply]);
        board_play(board, game->moves[ply]);
    }
    return true;
}

void examples_add_shard(Examples *examples, const char *path, double foresight)
{
    FILE *file = shard_open(path);
    if (!file)
        give_up("%s is not a readable shard", path);
    Worker worker = {0};
    SearchState *state = qy_allocate(sizeof *state);
    state->worker = &worker;
    PlayedGame game;
    for (int number = 1; shard_read_game(file, &game); number++)
        if (!add_game(examples, state, &game, foresight))
            give_up("Game %d of %s breaks the rules of gomoku", number, path);
    qy_release(state);
    fclose(file);
}

void examples_release(Examples *examples)
{
    for (size_t i = 0; i < examples->count; i++)
        free(examples->items[i]);
    free(examples->items);
}
