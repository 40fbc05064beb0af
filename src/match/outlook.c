#include "match/outlook.h"

#include "games/game.h"

enum {
    OPENING_PLIES = 20,
    HOPELESS_MOVES = 3,
    PLIES_LEFT_TO_THE_WINNER = 4, /* a win this near is theirs to enjoy */
    DEAD_DRAW = 800,              /* in thousandths */
    DEAD_MOVES = 8,
    MOVES_BETWEEN_OFFERS = 20
};

static const double HOPELESS = 0.02;

void qy_outlook_note(QyOutlook *outlook, const QyPosition *position, int score)
{
    const int plies = qy_position_plies(position);
    if (plies != outlook->plies + 2)
        *outlook = (QyOutlook){.mean_score = score};
    outlook->plies = plies;
    outlook->mean_score += (score - outlook->mean_score) / 3;

    /* Where stones are placed, only a proved loss is hopeless. */
    const bool is_lost = score <= -QY_SCORE_DECISIVE ||
                         (qy_game_of(position)->pieces_move &&
                          qy_winning_chance(qy_position_game(position), score) < HOPELESS);
    const bool is_hopeless =
        is_lost && plies >= OPENING_PLIES && score > PLIES_LEFT_TO_THE_WINNER - QY_SCORE_MATE;
    outlook->hopeless_moves = is_hopeless ? outlook->hopeless_moves + 1 : 0;
    const bool is_dead = qy_chances(position, outlook->mean_score).draw >= DEAD_DRAW;
    outlook->dead_moves = is_dead ? outlook->dead_moves + 1 : 0;
}

bool qy_outlook_is_hopeless(const QyOutlook *outlook)
{
    return outlook->hopeless_moves >= HOPELESS_MOVES;
}

bool qy_outlook_calls_for_a_draw(const QyOutlook *outlook)
{
    return outlook->dead_moves % MOVES_BETWEEN_OFFERS == DEAD_MOVES;
}
