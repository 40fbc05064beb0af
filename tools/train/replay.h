/* Goes through the positions of a shard of xiangqi games. */
#ifndef QIYUAN_LEARN_REPLAY_H
#define QIYUAN_LEARN_REPLAY_H

#include "shard.h"
#include "xiangqi/board.h"

/* The board is the one on which the move of that ply is about to be played. */
typedef void (*Visitor)(void *data, const PlayedGame *game, int ply, const XqBoard *board);

/* Gives up on a file that is no shard, and at a game that breaks the rules. */
void replay_shard(const char *path, Visitor visit, void *data);

#endif
