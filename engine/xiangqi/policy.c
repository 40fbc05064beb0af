#include "xiangqi/policy.h"

/* A piece that has been taken since counts as no move. */
static uint16_t placement_after(const XqBoard *board, QyMove move, QySide side)
{
    const int piece = board->cells[move_to(move)];
    return (piece & OUTSIDE) == side_bit(side) ? xq_placements[piece][move_to(move)] : NO_FEATURE;
}

void xq_find_situation(const XqBoard *board, const Accumulator *accumulator, RecentMoves recent,
                       Situation *situation)
{
    for (unsigned view = 0; view < 2; view++)
        for (int lane = 0; lane < HIDDEN; lane++)
            situation->hidden[view][lane] =
                (int16_t)clamp_int(accumulator->sums[view ^ board->side][lane], 0, ACTIVATION_ONE);
    situation->after[0] = placement_after(board, recent.enemy, qy_other_side(board->side));
    situation->after[1] = placement_after(board, recent.own, board->side);
}

/* Written so that compilers vectorise it. */
static ALWAYS_INLINE void rate(const Policy *policy, const Situation *situation,
                               const MoveFacts *facts, int count, int32_t *ratings)
{
    int16_t context[CONTEXT];
    const int16_t *hidden = (const int16_t *)situation->hidden;
    for (int lane = 0; lane < CONTEXT; lane++) {
        const int16_t *weights = policy->from_hidden[lane];
        int32_t sum = 0;
        for (int i = 0; i < 2 * HIDDEN; i++)
            sum += hidden[i] * weights[i];
        sum = (sum >> WEIGHT_BITS) + policy->after[0][situation->after[0]][lane] +
              policy->after[1][situation->after[1]][lane];
        context[lane] = (int16_t)clamp_int(sum, -MOST_CONTEXT, MOST_CONTEXT);
    }
    for (int i = 0; i < count; i++) {
        const int16_t *leaves = policy->rows[facts[i].rows[ROW_LEAVES]];
        const int16_t *arrives = policy->rows[facts[i].rows[ROW_ARRIVES]];
        const int16_t *effect = policy->rows[facts[i].rows[ROW_EFFECT]];
        int32_t sum = 0;
        for (int lane = 0; lane < CONTEXT; lane++)
            sum += (int16_t)(leaves[lane] + arrives[lane] + effect[lane]) * context[lane];
        sum >>= WEIGHT_BITS;
        for (int term = 0; term < TERMS_PER_MOVE; term++)
            sum += policy->terms[facts[i].terms[term]];
        ratings[i] = sum;
    }
}

static void rate_portable(const Policy *policy, const Situation *situation, const MoveFacts *facts,
                          int count, int32_t *ratings)
{
    rate(policy, situation, facts, count, ratings);
}

const RateMoves xq_portable_rating = rate_portable;

#if defined(__x86_64__)
__attribute__((target("avx2"))) static void rate_avx2(const Policy *policy,
                                                      const Situation *situation,
                                                      const MoveFacts *facts, int count,
                                                      int32_t *ratings)
{
    rate(policy, situation, facts, count, ratings);
}
#endif

RateMoves xq_fastest_rating(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2"))
        return rate_avx2;
#endif
    return rate_portable;
}
