#include "samples.h"

#include <stdlib.h>

#include "arguments.h"
#include "shard.h"
#include "xiangqi/position.h"
#include "xiangqi/tuning.h"

enum { HIGHEST_USEFUL_SCORE = 2500, LONGEST_USEFUL_LULL = 60 };

static void *with_room(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    *capacity = needed + needed / 2;
    void *grown = realloc(items, *capacity * size);
    if (!grown)
        give_up("The samples do not fit in memory");
    return grown;
}

void samples_add(Samples *samples, const XqBoard *board, float target)
{
    samples->items =
        with_room(samples->items, &samples->capacity, samples->count + 1, sizeof(Sample));
    samples->inputs = with_room(samples->inputs, &samples->input_capacity,
                                samples->input_count + CHANNELS * SLOTS, sizeof(uint16_t));
    Features features;
    Control control;
    xq_find_features(board, &features, &control);
    uint16_t *inputs = samples->inputs + samples->input_count;
    uint8_t count = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        for (int slot = 0; slot < SLOTS; slot++) {
            const int feature = features.of[channel][slot];
            inputs[count] = (uint16_t)(2 * feature + (slot / PLAYABLE_SLOTS != (int)board->side));
            count = (uint8_t)(count + (feature != NO_FEATURE));
        }
    static MaterialTable material;
    samples->items[samples->count++] =
        (Sample){.first_input = samples->input_count,
                 .target = target,
                 .fading = 1 - (float)board->lull.counted / (float)tuned(MOVE_LIMIT_SCALING),
                 .verdicts = xq_verdicts(&material, board),
                 .input_count = count,
                 .bucket = (uint8_t)bucket_of(board)};
    samples->input_count += count;
}

static void find_targets(const PlayedGame *game, QySide first_mover, double foresight,
                         float *targets)
{
    const QySide last_mover = game->plies % 2 ? first_mover : qy_other_side(first_mover);
    double later = game->outcome == QY_DRAWN ? 0.5 : game->outcome == qy_win_for(last_mover);
    for (int ply = game->plies - 1; ply >= 0 && game->scores[ply] != UNSCORED; ply--) {
        const double own = qy_winning_chance(QY_XIANGQI, game->scores[ply]);
        targets[ply] = (float)(own + foresight * (later - own));
        later = 1 - targets[ply];
    }
}

/* The search deals with captures and checks; the network is asked only when they are over. */
static bool is_useful(const XqBoard *board, QyMove move, int score)
{
    return abs(score) <= HIGHEST_USEFUL_SCORE && !board->in_check && !is_capture(board, move) &&
           board->lull.plies <= LONGEST_USEFUL_LULL;
}

static bool add_game(Samples *samples, const PlayedGame *game, double foresight)
{
    QyPosition *position = qy_position_new_fen(game->start, NULL);
    if (!position)
        return false;
    float targets[MAX_GAME_PLIES] = {0};
    find_targets(game, qy_position_side(position), foresight, targets);
    bool legal = qy_position_problem(position).kind == QY_PROBLEM_NONE;
    for (int ply = 0; ply < game->plies && legal; ply++) {
        const XqBoard *board = &as_xiangqi(position)->board;
        if (is_useful(board, game->moves[ply], game->scores[ply]))
            samples_add(samples, board, targets[ply]);
        legal = qy_position_play(position, game->moves[ply]);
    }
    qy_position_free(position);
    return legal;
}

void samples_add_shard(Samples *samples, const char *path, double foresight)
{
    FILE *file = shard_open(path);
    if (!file)
        give_up("%s is not a readable shard", path);
    PlayedGame game;
    for (int number = 1; shard_read_game(file, &game); number++)
        if (!add_game(samples, &game, foresight))
            give_up("Game %d of %s breaks the rules", number, path);
    fclose(file);
}

void samples_release(Samples *samples)
{
    free(samples->items);
    free(samples->inputs);
}
