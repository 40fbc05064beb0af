/* Self-play games as text. After the header each line is a game: its result, its start (a FEN, or
 * "renju 15") and its moves, apart by tabs. A searched move carries the mover's score: "h2e2:35".
 * A sideline is a short game with the result "*". */
#ifndef QIYUAN_LEARN_SHARD_H
#define QIYUAN_LEARN_SHARD_H

#include <stdio.h>

#include "engine.h"

#define SHARD_HEADER "qiyuan-selfplay 1\n"

enum { MAX_GAME_PLIES = 500, UNSCORED = INT16_MIN };

typedef struct {
    char start[QY_FEN_SIZE];
    QyOutcome outcome;
    int plies;
    QyMove moves[MAX_GAME_PLIES];
    int scores[MAX_GAME_PLIES];
} PlayedGame;

void shard_write_game(FILE *file, const PlayedGame *game);

/* NULL if the file is missing or does not start with the header. */
FILE *shard_open(const char *path);

/* False at the end, and at a line that was cut off or is damaged. */
bool shard_read_game(FILE *file, PlayedGame *game);

#endif
