/* What the shared search and each game's own negamax know of each other. The shared part deepens,
 * sets aspiration windows, loops over the first moves and keeps time; a game searches below them.
 */
#ifndef QIYUAN_CORE_SEARCH_H
#define QIYUAN_CORE_SEARCH_H

#include <string.h>

#include "core/game.h"
#include "core/support.h"
#include "core/transposition_table.h"

enum { MAX_PLY = QY_MAX_LINE - 2, MAX_DEPTH = 100, NODES_PER_POLL = 256 };

/* How one of levels 1 to 9 is held back. */
typedef struct {
    int depth;
    uint64_t nodes;
    Score blur;    /* the most by which it misjudges a position */
    int oversight; /* per cent of threats that it does not see */
    bool casual;   /* it opens as people do, from a wide book and by habit */
    bool prunes;   /* as level 10 does; otherwise it looks at every move to the same depth */
} Level;

typedef struct SearchJob SearchJob;

/* One thread of a search. */
typedef struct {
    void *state; /* the game's own, from GameSearch.create */
    Table *table;
    SearchJob *job;
    const Level *level; /* NULL at full strength */
    uint64_t seed;
    uint64_t nodes;
    int index; /* 0 keeps time and reports */
    int root_depth;
    int selective_depth;
    bool stopped; /* once set, scores mean nothing and must not be stored */
} Worker;

typedef struct {
    void *(*create)(void);
    void (*destroy)(void *state);
    void (*forget)(void *state);

    /* Loads a playable position and lists the first moves worth searching, likeliest first. There
     * must be one if any move can be played at all. */
    int (*prepare)(Worker *worker, const QyPosition *position, QyMove *moves);

    /* Plays a first move, searches depth - 1 below it, and takes it back. Window and score are from
     * the first mover's side. With a window wider than 1, replies gets the line after the move. */
    Score (*search_move)(Worker *worker, QyMove move, int depth, Score alpha, Score beta,
                         QyLine *replies);

    /* A move to play without searching, or QY_MOVE_NONE. The level is NULL at full strength. */
    QyMove (*opening_move)(const QyPosition *position, const Level *level, uint64_t seed);

    /* The lowest level that may play here, whichever is asked for. The function may be NULL. */
    int (*least_level)(const QyPosition *position);

    /* Half the first aspiration window. */
    Score (*window)(void);

    const Level *levels; /* nine */
    Score chance_scale;  /* the score at which the odds of winning are e to 1 */
    int expected_moves;  /* how many more moves a clock is spread over */
} GameSearch;

extern const GameSearch xiangqi_search;
extern const GameSearch gomoku_search;

/* Sets worker->stopped if a limit has been met. */
void worker_poll(Worker *worker);

/* Call once for each node. True if the search must unwind. */
static inline bool worker_count_node(Worker *worker)
{
    if (++worker->nodes % NODES_PER_POLL == 0)
        worker_poll(worker);
    return worker->stopped;
}

static inline bool worker_prunes(const Worker *worker)
{
    return !worker->level || worker->level->prunes;
}

/* A weak level's error about a position: the same whenever this search meets it. */
static inline Score worker_blur(const Worker *worker, uint64_t key)
{
    if (!worker->level)
        return 0;
    uint64_t chance = key ^ worker->seed;
    const int span = worker->level->blur + 1;
    const int above = random_below(&chance, span);
    return above - random_below(&chance, span);
}

/* Whether a weak level is blind, throughout this search, to the threat that the key stands for. */
static inline bool worker_overlooks(const Worker *worker, uint64_t key)
{
    uint64_t chance = scramble(key) ^ worker->seed;
    return worker->level && random_below(&chance, 100) < worker->level->oversight;
}

static inline Score win_in(int ply)
{
    return QY_SCORE_MATE - ply;
}

static inline Score loss_in(int ply)
{
    return ply - QY_SCORE_MATE;
}

static inline bool is_decisive(Score score)
{
    return score >= QY_SCORE_DECISIVE || score <= -QY_SCORE_DECISIVE;
}

static inline void line_join(QyLine *line, QyMove move, const QyLine *rest)
{
    const int kept = min_int(rest->length, QY_MAX_LINE - 1);
    line->moves[0] = move;
    memcpy(line->moves + 1, rest->moves, (size_t)kept * sizeof(QyMove));
    line->length = kept + 1;
}

#endif
