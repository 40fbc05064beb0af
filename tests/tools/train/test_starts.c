#include "core/support.h"
#include "starts.h"
#include "support/support.h"

static void assert_playable_ending(uint64_t chance)
{
    QyPosition *position = random_ending(&chance);
    ck_assert_int_eq(qy_position_problem(position).kind, QY_PROBLEM_NONE);
    qy_position_free(position);
}

START_TEST(random_endings_are_playable)
{
    for (uint64_t seed = 0; seed < 500; seed++)
        assert_playable_ending(seed);
}

START_TEST(a_guard_with_no_free_point_is_left_out)
{
    uint64_t chance = scramble(scramble(34013) + 32); /* fills a palace before its last advisor */
    random_next(&chance);
    assert_playable_ending(chance);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_endings_are_playable);
    tcase_add_test(tests, a_guard_with_no_free_point_is_left_out);
}
