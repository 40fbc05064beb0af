#include "coach/notation_choice.h"

#include "course/path.h"

enum { LAST_BEGINNERS_LEVEL = 3 };

QyNotation qy_learners_notation(QyWindow *window)
{
    const QyNotation chosen = qy_window_get_notation(window);
    return chosen != qy_usual_notation() || qy_path_knows_notation(qy_progress_get_default())
               ? chosen
               : QY_NOTATION_PLAIN;
}

QyNotation qy_coachs_notation(QyGameScreen *screen)
{
    QyMatch *match = qy_game_screen_match(screen);
    const int user = match != NULL ? qy_match_user_seat(match) : QY_NO_SEAT;
    const QyPlayer *opponent =
        user != QY_NO_SEAT ? &qy_match_setup(match)->players[qy_other_seat(user)] : NULL;
    return opponent != NULL && qy_player_has_level(opponent) &&
                   opponent->level <= LAST_BEGINNERS_LEVEL
               ? qy_learners_notation(qy_window_of(screen))
               : qy_game_screen_notation(screen);
}
