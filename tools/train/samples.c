#include "samples.h"

#include <stdlib.h>

#include "arguments.h"
#include "replay.h"
#include "xiangqi/node.h"
#include "xiangqi/position.h"

enum { HIGHEST_USEFUL_SCORE = 2500, LONGEST_USEFUL_LULL = 60 };

void samples_add(Samples *samples, const XqBoard *board, float target)
{
    samples->items = with_room(samples->items, samples->count, &samples->capacity, sizeof(Sample));
    samples->inputs = with_room(samples->inputs, samples->input_count + CHANNELS * SLOTS,
                                &samples->input_capacity, sizeof(uint16_t));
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
    samples->items[samples->count++] = (Sample){.first_input = samples->input_count,
                                                .target = target,
                                                .fading = (float)faded(board, MAX_EVAL) / MAX_EVAL,
                                                .verdicts = xq_verdicts(&material, board),
                                                .input_count = count,
                                                .bucket = (uint8_t)bucket_of(board)};
    samples->input_count += count;
}

typedef struct {
    Samples *samples;
    double foresight;
    size_t items[MAX_GAME_PLIES]; /* where each ply's sample is, plus 1; else 0 */
} Reading;

static void set_targets(const Reading *reading, const PlayedGame *game, QySide last_mover)
{
    double later = game->outcome == QY_DRAWN ? 0.5 : game->outcome == qy_win_for(last_mover);
    if (game->outcome == QY_UNDECIDED) /* a sideline */
        later = qy_winning_chance(QY_XIANGQI, game->scores[game->plies - 1]);
    for (int ply = game->plies - 1; ply >= 0 && game->scores[ply] != UNSCORED; ply--) {
        const double own = qy_winning_chance(QY_XIANGQI, game->scores[ply]);
        const double target = own + reading->foresight * (later - own);
        if (reading->items[ply])
            reading->samples->items[reading->items[ply] - 1].target = (float)target;
        later = 1 - target;
    }
}

/* The search deals with captures and checks; the network is asked only when they are over. */
static bool is_useful(const XqBoard *board, QyMove move, int score)
{
    return abs(score) <= HIGHEST_USEFUL_SCORE && !board->in_check && !is_capture(board, move) &&
           board->lull.plies <= LONGEST_USEFUL_LULL;
}

static void add_position(void *data, const PlayedGame *game, int ply, const QyPosition *position)
{
    const XqBoard *board = &as_xiangqi(position)->board;
    Reading *reading = data;
    const bool useful = is_useful(board, game->moves[ply], game->scores[ply]);
    if (useful)
        samples_add(reading->samples, board, 0);
    reading->items[ply] = useful ? reading->samples->count : 0;
    if (ply == game->plies - 1)
        set_targets(reading, game, board->side);
}

void samples_add_shard(Samples *samples, const char *path, double foresight)
{
    replay_shard(path, add_position, &(Reading){.samples = samples, .foresight = foresight});
}

void samples_release(Samples *samples)
{
    free(samples->items);
    free(samples->inputs);
}
