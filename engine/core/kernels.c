#include "core/kernels.h"

#include <string.h>

#include "core/support.h"
#include "engine.h"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

/* Defines change_rows for vectors of that many bytes. Whole groups of vectors stay in registers
 * while every row is applied to them. */
/* NOLINTBEGIN(bugprone-macro-parentheses): an attribute cannot stand in parentheses */
#define DEFINE_CHANGE_ROWS(name, attribute, bytes, group)                                          \
    typedef uint16_t name##_vector __attribute__((vector_size(bytes), aligned(2), may_alias));     \
    attribute static inline __attribute__((always_inline)) void name##_group(                      \
        int16_t *to, const int16_t *from, RowChanges changes, int at, int size)                    \
    {                                                                                              \
        name##_vector sums[group];                                                                 \
        _Pragma("GCC unroll 16") for (int i = 0; i < size; i++) sums[i] =                          \
            ((const name##_vector *)(from + at))[i];                                               \
        for (int row = 0; row < changes.added_count; row++) {                                      \
            _Pragma("GCC unroll 16") for (int i = 0; i < size; i++) sums[i] +=                     \
                ((const name##_vector *)(changes.added[row] + at))[i];                             \
        }                                                                                          \
        for (int row = 0; row < changes.removed_count; row++) {                                    \
            _Pragma("GCC unroll 16") for (int i = 0; i < size; i++) sums[i] -=                     \
                ((const name##_vector *)(changes.removed[row] + at))[i];                           \
        }                                                                                          \
        _Pragma("GCC unroll 16") for (int i = 0; i < size; i++)((name##_vector *)(to + at))[i] =   \
            sums[i];                                                                               \
    }                                                                                              \
    attribute static void name(int16_t *to, const int16_t *from, RowChanges changes, int width)    \
    {                                                                                              \
        const int lanes = (bytes) / 2;                                                             \
        int at = 0;                                                                                \
        for (; at + (group)*lanes <= width; at += (group)*lanes)                                   \
            name##_group(to, from, changes, at, group);                                            \
        for (; at < width; at += KERNEL_STEP)                                                      \
            name##_group(to, from, changes, at, KERNEL_STEP / lanes);                              \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Sixteen bytes are SSE2 on any x86-64, NEON on Arm, and plain loops anywhere else. */
DEFINE_CHANGE_ROWS(change_rows_narrow, , 16, 8)

static int32_t squared_dot_portable(const int16_t *sums, const int16_t *weights, int width)
{
    int32_t total = 0;
    for (int i = 0; i < width; i++) {
        const int16_t clipped = (int16_t)clamp_int(sums[i], 0, ACTIVATION_ONE);
        total += (int16_t)(clipped * weights[i]) * clipped;
    }
    return total;
}

/* The multiplication gathers eight flags in a byte. */
static uint64_t differences_portable(const uint16_t *entries, const uint16_t *others)
{
    uint8_t flags[64];
    for (int i = 0; i < 64; i++)
        flags[i] = entries[i] != others[i];
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += 8) {
        uint64_t word;
        memcpy(&word, flags + i, sizeof word);
        bits |= (word * 0x0102040810204080U >> 56) << i;
    }
    return bits;
}

static const Kernels PORTABLE = {"portable", change_rows_narrow, squared_dot_portable,
                                 differences_portable};

#if defined(__x86_64__)

#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512f,avx512bw")))

DEFINE_CHANGE_ROWS(change_rows_avx2, AVX2, 32, 16)
DEFINE_CHANGE_ROWS(change_rows_avx512, AVX512, 64, 8)

AVX2 static int32_t squared_dot_avx2(const int16_t *sums, const int16_t *weights, int width)
{
    const __m256i zero = _mm256_setzero_si256(), one = _mm256_set1_epi16(ACTIVATION_ONE);
    __m256i total = zero;
    for (int i = 0; i < width; i += 16) {
        const __m256i sum = _mm256_loadu_si256((const __m256i *)(sums + i));
        const __m256i weight = _mm256_loadu_si256((const __m256i *)(weights + i));
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
        total = _mm256_add_epi32(total,
                                 _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weight), clipped));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_hadd_epi32(half, half);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(half, half));
}

AVX512 static int32_t squared_dot_avx512(const int16_t *sums, const int16_t *weights, int width)
{
    const __m512i zero = _mm512_setzero_si512(), one = _mm512_set1_epi16(ACTIVATION_ONE);
    __m512i total = zero;
    for (int i = 0; i < width; i += 32) {
        const __m512i sum = _mm512_loadu_si512(sums + i), weight = _mm512_loadu_si512(weights + i);
        const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(sum, zero), one);
        total = _mm512_add_epi32(total,
                                 _mm512_madd_epi16(_mm512_mullo_epi16(clipped, weight), clipped));
    }
    return _mm512_reduce_add_epi32(total);
}

AVX2 static uint64_t differences_avx2(const uint16_t *entries, const uint16_t *others)
{
    __m256i same[4];
    for (int i = 0; i < 4; i++)
        same[i] = _mm256_cmpeq_epi16(_mm256_loadu_si256((const __m256i *)entries + i),
                                     _mm256_loadu_si256((const __m256i *)others + i));
    uint64_t bits = 0;
    for (size_t half = 0; half < 2; half++) {
        const __m256i packed = _mm256_packs_epi16(same[2 * half], same[2 * half + 1]);
        const __m256i in_order = _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
        bits |= (uint64_t)(uint32_t)_mm256_movemask_epi8(in_order) << 32 * half;
    }
    return ~bits;
}

static const Kernels WITH_AVX2 = {"avx2", change_rows_avx2, squared_dot_avx2, differences_avx2};
static const Kernels WITH_AVX512 = {"avx512", change_rows_avx512, squared_dot_avx512,
                                    differences_avx2};

#elif defined(__aarch64__)

static int32_t squared_dot_neon(const int16_t *sums, const int16_t *weights, int width)
{
    const int16x8_t zero = vdupq_n_s16(0), one = vdupq_n_s16(ACTIVATION_ONE);
    int32x4_t low = vdupq_n_s32(0), high = low;
    for (int i = 0; i < width; i += 8) {
        const int16x8_t clipped = vminq_s16(vmaxq_s16(vld1q_s16(sums + i), zero), one);
        const int16x8_t weighted = vmulq_s16(clipped, vld1q_s16(weights + i));
        low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
        high = vmlal_high_s16(high, weighted, clipped);
    }
    return vaddvq_s32(vaddq_s32(low, high));
}

static const Kernels WITH_NEON = {"neon", change_rows_narrow, squared_dot_neon,
                                  differences_portable};

#endif

int kernels_available(const Kernels *sets[MAX_KERNEL_SETS])
{
    int count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw"))
        sets[count++] = &WITH_AVX512;
    if (__builtin_cpu_supports("avx2"))
        sets[count++] = &WITH_AVX2;
#elif defined(__aarch64__)
    sets[count++] = &WITH_NEON;
#endif
    sets[count++] = &PORTABLE;
    return count;
}

const Kernels *kernels_fastest(void)
{
    const Kernels *sets[MAX_KERNEL_SETS];
    kernels_available(sets);
    return sets[0];
}

const char *qy_engine_kernels(void)
{
    return kernels_fastest()->name;
}
