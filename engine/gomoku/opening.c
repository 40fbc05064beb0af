/* The first stones: variety from game to game, and the Swap2 opening. */
#include <stdlib.h>

#include "gomoku/state.h"

enum {
    SWAP2_SAMPLES = 300, /* placements that the network looks at */
    SWAP2_FINALISTS = 8, /* of which these many are searched */
    SWAP2_EVEN = 25,     /* a score that gives neither colour a reason to be chosen */
    SWAP2_SPREAD = 3,
    SWAP2_CLOCK_SHARE = 15,
    SWAP2_DEFAULT_MS = 3000
};

typedef struct {
    QySwap2Choice choice;
    int imbalance;
} Placement;

static bool touch(QyPoint a, QyPoint b, int distance)
{
    return abs(a.x - b.x) <= distance && abs(a.y - b.y) <= distance;
}

/* The second stone touches a first one in the middle. The third is one of the network's likeliest.
 */
QyMove gomoku_opening_move(const QyPosition *position, const Level *level, uint64_t seed)
{
    const int nearly_as_likely = level && level->casual ? 2 * RATING_SCALE : RATING_SCALE * 3 / 4;
    const GomokuPosition *game = as_gomoku(position);
    const QyPoint centre = {game->grid.size / 2, game->grid.size / 2};
    const QyPoint last = cell_point(recent_move(game, 0));
    if (game->stone_count != game->plies || game->plies > 2 || !touch(last, centre, 2))
        return QY_MOVE_NONE;

    SearchState *state = qy_allocate(sizeof *state);
    board_load(&state->board, game);
    evaluator_reset(&state->evaluator, &state->board);
    QyMove moves[QY_MAX_MOVES];
    Picker picker;
    picker_init(&picker, state, moves, list_nearby(&state->board, 2, moves));
    qy_release(state);

    int count = 0, policy_gap;
    for (QyMove move; (move = picker_next(&picker, &policy_gap));)
        if (game->plies == 1 ? touch(cell_point(move), last, 1) : policy_gap <= nearly_as_likely)
            moves[count++] = move;
    seed ^= game->stones_key;
    return moves[random_below(&seed, count)];
}

/* The limits for one of that many equal parts of the decision. */
static QyLimits part_of(const QyLimits *limits, int parts)
{
    int64_t ms = limits->move_ms;
    if (limits->clock_ms > 0 && (ms <= 0 || ms > limits->clock_ms / SWAP2_CLOCK_SHARE))
        ms = limits->clock_ms / SWAP2_CLOCK_SHARE + 1;
    if (ms <= 0 && !limits->nodes && limits->depth <= 0)
        ms = SWAP2_DEFAULT_MS;
    return (QyLimits){.level = limits->level,
                      .depth = limits->depth,
                      .nodes = limits->nodes ? limits->nodes / (uint64_t)parts + 1 : 0,
                      .move_ms = ms > parts ? ms / parts : ms > 0,
                      .fresh = limits->fresh,
                      .seed = limits->seed};
}

static QyPosition *with_stones(const QyPosition *position, const QySwap2Choice *choice)
{
    QyPosition *result = qy_position_copy(position);
    for (int i = 0; i < choice->stone_count; i++)
        qy_position_play(result, choice->stones[i]);
    return result;
}

static QySwap2Choice random_stones(const QyPosition *position, QyPoint near, int count,
                                   uint64_t *seed)
{
    QySwap2Choice choice = {.action = QY_SWAP2_PLACE};
    while (choice.stone_count < count) {
        const int dx = random_below(seed, 2 * SWAP2_SPREAD + 1) - SWAP2_SPREAD;
        const int dy = random_below(seed, 2 * SWAP2_SPREAD + 1) - SWAP2_SPREAD;
        const QyMove move = qy_gomoku_move((QyPoint){near.x + dx, near.y + dy});
        bool free = qy_position_refusal(position, move) == QY_ALLOWED;
        for (int i = 0; i < choice.stone_count; i++)
            free &= choice.stones[i] != move;
        if (free)
            choice.stones[choice.stone_count++] = move;
    }
    return choice;
}

static int by_imbalance(const void *a, const void *b)
{
    return ((const Placement *)a)->imbalance - ((const Placement *)b)->imbalance;
}

/* Tries stones at random and keeps those that leave the other player the least to choose. */
static Placement even_placement(QySearcher *searcher, const QyPosition *position, int count,
                                const QyLimits *limits)
{
    const int size = position->width;
    uint64_t seed = limits->seed ^ qy_position_key(position);
    Placement samples[SWAP2_SAMPLES];
    SearchState *state = qy_allocate(sizeof *state);
    board_load(&state->board, as_gomoku(position));
    evaluator_reset(&state->evaluator, &state->board);
    for (int i = 0; i < SWAP2_SAMPLES; i++) {
        const int x = 2 + random_below(&seed, size - 4), y = 2 + random_below(&seed, size - 4);
        samples[i].choice = random_stones(position, (QyPoint){x, y}, count, &seed);
        for (int j = 0; j < count; j++)
            board_play(&state->board, samples[i].choice.stones[j]);

        /* The index makes the order the same with every C library. */
        samples[i].imbalance = abs(evaluate(&state->evaluator, &state->board)) * SWAP2_SAMPLES + i;
        while (state->board.ply > 0)
            board_undo(&state->board);
    }
    qy_release(state);
    qsort(samples, SWAP2_SAMPLES, sizeof samples[0], by_imbalance);

    const QyLimits each = part_of(limits, SWAP2_FINALISTS);
    int best = 0;
    for (int i = 0; i < SWAP2_FINALISTS; i++) {
        QyPosition *trial = with_stones(position, &samples[i].choice);
        QyReport report;
        qy_searcher_search(searcher, trial, &each, &report);
        qy_position_free(trial);
        samples[i].imbalance = report.line_count ? abs(report.lines[0].score) : SCORE_INFINITE;
        if (samples[i].imbalance < samples[best].imbalance)
            best = i;
    }
    return samples[best];
}

QySwap2Choice qy_gomoku_swap2(QySearcher *searcher, const QyPosition *position,
                              const QyLimits *limits)
{
    const int stones = position->game == QY_GOMOKU ? as_gomoku(position)->stone_count : -1;
    if (stones == 0)
        return even_placement(searcher, position, 3, limits).choice;

    const QyLimits part = part_of(limits, stones == 3 ? 2 : 1);
    QyReport report;
    qy_searcher_search(searcher, position, &part, &report);
    const Score for_white = report.line_count ? report.lines[0].score : -SCORE_INFINITE;

    /* Whoever places leaves the choice to the other, so it pays only when there is none to make. */
    if (stones == 3 && abs(for_white) < SWAP2_EVEN) {
        const Placement placement = even_placement(searcher, position, 2, &part);
        if (placement.imbalance < SWAP2_EVEN)
            return placement.choice;
    }
    if (for_white < 0)
        return (QySwap2Choice){.action = QY_SWAP2_TAKE_BLACK};
    return (QySwap2Choice){QY_SWAP2_TAKE_WHITE, 1, {report.best}};
}
