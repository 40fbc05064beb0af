/* One thread's xiangqi search: its board, its path from the root, and what it has learned. */
#ifndef QIYUAN_XIANGQI_STATE_H
#define QIYUAN_XIANGQI_STATE_H

#include "core/search.h"
#include "xiangqi/material.h"
#include "xiangqi/policy.h"
#include "xiangqi/tablebase.h"

enum {
    FRAMES_BEFORE_ROOT = 4,
    PLACED_PIECES = 2 * (PLACEMENTS + 1), /* 0 stands for no move */
    CORRECTIONS = 1 << 14,

    /* A perpetual loses, but depends on the path: the table must not take it for a mate. */
    SCORE_PERPETUAL = 20000,
    SCORE_WON = SCORE_PERPETUAL - 1000
};

typedef struct {
    QyMove killer;
    QyMove excluded; /* during the search for a singular extension */
    Score eval;      /* SCORE_NONE in check */
    int placed;      /* the piece and target of the move being searched from here */
    int move_count;
    int cutoffs;
    int plies_since_null;
    bool accumulated;
} Frame;

typedef struct {
    int16_t quiet[2][4 * FILES * RANKS * FILES * RANKS]; /* by side, move and danger at each end */
    int16_t continuation[PLACED_PIECES][PLACED_PIECES];
    int16_t capture[PLACED_PIECES][QY_STONE];
    int16_t correction_by_army[2][2][CORRECTIONS];
    int16_t correction_by_move[PLACED_PIECES];
} History;

typedef struct {
    Accumulator accumulators[MAX_PLY + 1];
    XqBoard board;
    const Kernels *kernels;
    const Policy *policy;
    RateMoves rate_moves;
    int root_steps;
    XqStep steps[QUIET_PLY_LIMIT + MAX_PLY + 1];
    Frame frames[FRAMES_BEFORE_ROOT + MAX_PLY + 3];
    QyLine lines[MAX_PLY + 2];
    int log_table[MAX_REAL_MOVES]; /* scaled so that a product is a reduction */
    History history;
    MaterialTable material;
    XqTablebase *tablebase; /* the root's, once a search has been long enough to want it */
} XqSearch;

extern const Level xiangqi_levels[QY_MAX_LEVEL - 1];

/* Makes a playable position the root. */
void xq_load_position(XqSearch *search, const QyPosition *position);

static inline Frame *frame_at(XqSearch *search, int ply)
{
    return &search->frames[FRAMES_BEFORE_ROOT + ply];
}

static inline int placed_piece(const XqBoard *board, QyMove move)
{
    return (int)board->side * (PLACEMENTS + 1) +
           xq_placements[board->cells[move_from(move)]][move_to(move)];
}

static inline bool is_won_or_lost(Score score)
{
    return score >= SCORE_WON || score <= -SCORE_WON;
}

static inline void push_move(XqSearch *search, int ply, QyMove move, bool checks)
{
    Frame *frame = frame_at(search, ply);
    frame->placed = move == QY_MOVE_PASS ? 0 : placed_piece(&search->board, move);
    frame[1].plies_since_null = move == QY_MOVE_PASS ? 0 : frame->plies_since_null + 1;
    frame[1].accumulated = false;
    xq_make_known(&search->board, move, checks, &search->steps[search->root_steps + ply]);
}

static inline void pop_move(XqSearch *search, int ply)
{
    xq_unmake(&search->board, &search->steps[search->root_steps + ply]);
}

/* The move that led to a node below the root. */
static inline const XqStep *last_step(const XqSearch *search, int ply)
{
    return &search->steps[search->root_steps + ply - 1];
}

/* Brings this ply's accumulator up to date from the nearest one above it; the root's always is. */
static inline const Accumulator *accumulator_at(XqSearch *search, int ply)
{
    if (ply > 0 && !frame_at(search, ply)->accumulated) {
        int source = ply - 1;
        while (!frame_at(search, source)->accumulated)
            source--;
        xq_accumulate(search->kernels, &search->board, &search->accumulators[source],
                      &search->accumulators[ply]);
        frame_at(search, ply)->accumulated = true;
    }
    return &search->accumulators[ply];
}

#endif
