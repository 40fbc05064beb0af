#include <stdlib.h>
#include <string.h>

#include "games.h"
#include "xiangqi/attacks.h"
#include "xiangqi/network.h"
#include "xiangqi/position.h"

static Score fresh_score(const QyPosition *position)
{
    Accumulator accumulator;
    xq_network_init();
    xq_accumulate(kernels_fastest(), &as_xiangqi(position)->board, NULL, &accumulator);
    return xq_network_score(kernels_fastest(), &as_xiangqi(position)->board, &accumulator);
}

START_TEST(every_kernel_updates_to_the_fresh_sums)
{
    const Kernels *sets[MAX_KERNEL_SETS];
    const int set_count = kernels_available(sets);
    xq_network_init();
    Accumulator running[MAX_KERNEL_SETS][2], fresh;
    QyPosition *position = qy_position_new_xiangqi();
    const XqBoard *board = &as_xiangqi(position)->board;
    uint64_t chance = _i;
    for (int ply = 0; ply < 300 && play_at_random(position, &chance); ply++) {
        xq_accumulate(sets[set_count - 1], board, NULL, &fresh);
        for (int set = 0; set < set_count; set++) {
            Accumulator *now = &running[set][ply % 2];
            xq_accumulate(sets[set], board, ply ? &running[set][1 - ply % 2] : NULL, now);
            ck_assert_mem_eq(now->sums, fresh.sums, sizeof fresh.sums);
            ck_assert_int_eq(xq_network_score(sets[set], board, now),
                             xq_network_score(sets[set_count - 1], board, &fresh));
        }
    }
    qy_position_free(position);
}

START_TEST(neither_colour_is_favoured)
{
    QyPosition *position = qy_position_new_xiangqi(), *swapped = qy_position_new_xiangqi();
    uint64_t chance = _i;
    for (int ply = 0; ply < 150 && play_at_random(position, &chance); ply++) {
        swap_colours(position, swapped);
        ck_assert_int_eq(fresh_score(position), fresh_score(swapped));
    }
    qy_position_free(swapped);
    qy_position_free(position);
}

START_TEST(control_is_what_the_rules_say)
{
    xq_features_init();
    QyPosition *position = qy_position_new_xiangqi();
    uint64_t chance = _i;
    int wrong = 0;
    for (int ply = 0; ply < 150 && play_at_random(position, &chance); ply++) {
        Features features;
        Control control;
        xq_find_features(&as_xiangqi(position)->board, &features, &control);
        for (int i = 0; i < 180; i++) {
            const QyPoint point = {i % 9, i / 9 % 10};
            QyPoint attackers[16];
            wrong += is_controlled(&control, cell_at(point.x, point.y), i / 90) !=
                     (qy_xiangqi_attackers(position, point, i / 90, attackers) > 0);
        }
    }
    ck_assert_int_eq(wrong, 0);
    qy_position_free(position);
}

static Features features_of(const QyPosition *position)
{
    Features features;
    Control control;
    xq_features_init();
    xq_find_features(&as_xiangqi(position)->board, &features, &control);
    return features;
}

/* The trainer mirrors a position by its placements alone. */
START_TEST(only_placements_tell_left_from_right)
{
    QyPosition *position = qy_position_new_xiangqi(), *mirrored = qy_position_new_xiangqi();
    uint64_t chance = _i;
    for (int ply = 0; ply < 200 && play_at_random(position, &chance); ply++) {
        for (int i = 0; i < 90; i++)
            qy_position_put(mirrored, (QyPoint){8 - i % 9, i / 9},
                            qy_position_piece(position, (QyPoint){i % 9, i / 9}));
        const Features one = features_of(position), other = features_of(mirrored);
        static const int none[2][FEATURES];
        int surplus[2][FEATURES] = {0};
        for (Channel channel = TENSION; channel < CHANNELS; channel++)
            for (int slot = 0; slot < SLOTS; slot++) {
                surplus[slot / PLAYABLE_SLOTS][one.of[channel][slot]]++;
                surplus[slot / PLAYABLE_SLOTS][other.of[channel][slot]]--;
            }
        ck_assert(memcmp(surplus, none, sizeof none) == 0);
    }
    qy_position_free(mirrored);
    qy_position_free(position);
}

static const struct {
    const char *fen;
    int by_chariot, by_horse, by_cannon, besieged;
} ATTACKS[] = {
    {"4k4/9/9/9/9/R8/9/9/9/3K5 w", 2, 0, 0, 0},   {"1r2k4/4a4/9/9/9/R8/9/9/9/3K5 w", 0, 0, 0, 0},
    {"4k4/9/9/1N7/9/9/9/9/9/3K5 w", 0, 2, 0, 1},  {"4k4/3a5/9/1N7/9/9/9/9/9/3K5 w", 0, 0, 0, 1},
    {"4k4/4a4/9/9/9/C8/9/9/9/3K5 w", 0, 0, 1, 0}, {"4k4/R8/9/9/9/9/9/9/9/3K5 w", 1, 0, 0, 3}};

START_TEST(safe_checks_and_the_siege_are_counted)
{
    QyPosition *position = qy_position_new_fen(ATTACKS[_i].fen, NULL);
    const Features features = features_of(position);
    ck_assert_int_eq(features.of[OVERVIEW][SAFE_CHECKS] - FIRST_SAFE_CHECKS,
                     9 * ATTACKS[_i].by_chariot + 3 * ATTACKS[_i].by_horse + ATTACKS[_i].by_cannon);
    ck_assert_int_eq(features.of[OVERVIEW][SIEGE] - FIRST_SIEGE, ATTACKS[_i].besieged);
    qy_position_free(position);
}

START_TEST(a_chariot_is_worth_more_than_a_horse)
{
    QyPosition *position = qy_position_new_xiangqi();
    const Score level = fresh_score(position);
    ck_assert_int_lt(abs(level), 120);
    qy_position_put(position, (QyPoint){1, 9}, (QyPiece){QY_EMPTY, QY_FIRST});
    const Score horse_up = fresh_score(position);
    ck_assert_int_gt(horse_up, level + 100);
    qy_position_put(position, (QyPoint){1, 9}, (QyPiece){QY_HORSE, QY_SECOND});
    qy_position_put(position, (QyPoint){0, 9}, (QyPiece){QY_EMPTY, QY_FIRST});
    ck_assert_int_gt(fresh_score(position), horse_up + 100);
    qy_position_free(position);
}

START_TEST(the_search_foresees_each_check_and_key)
{
    QyPosition *position = qy_position_new_xiangqi();
    uint64_t chance = _i;
    int wrong = 0, checks = 0;
    for (int ply = 0; ply < 200 && play_at_random(position, &chance); ply++) {
        QyMove moves[QY_MAX_MOVES];
        for (int i = qy_position_moves(position, moves); i--;) {
            XqBoard board = as_xiangqi(position)->board;
            const bool foreseen = xq_gives_check(&board, moves[i]);
            const uint64_t key = xq_key_after(&board, moves[i]);
            xq_make_known(&board, moves[i], foreseen, &(XqStep){0});
            xq_board_rebuild(&board);
            wrong += board.in_check != foreseen || board.key != key;
            checks += foreseen;
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(checks, 0);
    qy_position_free(position);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kernel_updates_to_the_fresh_sums, 0, 8);
    tcase_add_loop_test(tests, neither_colour_is_favoured, 0, 3);
    tcase_add_loop_test(tests, control_is_what_the_rules_say, 0, 4);
    tcase_add_loop_test(tests, only_placements_tell_left_from_right, 0, 4);
    tcase_add_loop_test(tests, safe_checks_and_the_siege_are_counted, 0, COUNT_OF(ATTACKS));
    tcase_add_test(tests, a_chariot_is_worth_more_than_a_horse);
    tcase_add_loop_test(tests, the_search_foresees_each_check_and_key, 0, 10);
}
