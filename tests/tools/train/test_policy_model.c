#include <math.h>
#include <string.h>

#include "policy_model.h"
#include "slopes.h"
#include "support/support.h"
#include "xiangqi/position.h"

static PolicyWeights weights, gradient;

/* The quiet moves of a random game. */
static Choices random_game(uint64_t chance, int plies)
{
    xq_network_init();
    Choices choices = {0};
    QyPosition *position = qy_position_new_xiangqi();
    const XqBoard *board = &as_xiangqi(position)->board;
    QyMove moves[QY_MAX_MOVES];
    RecentMoves recent = {0};
    for (int count; plies-- && (count = qy_position_moves(position, moves));) {
        const QyMove move = moves[random_below(&chance, count)];
        if (!is_capture(board, move))
            choices_add(&choices, board, recent, move);
        qy_position_play(position, move);
        recent = (RecentMoves){move, recent.enemy};
    }
    qy_position_free(position);
    return choices;
}

static double loss_by_engine(const Choice *choice)
{
    Situation situation = {.after = {choice->after[0], choice->after[1]}};
    for (int i = 0; i < 2 * HIDDEN; i++)
        situation.hidden[i / HIDDEN][i % HIDDEN] = choice->hidden[i];
    int32_t ratings[MAX_REAL_MOVES];
    xq_fastest_rating()(xq_policy(), &situation, choice->moves, choice->count, ratings);
    double total = 0;
    for (int i = 0; i < choice->count; i++)
        total += exp((double)(ratings[i] - ratings[choice->best]) / RATING_ONE);
    return log(total);
}

START_TEST(the_policy_is_its_own_checkpoint)
{
    static Policy policy;
    policy_weights_load(&weights, xq_policy());
    policy_weights_store(&weights, &policy);
    ck_assert(memcmp(&policy, xq_policy(), offsetof(Policy, version)) == 0);
}

START_TEST(the_trainer_rates_as_the_engine_does)
{
    Choices choices = random_game(_i, 200);
    policy_weights_load(&weights, xq_policy());
    for (uint32_t i = 0; i < choices.count; i++)
        ck_assert_double_eq_tol(
            policy_weights_measure((float *)&weights, choices.items, &i, 1, 0, NULL),
            loss_by_engine(choices.items[i]), 0.05);
    choices_release(&choices);
}

START_TEST(the_gradient_is_the_slope_of_the_loss)
{
    Choices choices = random_game(1, 20);
    const uint32_t index = (uint32_t)choices.count - 1;
    policy_weights_load(&weights, xq_policy());
    float *values = (float *)&weights, *slopes = (float *)&gradient;
    policy_weights_measure(values, choices.items, &index, 1, 0, slopes);
    const Model model = {values, sizeof weights / sizeof(float), choices.items, choices.count,
                         policy_weights_measure};
    const SlopeBounds bounds = {.stride = 3, .absolute = 1e-3, .relative = 0.02, .moving = 1e-2};
    ck_assert_int_gt(check_slopes(&model, index, slopes, bounds), 200);
    choices_release(&choices);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_policy_is_its_own_checkpoint);
    tcase_add_loop_test(tests, the_trainer_rates_as_the_engine_does, 0, 3);
    tcase_add_test(tests, the_gradient_is_the_slope_of_the_loss);
}
