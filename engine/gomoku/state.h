/* What one thread of a gomoku search keeps, and the parts of the search that share it. */
#ifndef QIYUAN_GOMOKU_STATE_H
#define QIYUAN_GOMOKU_STATE_H

#include "core/search.h"
#include "gomoku/evaluation.h"
#include "gomoku/moves.h"

enum {
    PLY = 4,        /* below the root, depth is counted in quarters */
    MOST_DEPTH = 62 /* in plies, so that the table can hold it */
};

/* From an open or double four, and from a double three or a four-three, to the five. */
enum { PLIES_TO_WIN_BY_FOUR = 3, PLIES_TO_WIN_BY_THREE = 5 };

/* What has lately worked for one side. */
typedef struct {
    int16_t points[GRID_CELLS];
    QyMove countermoves[GRID_CELLS]; /* by the move refuted */
    QyMove follow_ups[GRID_CELLS];   /* by the side's own move before */
    QyMove killers[BOARD_MAX_PLY + 1];
} History;

typedef struct {
    Board board;
    Evaluator evaluator;
    Worker *worker;
    History history[2];
    int root_policy_gaps[GRID_CELLS]; /* how far each first move is rated below the best */
    Score evals[BOARD_MAX_PLY + 1]; /* along the path; SCORE_NONE where the network was not asked */
    QyLine lines[BOARD_MAX_PLY + 1];
} SearchState;

/* Moves in the order of their ratings, sorted only as far as they are taken. */
typedef struct {
    int32_t entries[QY_MAX_MOVES]; /* rating above move */
    int32_t last;                  /* the entry last taken */
    int count;
    int best_rating;
} Picker;

void picker_init(Picker *picker, SearchState *state, const QyMove *moves, int count);

/* QY_MOVE_NONE after the last. *policy_gap is how far the move is rated below the best. */
QyMove picker_next(Picker *picker, int *policy_gap);

/* History and countermove heuristics: the best move was better than those tried before it. */
void update_history(SearchState *state, QyMove best, const QyMove *others, int count, int depth);

/* The plies in which the mover wins by fours that each build on the last, or 0. Neither side may
 * have a five to make. */
int win_by_fours(SearchState *state, QyMove *first);

/* Searches the position after a move to that depth, and takes the move back. From the side that
 * makes it. */
Score search_after(SearchState *state, QyMove move, int depth, int reduction, Score alpha,
                   Score beta);

/* By how much to shorten the search of a late move. */
int late_move_reduction(int depth, int policy_gap);

extern const Level gomoku_levels[QY_MAX_LEVEL - 1];

QyMove gomoku_opening_move(const QyPosition *position, const Level *level, uint64_t seed);

#endif
