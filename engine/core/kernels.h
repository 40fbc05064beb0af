/* The networks' inner loops, once for each kind of processor. All give the same numbers. */
#ifndef QIYUAN_CORE_KERNELS_H
#define QIYUAN_CORE_KERNELS_H

#include <stdint.h>

enum {
    KERNEL_STEP = 32,     /* every width is a multiple of this */
    ACTIVATION_ONE = 255, /* a sum is clipped to between 0 and this, then squared */
    MAX_OUTPUT_WEIGHT = 127,
    MAX_KERNEL_SETS = 3
};

/* Rows of the first layer to add to a sum and to take from it. */
typedef struct {
    const int16_t *const *added;
    const int16_t *const *removed;
    int added_count, removed_count;
} RowChanges;

typedef struct {
    const char *name;

    /* The sums wrap around; to and from may be the same. */
    void (*change_rows)(int16_t *to, const int16_t *from, RowChanges changes, int width);

    /* The sum of each clipped sum squared times its weight. The width is 256 at most. */
    int32_t (*squared_dot)(const int16_t *sums, const int16_t *weights, int width);

    /* One bit for each of 64 entries that differs. */
    uint64_t (*differences)(const uint16_t *entries, const uint16_t *others);
} Kernels;

/* The sets that this processor can run, fastest first and the portable one last. */
int kernels_available(const Kernels *sets[MAX_KERNEL_SETS]);
const Kernels *kernels_fastest(void);

#endif
