/* The table, the time manager and the kernels. */
#include "core/kernels.h"
#include "core/support.h"
#include "core/time_manager.h"
#include "core/transposition_table.h"
#include "support/support.h"

START_TEST(the_table_keeps_a_mate_at_its_distance_from_the_node)
{
    Table table = {0};
    table_resize(&table, 1);
    table_start_search(&table);
    const uint64_t key = scramble(1);
    table_store(&table, key, 5, (TableEntry){77, QY_SCORE_MATE - 9, -12, 6, BOUND_LOWER, true});
    TableEntry entry;
    ck_assert(table_probe(&table, key, 2, &entry));
    ck_assert_int_eq(entry.score, QY_SCORE_MATE - 6);
    ck_assert(entry.move == 77 && entry.eval == -12 && entry.depth == 6 && entry.was_principal);
    ck_assert_int_eq(entry.bound, BOUND_LOWER);
    ck_assert(!table_probe(&table, key + 1, 2, &entry));
    table_clear(&table);
    ck_assert(!table_probe(&table, key, 2, &entry));
    table_release(&table);
}

START_TEST(no_time_limit_outlasts_its_clock)
{
    uint64_t chance = 1;
    for (int i = 0; i < 2000; i++) {
        const QyLimits limits = {.clock_ms = 1 + random_below(&chance, 1 << (1 + i % 24)),
                                 .increment_ms = random_below(&chance, 1 << i % 17),
                                 .moves_to_go = i % 3};
        const TimeLimits time = time_limits_for(&limits, 20);
        ck_assert(0 < time.soft && time.soft <= time.hard);
        ck_assert_int_lt(time.hard, limits.clock_ms * 1000);
    }
    ck_assert_int_eq(time_limits_for(&(QyLimits){0}, 20).hard, 3000000);
}

START_TEST(every_kernel_gives_the_plain_result)
{
    enum { MOST = 256, ROWS = 5 };
    const int width = KERNEL_STEP * _i;
    uint64_t chance = _i;
    int16_t rows[ROWS][MOST], weights[MOST], expected[MOST], sums[MOST];
    int32_t dot = 0;
    for (int i = 0; i < width; i++) {
        for (int row = 0; row < ROWS; row++)
            rows[row][i] = (int16_t)(random_below(&chance, 500) - 200);
        weights[i] = (int16_t)(random_below(&chance, 255) - MAX_OUTPUT_WEIGHT);
        expected[i] = (int16_t)(rows[0][i] + rows[1][i] + rows[2][i] - rows[3][i] - rows[4][i]);
        const int clipped = clamp_int(expected[i], 0, ACTIVATION_ONE);
        dot += clipped * clipped * weights[i];
    }
    const int16_t *added[] = {rows[1], rows[2]}, *removed[] = {rows[3], rows[4]};
    const Kernels *sets[MAX_KERNEL_SETS];
    for (int set = kernels_available(sets); set--;) {
        sets[set]->change_rows(sums, rows[0], (RowChanges){added, removed, 2, 2}, width);
        ck_assert_mem_eq(sums, expected, width * sizeof sums[0]);
        ck_assert_int_eq(sets[set]->squared_dot(sums, weights, width), dot);
    }
}

START_TEST(every_kernel_finds_the_entries_that_differ)
{
    uint64_t chance = 1;
    const Kernels *sets[MAX_KERNEL_SETS];
    for (int round = 0; round < 200; round++) {
        const uint64_t expected = random_next(&chance);
        uint16_t entries[64], others[64];
        for (int i = 0; i < 64; i++) {
            entries[i] = (uint16_t)random_next(&chance);
            others[i] = entries[i] ^ (expected >> i & 1) << random_below(&chance, 16);
        }
        for (int set = kernels_available(sets); set--;)
            ck_assert_uint_eq(sets[set]->differences(entries, others), expected);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_table_keeps_a_mate_at_its_distance_from_the_node);
    tcase_add_test(tests, no_time_limit_outlasts_its_clock);
    tcase_add_loop_test(tests, every_kernel_gives_the_plain_result, 1, 9);
    tcase_add_test(tests, every_kernel_finds_the_entries_that_differ);
}
