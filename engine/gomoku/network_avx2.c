/* The loops of network.c again, for processors with AVX2. */
#include <string.h>

#include "gomoku/network.h"

#if defined(__x86_64__)

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define EACH_PART _Pragma("GCC unroll 4") for (int part = 0; part < PARTS; part++)

/* Both views of a point fill four vectors. */
enum { PARTS = 4 };

AVX2 static inline __m256i load(const void *vectors, int index)
{
    return _mm256_loadu_si256((const __m256i *)vectors + index);
}

AVX2 static inline __m256i line_part(Views views, int part, int code)
{
    return load(views.of[part / 2]->lines[code ^ part / 2], part % 2);
}

AVX2 static inline __m256i sum_part(Views views, int part, const uint16_t *codes)
{
    __m256i sum = load(views.of[part / 2]->biases, part % 2);
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
        sum = _mm256_add_epi16(sum, line_part(views, part, codes[direction]));
    return sum;
}

AVX2 static inline __m256i clip(__m256i sums, int least, int most)
{
    return _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_set1_epi16((int16_t)least)),
                            _mm256_set1_epi16((int16_t)most));
}

/* The difference of two squares takes one multiplication. */
AVX2 static inline __m256i add_gain(__m256i total, __m256i before, __m256i after)
{
    const __m256i old = clip(before, 0, MOST_CHANNEL), new = clip(after, 0, MOST_CHANNEL);
    return _mm256_add_epi32(
        total, _mm256_madd_epi16(_mm256_sub_epi16(new, old), _mm256_add_epi16(new, old)));
}

AVX2 static void follow_move_avx2(Views views, const Board *board, const Frame *frame,
                                  Totals *totals)
{
    __m256i sums[PARTS];
    EACH_PART
    sums[part] =
        add_gain(load(totals, part), sum_part(views, part, board->points[frame->move].codes),
                 load(views.of[part / 2]->biases, part % 2));
    for (int i = 0; i < frame->change_count; i++) {
        const Change *change = &frame->changes[i];
        const uint16_t *codes = change->before.codes;
        const int turn = change->direction;
        EACH_PART
        {
            __m256i rest = load(views.of[part / 2]->biases, part % 2);
#pragma GCC unroll 3
            for (int other = 1; other < DIRECTIONS; other++)
                rest = _mm256_add_epi16(rest, line_part(views, part, codes[turn ^ other]));
            sums[part] =
                add_gain(sums[part], _mm256_add_epi16(rest, line_part(views, part, codes[turn])),
                         _mm256_add_epi16(rest, line_part(views, part, change->code)));
        }
    }
    EACH_PART
    _mm256_storeu_si256((__m256i *)totals + part, sums[part]);
}

AVX2 static inline __m256i line_links(Views views, int code)
{
    return _mm256_loadu2_m128i((const __m128i *)views.of[QY_SECOND]->links[code ^ 1],
                               (const __m128i *)views.of[QY_FIRST]->links[code]);
}

/* Each sum stands in its partner's place. */
AVX2 static inline __m256i nearby_partners(const Links *here)
{
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++)
#pragma GCC unroll 2
        for (int far = 1; far <= LINK_REACH; far++) {
            const int step = far * grid_steps[direction];
            sum = _mm256_add_epi16(sum, _mm256_add_epi16(load(here, step), load(here, -step)));
        }
    return _mm256_or_si256(_mm256_slli_epi32(sum, 16), _mm256_srli_epi32(sum, 16));
}

/* Returns what the totals gain. */
AVX2 static inline __m256i set_links(Links *links, QyMove cell, __m256i after, LinkChanges *changes,
                                     int index)
{
    const __m256i before = load(links, cell);
    changes->cells[index] = cell;
    _mm256_storeu_si256((__m256i *)&changes->before[index], before);
    _mm256_storeu_si256((__m256i *)&links[cell], after);
    return _mm256_madd_epi16(_mm256_sub_epi16(after, before), nearby_partners(&links[cell]));
}

AVX2 static void follow_links_avx2(Views views, const Frame *frame, Links *links,
                                   LinkChanges *changes, Totals *totals)
{
    const int count = frame->change_count;
    __m256i gain = set_links(links, frame->move, _mm256_setzero_si256(), changes, count);
    for (int i = 0; i < count; i++) {
        const Change *change = &frame->changes[i];
        __m256i sum = line_links(views, change->code);
#pragma GCC unroll 3
        for (int other = 1; other < DIRECTIONS; other++)
            sum = _mm256_add_epi16(
                sum, line_links(views, change->before.codes[change->direction ^ other]));
        gain = _mm256_add_epi32(
            gain, set_links(links, change->before.cell, clip(sum, 0, MOST_LINK), changes, i));
    }
    changes->count = count + 1;
    _mm256_storeu_si256((__m256i *)totals->linked, _mm256_add_epi32(load(totals->linked, 0), gain));
}

AVX2 static void apply_layer_avx2(const Layer *layer, const int16_t *in, int inputs, int16_t *out,
                                  int least)
{
    __m256i sums[PARTS];
    EACH_PART
    sums[part] = load(layer->biases, part);
    for (size_t pair = 0; pair < (size_t)inputs / 2; pair++) {
        int32_t both;
        memcpy(&both, in + 2 * pair, sizeof both);
        EACH_PART
        sums[part] =
            _mm256_add_epi32(sums[part], _mm256_madd_epi16(load(layer->weights[pair], part),
                                                           _mm256_set1_epi32(both)));
    }
    for (size_t half = 0; half < 2; half++) {
        const __m256i packed =
            _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * half], WEIGHT_BITS),
                               _mm256_srai_epi32(sums[2 * half + 1], WEIGHT_BITS));
        const __m256i in_order = _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
        _mm256_storeu_si256((__m256i *)out + half, clip(in_order, least, MOST_ACTIVATION));
    }
}

AVX2 static inline __m256i rate_links(const PolicyWeights *weights, const Links *here)
{
    /* This multiplication rounds, and drops 15 bits. */
    const __m256i halved = _mm256_mulhrs_epi16(
        load(&weights->by_own, 0), _mm256_slli_epi16(load(here, 0), 15 - UNIT_BITS - 1));
    return _mm256_madd_epi16(_mm256_srai_epi16(nearby_partners(here), NEARBY_BITS),
                             _mm256_add_epi16(halved, load(&weights->by_nearby, 0)));
}

AVX2 static void rate_points_avx2(Views views, const PolicyWeights *weights, const Board *board,
                                  const Links *links, const QyMove *cells, int count, int *ratings)
{
    for (int at = 0; at < count; at++) {
        const uint16_t *codes = board->points[cells[at]].codes;
        __m256i sum = rate_links(weights, &links[cells[at]]);
        EACH_PART
        sum = _mm256_add_epi32(
            sum, _mm256_madd_epi16(clip(sum_part(views, part, codes), 0, MOST_CHANNEL),
                                   load(weights, part)));
        __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(1, 0, 3, 2)));
        half = _mm_add_epi32(half, _mm_shuffle_epi32(half, _MM_SHUFFLE(2, 3, 0, 1)));
        ratings[at] = _mm_cvtsi128_si32(half) >> UNIT_BITS;
    }
}

#endif

const NetworkKernels *fastest_network_kernels(void)
{
#if defined(__x86_64__)
    static const NetworkKernels with_avx2 = {follow_move_avx2, follow_links_avx2, apply_layer_avx2,
                                             rate_points_avx2};
    if (__builtin_cpu_supports("avx2"))
        return &with_avx2;
#endif
    return &portable_network_kernels;
}
