#include "choices.h"

#include <stdlib.h>

#include "arguments.h"
#include "replay.h"
#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"
#include "xiangqi/position.h"

/* Past these, one move is much like another. */
enum { HIGHEST_USEFUL_SCORE = 1500, LONGEST_USEFUL_LULL = 40 };

void choices_add(Choices *choices, const XqBoard *position, RecentMoves recent, QyMove best)
{
    XqBoard board = *position;
    QyMove moves[MAX_REAL_MOVES];
    int count = 0, chosen = 0;
    for (int i = 0, all = xq_generate_quiets(&board, moves); i < all; i++) {
        chosen = moves[i] == best ? count : chosen;
        moves[count] = moves[i];
        count += xq_is_legal(&board, moves[i]);
    }
    Accumulator accumulator;
    Situation situation;
    xq_accumulate(kernels_fastest(), &board, NULL, &accumulator);
    xq_find_situation(&board, &accumulator, recent, &situation);

    Choice *choice = resized(NULL, sizeof(Choice) + (size_t)count * sizeof(MoveFacts));
    *choice = (Choice){.after = {situation.after[0], situation.after[1]},
                       .count = (uint8_t)count,
                       .best = (uint8_t)chosen};
    for (int i = 0; i < 2 * HIDDEN; i++)
        choice->hidden[i] = (uint8_t)situation.hidden[i / HIDDEN][i % HIDDEN];
    xq_find_move_facts(&board, &accumulator.features, &accumulator.control, recent, moves, count,
                       choice->moves);
    choices->items =
        with_room(choices->items, choices->count, &choices->capacity, sizeof(Choice *));
    choices->items[choices->count++] = choice;
}

static void add_move(void *choices, const PlayedGame *game, int ply, const QyPosition *position)
{
    const XqBoard *board = &as_xiangqi(position)->board;
    const RecentMoves recent = {ply > 0 ? game->moves[ply - 1] : QY_MOVE_NONE,
                                ply > 1 ? game->moves[ply - 2] : QY_MOVE_NONE};
    if (abs(game->scores[ply]) <= HIGHEST_USEFUL_SCORE && !board->in_check &&
        !is_capture(board, game->moves[ply]) && board->lull.plies <= LONGEST_USEFUL_LULL)
        choices_add(choices, board, recent, game->moves[ply]);
}

void choices_add_shard(Choices *choices, const char *path)
{
    replay_shard(path, add_move, choices);
}

void choices_release(Choices *choices)
{
    for (size_t i = 0; i < choices->count; i++)
        free(choices->items[i]);
    free(choices->items);
}
