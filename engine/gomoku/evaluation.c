#include "gomoku/evaluation.h"

#include <pthread.h>

/* By line code, for Black: how full the rows of five are that it can still fill. */
static int16_t line_worth[LINE_CODES];

static void fill_worth(void)
{
    static const int by_stones[] = {0, 1, 5, 14, 20};
    const LinePattern *lines = patterns_for(QY_FREESTYLE).lines;
    for (uint32_t window = 0; window < WINDOWS; window++) {
        uint8_t cells[2 * WINDOW_REACH + 1];
        window_cells(window, cells);
        int worth = 0;
        for (int start = 1; start <= WINDOW_REACH; start++) {
            int count[STONE_WALL + 1] = {0};
            for (int i = 0; i < 5; i++)
                count[cells[start + i]]++;
            if (count[STONE_BLACK] + count[STONE_NONE] == 5)
                worth += by_stones[count[STONE_BLACK]];
        }
        line_worth[lines[window].code] = (int16_t)worth;
    }
}

void evaluator_reset(Evaluator *evaluator, const Board *board)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_worth);
    (void)evaluator, (void)board;
}

/* Lines that cross are worth more than their sum. */
static int point_worth(const Point *point, QySide side)
{
    int sum = 0, squares = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int worth = line_worth[point->codes[direction] ^ side];
        sum += worth;
        squares += worth * worth;
    }
    return 4 * sum + (sum * sum - squares) / 3;
}

Score evaluate(Evaluator *evaluator, const Board *board)
{
    (void)evaluator;
    int sum = 0;
    for (int y = 0; y < board->grid.size; y++)
        for (int cell = cell_at(0, y); cell < cell_at(board->grid.size, y); cell++)
            if (board->grid.stones[cell] == STONE_NONE)
                sum += 6 * point_worth(&board->points[cell], board->side) -
                       5 * point_worth(&board->points[cell], qy_other_side(board->side));
    return clamp_int(sum / 20, -MAX_EVALUATION, MAX_EVALUATION);
}

void rate_moves(Evaluator *evaluator, const Board *board, const QyMove *moves, int count,
                int *ratings)
{
    (void)evaluator;
    for (int i = 0; i < count; i++)
        ratings[i] = 8 * point_worth(&board->points[moves[i]], board->side) +
                     6 * point_worth(&board->points[moves[i]], qy_other_side(board->side));
}
