/* Depth-first proof-number search: can the side to move force a win with the moves that a game
 * offers it? */
#ifndef QIYUAN_CORE_PROVER_H
#define QIYUAN_CORE_PROVER_H

#include "core/game.h"

enum {
    LONGEST_PROOF = QY_MAX_SOLUTION,
    DEEPEST_WALK = 4096, /* plies from the root, in a game with cycles */
    ESCAPED = -1
};

/* What a solution has used, and may use. */
typedef struct {
    const QySolveRequest *request;
    uint64_t nodes;
    uint64_t pause_at; /* nodes */
    uint64_t next_look;
    int64_t deadline_us;
    bool over;
} Effort;

/* For good; and for good or until the next turn. */
bool effort_is_over(Effort *effort);
bool effort_is_spent(Effort *effort);

typedef struct {
    QyMove move;
    uint16_t cost; /* from 1: a guess at the work of showing that it serves its maker */
} Edge;

/* A game's state starts with this. */
typedef struct ProofGame ProofGame;
struct ProofGame {
    /* The attacker's tries, or every defence that matters: none if the attacker has won, and
     * ESCAPED if there is nothing to defend against. */
    int (*expand)(ProofGame *game, bool attacking, int plies_left, Edge edges[QY_MAX_MOVES]);
    uint64_t (*key)(const ProofGame *game);
    uint64_t (*key_after)(const ProofGame *game, QyMove move);
    void (*play)(ProofGame *game, QyMove move);
    void (*undo)(ProofGame *game);
    Effort *effort;
    bool has_cycles;
    bool sums_defences; /* their proofs have little in common, so their work adds up */
    bool left_out;      /* a try may have been left out, so a failure proves nothing */
};

typedef enum { TRY_CHECKS, TRY_FOURS, TRY_LIKELY_THREATS, TRY_ALL_THREATS } Tries;

/* Release with qy_release(). */
ProofGame *xq_checks_new(const QyPosition *position);
ProofGame *gomoku_threats_new(const QyPosition *position, Tries tries);

typedef struct Prover Prover;

/* Looks for a win of at most that many plies, an odd number. */
Prover *prover_new(const QyPosition *position, Tries tries, int plies, Effort *effort);
void prover_free(Prover *prover);

/* Goes on until the effort is spent, and returns false if more would not help. */
bool prover_run(Prover *prover, QySolveResult *solution);

#endif
