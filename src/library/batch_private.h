/* Games with neighbouring ids make a batch, whose positions are sorted in memory and written in one
 * go. So indexing only ever appends, and takes the same time for each game however many there are.
 * A batch in which anything has changed is made anew from the stored moves. */
#ifndef QIYUAN_LIBRARY_BATCH_PRIVATE_H
#define QIYUAN_LIBRARY_BATCH_PRIVATE_H

#include "library/index_private.h"
#include "library/replay_private.h"

enum { QY_BATCH_GAMES = 16384, QY_BATCH_BYTES = 4 * 1024 * 1024 /* of moves */ };

/* What filters and sorting need of a game. Texts are ids of names. */
typedef struct {
    uint32_t id, original; /* the least id among the copies of this game */
    uint32_t file, number, day;
    uint32_t players[2], event, title, opening;
    uint8_t game, result, mine, unused;
} QyCard;

void qy_batch_rebuild(QyIndex *index, uint32_t batch);

/* Every game's, by id. */
GArray *qy_batch_cards(QyIndex *index);

/* So many games played a move, given as in the image that qy_grid_key() chose. */
typedef struct {
    uint32_t game;       /* an original; 0 in a sum */
    uint32_t latest_day; /* no hit of this batch is later */
    uint16_t count;
    QyCode code;
    uint8_t result;
    bool first; /* of this game's hits in this position */
} QyHit;

/* A batch at a time, latest game first. Unless each game is asked for, a position that many reach
 * comes as sums, and its latest games as hits with a count of 0. */
GArray *qy_batch_hits(QyIndex *index, uint64_t key, bool each_game);

#endif
