/* What the main search and the quiescence search both do at a node. */
#ifndef QIYUAN_XIANGQI_NODE_H
#define QIYUAN_XIANGQI_NODE_H

#include "xiangqi/history.h"

/* Below the root only. With a window wider than 1, the state's lines[ply] gets the best line. */
Score xq_negamax(Worker *worker, int ply, int depth, Score alpha, Score beta, bool cut_node);
Score xq_quiesce(Worker *worker, int ply, Score alpha, Score beta);

/* The score if the rules end the game here other than by mate, else SCORE_NONE. */
Score xq_ruled_score(XqSearch *search, int ply);

/* What depends on the position alone, which the table keeps. Levels 1 to 9 know no endgame theory,
 * so that their ratings keep their meaning. */
static inline Score raw_evaluation(Worker *worker, int ply, const TableEntry *entry)
{
    XqSearch *search = worker->state;
    if (entry->eval != SCORE_NONE)
        return entry->eval;
    const Score score =
        xq_network_score(search->kernels, &search->board, accumulator_at(search, ply));
    return worker->level ? score + worker_blur(worker, search->board.key)
                         : xq_material_adjusted(&search->material, &search->board, score);
}

/* An advantage fades as the move limit nears. */
static inline Score faded(const XqBoard *board, Score score)
{
    const int fading = tuned(MOVE_LIMIT_SCALING);
    return score * (fading - min_int(board->lull.counted, QUIET_PLY_LIMIT)) / fading;
}

/* One cannot win without attackers. */
static inline Score adjusted_evaluation(XqSearch *search, int ply, Score raw)
{
    const XqBoard *board = &search->board;
    const Score score = faded(board, raw) + correction(search, ply);
    return has_attackers(board, score > 0 ? board->side : qy_other_side(board->side)) ? score : 0;
}

/* Whether the entry proves that the true score is on its own side of a value. */
static inline bool entry_settles(const TableEntry *entry, Score value)
{
    return entry->bound & (entry->score >= value ? BOUND_LOWER : BOUND_UPPER);
}

/* A weak level misses some of its opponent's captures and checks, as a person does. */
static inline bool is_overlooked(const Worker *worker, int ply, QyMove move)
{
    return worker->level && ply % 2 == 1 && worker_overlooks(worker, move);
}

#endif
