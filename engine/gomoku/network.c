#include "gomoku/network.h"

#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

static const uint16_t NO_STONES[DIRECTIONS] = {0};

/* The portable loops are written so that compilers vectorise them for SSE2 and NEON. */
static inline void view_point(Views views, int side, const uint16_t *codes, int16_t *restrict view)
{
    const RoleWeights *role = views.of[side];
    const int16_t *a = role->lines[codes[0] ^ side], *b = role->lines[codes[1] ^ side];
    const int16_t *c = role->lines[codes[2] ^ side], *d = role->lines[codes[3] ^ side];
    for (int i = 0; i < CHANNELS; i++) {
        const int16_t sum = (int16_t)(role->biases[i] + a[i] + b[i] + c[i] + d[i]);
        const int16_t floored = sum < 0 ? 0 : sum;
        view[i] = floored > MOST_CHANNEL ? MOST_CHANNEL : floored;
    }
}

static void pool_change(Views views, const uint16_t *before, const uint16_t *after, Totals *totals)
{
    for (int side = 0; side < 2; side++) {
        int16_t old[CHANNELS], new[CHANNELS];
        int32_t gains[CHANNELS];
        view_point(views, side, before, old);
        view_point(views, side, after, new);
        for (int i = 0; i < CHANNELS; i++)
            gains[i] = (int16_t)(new[i] - old[i]) * (int16_t)(new[i] + old[i]);
        for (size_t i = 0; i < POOLED; i++)
            totals->of[side][i] += gains[2 * i] + gains[2 * i + 1];
    }
}

void pool_point(Views views, const uint16_t codes[DIRECTIONS], int sign, Totals *totals)
{
    pool_change(views, sign > 0 ? NO_STONES : codes, sign > 0 ? codes : NO_STONES, totals);
}

static void follow_move_portable(Views views, const Board *board, const Frame *frame,
                                 Totals *totals)
{
    pool_change(views, board->points[frame->move].codes, NO_STONES, totals);
    for (int i = 0; i < frame->change_count; i++) {
        const Change *change = &frame->changes[i];
        uint16_t after[DIRECTIONS];
        memcpy(after, change->before.codes, sizeof after);
        after[change->direction] = change->code;
        pool_change(views, change->before.codes, after, totals);
    }
}

static void apply_layer_portable(const Layer *layer, const int16_t *in, int16_t *out, int least)
{
    int32_t sums[LAYER_WIDTH];
    memcpy(sums, layer->biases, sizeof sums);
    for (size_t pair = 0; pair < LAYER_WIDTH / 2; pair++)
        for (int i = 0; i < LAYER_WIDTH; i++)
            sums[i] += layer->weights[pair][i][0] * in[2 * pair] +
                       layer->weights[pair][i][1] * in[2 * pair + 1];
    for (int i = 0; i < LAYER_WIDTH; i++)
        out[i] = (int16_t)clamp_int(sums[i] >> WEIGHT_BITS, least, MOST_ACTIVATION);
}

static void rate_points_portable(Views views, const PolicyWeights *weights, const Board *board,
                                 const QyMove *cells, int count, int *ratings)
{
    for (int at = 0; at < count; at++) {
        int32_t sum = 0;
        for (int side = 0; side < 2; side++) {
            int16_t view[CHANNELS];
            view_point(views, side, board->points[cells[at]].codes, view);
            for (int i = 0; i < CHANNELS; i++)
                sum += view[i] * weights->of[side][i];
        }
        ratings[at] = sum >> UNIT_BITS;
    }
}

const NetworkKernels portable_network_kernels = {follow_move_portable, apply_layer_portable,
                                                 rate_points_portable};

#if defined(__x86_64__)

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

AVX2 static void apply_layer_avx2(const Layer *layer, const int16_t *in, int16_t *out, int least)
{
    __m256i sums[PARTS];
    EACH_PART
    sums[part] = load(layer->biases, part);
    for (size_t pair = 0; pair < LAYER_WIDTH / 2; pair++) {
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

AVX2 static void rate_points_avx2(Views views, const PolicyWeights *weights, const Board *board,
                                  const QyMove *cells, int count, int *ratings)
{
    for (int at = 0; at < count; at++) {
        const uint16_t *codes = board->points[cells[at]].codes;
        __m256i sum = _mm256_setzero_si256();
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
    static const NetworkKernels with_avx2 = {follow_move_avx2, apply_layer_avx2, rate_points_avx2};
    if (__builtin_cpu_supports("avx2"))
        return &with_avx2;
#endif
    return &portable_network_kernels;
}
