/* Goes through the positions of a shard of xiangqi games. */
#ifndef QIYUAN_LEARN_REPLAY_H
#define QIYUAN_LEARN_REPLAY_H

#include "shard.h"

/* The position is the one in which the move of that ply is about to be tried. */
typedef void (*Visitor)(void *data, const PlayedGame *game, int ply, const QyPosition *position);

/* Gives up on a file that is no shard, and at a game that breaks the rules. */
void replay_shard(const char *path, Visitor visit, void *data);

#endif
