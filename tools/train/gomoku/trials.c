#include "boards.h"
#include "games.h"
#include "trial_games.h"

const char trial_usage[] =
    "gomoku-tune [OPTIONS] FILE\nAdds trials to FILE, and reports on them all.";

void find_opening(QySearcher *searcher, PlayedGame *opening, uint64_t *chance)
{
    qy_position_free(find_start(searcher, opening, chance));
}

QyPosition *trial_board(const PlayedGame *opening)
{
    return board_from_text(opening->start);
}

QyOutcome trial_outcome(const PlayedGame *game, const QyPosition *position)
{
    return adjudicate(game, position);
}
