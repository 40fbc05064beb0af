#include <math.h>
#include <string.h>

#include "model.h"
#include "shard.h"
#include "slopes.h"
#include "support/support.h"
#include "xiangqi/node.h"
#include "xiangqi/position.h"

static Weights weights, gradient;
static Network network;

/* Each position of a random game, with the engine's own chance for it as the target. */
static Samples random_game(uint64_t chance, int plies)
{
    xq_network_init();
    Samples samples = {0};
    QyPosition *position = qy_position_new_xiangqi();
    const XqBoard *board = &as_xiangqi(position)->board;
    QyMove moves[QY_MAX_MOVES];
    for (int count; plies-- && (count = qy_position_moves(position, moves));) {
        Accumulator accumulator;
        xq_accumulate(kernels_fastest(), board, NULL, &accumulator);
        static MaterialTable material;
        const Score raw = xq_network_score(kernels_fastest(), board, &accumulator);
        const Score score = faded(board, xq_material_adjusted(&material, board, raw));
        samples_add(&samples, board, (float)qy_winning_chance(QY_XIANGQI, score));
        qy_position_play(position, moves[random_below(&chance, count)]);
    }
    qy_position_free(position);
    return samples;
}

START_TEST(the_network_is_its_own_checkpoint)
{
    weights_from_network(&weights, xq_network());
    network.generation = xq_network()->generation;
    weights_to_network(&weights, &network);
    ck_assert(memcmp(&network, xq_network(), sizeof network) == 0);
}

START_TEST(the_trainer_scores_as_the_engine_does)
{
    Samples samples = random_game(_i, 200);
    weights_from_network(&weights, xq_network());
    for (uint32_t i = 0; i < samples.count; i++)
        ck_assert_double_lt(sqrt(weights_measure((float *)&weights, &samples, &i, 1, 0, NULL)),
                            0.003);
    samples_release(&samples);
}

/* The start position is its own mirror image, so the trainer's mirroring changes no loss. */
START_TEST(the_gradient_is_the_slope_of_the_loss)
{
    Samples samples = random_game(0, 1);
    samples.items[0].target = 0.9F;
    weights_start(&weights, 1);
    for (int lane = 1; lane < HIDDEN; lane++)
        weights.shared_outputs[lane % 2][lane] = lane % 3 ? 0.05F : -0.1F;
    const uint32_t index = 0;
    float *values = (float *)&weights, *slopes = (float *)&gradient;
    weights_measure(values, &samples, &index, 1, 0, slopes);
    const Model model = {values, sizeof weights / sizeof(float), &samples, 1, weights_measure};
    const SlopeBounds bounds = {.stride = 7, .absolute = 2e-4, .relative = 0.05, .moving = 1e-3};
    ck_assert_int_gt(check_slopes(&model, index, slopes, bounds), 200);
    samples_release(&samples);
}

#define OPENING "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

START_TEST(a_games_targets_look_ahead_to_its_result_and_a_sidelines_do_not)
{
    const char *path = build_path("targets.games");
    FILE *file = fopen(path, "wb");
    fputs(SHARD_HEADER "1-0\t" OPENING "\th2e2:250 h9g7:0\n*\t" OPENING "\ta0a1 h9g7:250\n", file);
    fclose(file);
    Samples samples = {0};
    samples_add_shard(&samples, path, 0.5);
    remove(path);
    const double at_250 = 1 / (1 + exp(-1));
    ck_assert_uint_eq(samples.count, 3);
    ck_assert_double_eq_tol(samples.items[0].target, (at_250 + 0.75) / 2, 1e-6);
    ck_assert_double_eq_tol(samples.items[1].target, 0.25, 1e-6);
    ck_assert_double_eq_tol(samples.items[2].target, at_250, 1e-6);
    samples_release(&samples);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_network_is_its_own_checkpoint);
    tcase_add_loop_test(tests, the_trainer_scores_as_the_engine_does, 0, 4);
    tcase_add_test(tests, the_gradient_is_the_slope_of_the_loss);
    tcase_add_test(tests, a_games_targets_look_ahead_to_its_result_and_a_sidelines_do_not);
}
