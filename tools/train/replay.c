#include "replay.h"

#include "arguments.h"

static bool replay_game(const PlayedGame *game, Visitor visit, void *data)
{
    QyPosition *position = qy_position_new_fen(game->start, NULL);
    if (!position)
        return false;
    bool legal = qy_position_problem(position).kind == QY_PROBLEM_NONE;
    for (int ply = 0; ply < game->plies && legal; ply++) {
        visit(data, game, ply, position);
        legal = qy_position_play(position, game->moves[ply]);
    }
    qy_position_free(position);
    return legal;
}

void replay_shard(const char *path, Visitor visit, void *data)
{
    FILE *file = shard_open(path);
    if (!file)
        give_up("%s is not a readable shard", path);
    PlayedGame game;
    for (int number = 1; shard_read_game(file, &game); number++)
        if (!replay_game(&game, visit, data))
            give_up("Game %d of %s breaks the rules", number, path);
    fclose(file);
}
