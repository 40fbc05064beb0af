/* Mate by continuous checks, as a game for the prover. */
#include "core/prover.h"
#include "xiangqi/attacks.h"
#include "xiangqi/movegen.h"
#include "xiangqi/position.h"

typedef struct {
    ProofGame base;
    XqBoard board;
    int ply;
    XqStep steps[DEEPEST_WALK];
} Checks;

static int expand(ProofGame *game, bool attacking, int plies_left, Edge edges[QY_MAX_MOVES])
{
    (void)plies_left;
    XqBoard *board = &((Checks *)game)->board;
    QyMove moves[QY_MAX_MOVES];
    const int legal = xq_generate_legal(board, moves);
    int count = 0;
    for (int i = 0; i < legal; i++)
        if (!attacking || xq_gives_check(board, moves[i]))
            edges[count++] = (Edge){moves[i], attacking || is_capture(board, moves[i]) ? 1 : 2};
    return count;
}

static uint64_t key(const ProofGame *game)
{
    return ((const Checks *)game)->board.key;
}

static uint64_t key_after(const ProofGame *game, QyMove move)
{
    return xq_key_after(&((const Checks *)game)->board, move);
}

static void play(ProofGame *game, QyMove move)
{
    Checks *checks = (Checks *)game;
    xq_make(&checks->board, move, &checks->steps[checks->ply++]);
}

static void undo(ProofGame *game)
{
    Checks *checks = (Checks *)game;
    xq_unmake(&checks->board, &checks->steps[--checks->ply]);
}

ProofGame *xq_checks_new(const QyPosition *position)
{
    Checks *checks = qy_allocate(sizeof *checks);
    checks->base = (ProofGame){expand, key, key_after, play, undo, .has_cycles = true};
    checks->board = as_xiangqi(position)->board;
    return &checks->base;
}
