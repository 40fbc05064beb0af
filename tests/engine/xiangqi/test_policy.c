#include <string.h>

#include "games.h"
#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"
#include "xiangqi/policy.h"
#include "xiangqi/position.h"

typedef struct {
    int count;
    QyMove moves[MAX_REAL_MOVES];
    MoveFacts facts[MAX_REAL_MOVES];
    int32_t ratings[MAX_REAL_MOVES];
} Rated;

static Rated rate(const QyPosition *position, RecentMoves recent, RateMoves rate_moves)
{
    const XqBoard *board = &as_xiangqi(position)->board;
    Rated rated = {0};
    Accumulator accumulator;
    Situation situation;
    xq_network_init();
    xq_accumulate(kernels_fastest(), board, NULL, &accumulator);
    xq_find_situation(board, &accumulator, recent, &situation);
    rated.count = xq_generate_quiets(board, rated.moves);
    xq_find_move_facts(board, &accumulator.features, &accumulator.control, recent, rated.moves,
                       rated.count, rated.facts);
    rate_moves(xq_policy(), &situation, rated.facts, rated.count, rated.ratings);
    return rated;
}

static int index_of(const Rated *rated, QyMove move)
{
    int index = 0;
    while (index < rated->count && rated->moves[index] != move)
        index++;
    ck_assert_int_lt(index, rated->count);
    return index;
}

static QyMove play_any(QyPosition *position, uint64_t *chance)
{
    QyMove moves[QY_MAX_MOVES];
    const int count = qy_position_moves(position, moves);
    const QyMove move = count ? moves[random_below(chance, count)] : QY_MOVE_NONE;
    return move && qy_position_play(position, move) ? move : QY_MOVE_NONE;
}

START_TEST(the_policy_was_learnt_for_this_network)
{
    ck_assert_uint_eq(xq_policy()->generation, xq_network()->generation);
}

START_TEST(facts_stay_in_their_tables_and_the_kernels_agree)
{
    QyPosition *position = qy_position_new_xiangqi();
    uint64_t chance = _i;
    RecentMoves recent = {0};
    int strays = 0;
    for (int ply = 0; ply < 300 && (ply == 0 || recent.enemy); ply++) {
        const Rated fast = rate(position, recent, xq_fastest_rating());
        const Rated portable = rate(position, recent, xq_portable_rating);
        ck_assert(memcmp(fast.ratings, portable.ratings, sizeof fast.ratings) == 0);
        static const int rows[] = {FIRST_LEAVING, FIRST_ARRIVAL, FIRST_EFFECT, MOVE_ROWS};
        static const int terms[] = {FIRST_ESCAPE, FIRST_LINES, FIRST_TO_LAST, FIRST_FROM_LAST,
                                    MOVE_TERMS};
        for (const MoveFacts *facts = fast.facts; facts < fast.facts + fast.count; facts++) {
            for (int i = 0; i < ROWS_PER_MOVE; i++)
                strays += facts->rows[i] < rows[i] || facts->rows[i] >= rows[i + 1];
            for (int i = 0; i < TERMS_PER_MOVE; i++)
                strays += facts->terms[i] < terms[i] || facts->terms[i] >= terms[i + 1];
        }
        recent = (RecentMoves){play_any(position, &chance), recent.enemy};
    }
    ck_assert_int_eq(strays, 0);
    qy_position_free(position);
}

static QyMove across_the_river(QyMove move)
{
    return move ? move ^ make_move(CELLS - UP, CELLS - UP) : move;
}

START_TEST(neither_colour_is_favoured)
{
    QyPosition *position = qy_position_new_xiangqi(), *swapped = qy_position_new_xiangqi();
    uint64_t chance = _i;
    RecentMoves recent = {0};
    int unlike = 0;
    for (int ply = 0; ply < 150 && (ply == 0 || recent.enemy); ply++) {
        swap_colours(position, swapped);
        const Rated one = rate(position, recent, xq_fastest_rating());
        const Rated other = rate(
            swapped, (RecentMoves){across_the_river(recent.enemy), across_the_river(recent.own)},
            xq_fastest_rating());
        for (int i = 0; i < one.count; i++)
            unlike +=
                one.ratings[i] != other.ratings[index_of(&other, across_the_river(one.moves[i]))];
        recent = (RecentMoves){play_any(position, &chance), recent.enemy};
    }
    ck_assert_int_eq(unlike, 0);
    qy_position_free(swapped);
    qy_position_free(position);
}

static const struct {
    const char *fen, *move;
    int effect;
} EFFECTS_OF[] = {
    {"4k4/9/9/9/9/R8/9/9/9/3K5 w", "a4e4", EFFECT_CHECKS},
    {"4k4/9/9/9/9/R8/9/9/9/3K5 w", "a4a5", 0},
    {"4k4/9/9/1N7/9/9/9/9/9/3K5 w", "b6c8", EFFECT_CHECKS},
    {"4k4/9/9/8n/9/R8/9/9/9/3K5 w", "a4a6", EFFECT_THREATENS_MAJOR},
    {"4k3r/9/9/8n/9/R8/9/9/9/3K5 w", "a4a6", 0},
    {"4k4/9/9/8p/9/R8/9/9/9/3K5 w", "a4a6", EFFECT_THREATENS_MINOR},
    {"4k3r/9/9/9/9/R8/9/8C/9/3K5 w", "a4a2", EFFECT_DEFENDS},
    {"1n2k4/9/9/9/9/R8/9/9/9/3K5 w", "a4a7", EFFECT_IS_ATTACKED | EFFECT_IS_LOST},
    {"2r1k4/9/9/9/9/R8/2P6/9/9/3K5 w", "a4b4", 0},
    {"2r1k4/9/9/9/9/1N7/9/9/9/R2K5 w", "a0c0",
     EFFECT_IS_ATTACKED | EFFECT_IS_LOST | EFFECT_THREATENS_MAJOR},
    {"2r1k4/9/9/9/9/1N7/9/4B4/9/R2K5 w", "a0c0", EFFECT_IS_ATTACKED | EFFECT_THREATENS_MAJOR}};

START_TEST(a_move_has_its_effects)
{
    QyPosition *position = qy_position_new_fen(EFFECTS_OF[_i].fen, NULL);
    const Rated rated = rate(position, (RecentMoves){0}, xq_fastest_rating());
    ck_assert_int_eq(rated.facts[index_of(&rated, move_of(EFFECTS_OF[_i].move))].effect,
                     EFFECTS_OF[_i].effect);
    qy_position_free(position);
}

START_TEST(the_central_cannon_is_likelier_than_a_walk_with_the_general)
{
    QyPosition *position = qy_position_new_xiangqi();
    const Rated rated = rate(position, (RecentMoves){0}, xq_fastest_rating());
    ck_assert_int_gt(rated.ratings[index_of(&rated, move_of("h2e2"))],
                     rated.ratings[index_of(&rated, move_of("e0e1"))] + 2 * RATING_ONE);
    qy_position_free(position);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_policy_was_learnt_for_this_network);
    tcase_add_loop_test(tests, facts_stay_in_their_tables_and_the_kernels_agree, 0, 6);
    tcase_add_loop_test(tests, neither_colour_is_favoured, 0, 3);
    tcase_add_loop_test(tests, a_move_has_its_effects, 0, COUNT_OF(EFFECTS_OF));
    tcase_add_test(tests, the_central_cannon_is_likelier_than_a_walk_with_the_general);
}
