#include "course/guess.h"

/* Winning chances within this are alike. */
static const double MARGIN = 0.07;

QyGuess qy_guess_judge(const QyAnalyst *analyst, const QyPosition *position, QyMove guess,
                       QyMove played)
{
    if (guess == played)
        return (QyGuess){.points = QY_FULL_POINTS};
    QyGuess result = {.judgement = qy_judge_move(analyst, position, guess)};
    g_autoptr(QyPosition) after = qy_position_after(position, played);
    const double gain =
        result.judgement.chance - qy_winning_chance(qy_position_game(position),
                                                    -qy_analyst_assess(analyst, after, NULL).score);
    const QyVerdict verdict = result.judgement.verdict;
    if (verdict <= QY_VERDICT_GOOD)
        result.points = gain > MARGIN ? QY_FULL_POINTS : 2;
    else
        result.points = verdict == QY_VERDICT_INACCURACY;
    return result;
}
