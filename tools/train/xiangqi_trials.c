#include <stdlib.h>

#include "trial_games.h"
#include "xiangqi_games.h"

const char trial_usage[] =
    "xiangqi-tune [OPTIONS] FILE\nAdds trials to FILE, and reports on them all.";

void find_opening(QySearcher *searcher, PlayedGame *opening, uint64_t *chance)
{
    enum { JUDGING_NODES = 2000 };
    for (bool playable = false; !playable;) {
        QyPosition *position = qy_position_new_xiangqi();
        QyReport report;
        opening->plies = 0;
        play_opening(searcher, opening, position, chance);
        qy_searcher_search(searcher, position, &(QyLimits){.nodes = JUDGING_NODES, .fresh = true},
                           &report);
        playable = report.best && abs(report.lines[0].score) < LOPSIDED_START / 2;
        qy_position_free(position);
    }
}

QyPosition *trial_board(const PlayedGame *opening)
{
    (void)opening;
    return qy_position_new_xiangqi();
}

QyOutcome trial_outcome(const PlayedGame *game, const QyPosition *position)
{
    return adjudicate(game, position, false);
}
