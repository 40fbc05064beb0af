#include "coach/judge.h"

#include <math.h>

#include "coach/explain.h"
#include "coach/mate.h"
#include "coach/rows.h"
#include "coach/xiangqi_board.h"

/* The winning chance that a move must give away for each verdict. */
static const double BEST_LOSS = 0.005, INACCURACY_LOSS = 0.07, MISTAKE_LOSS = 0.16,
                    BLUNDER_LOSS = 0.32;
static const double GUESS_WEIGHT = 2.0 / 3;
static const double OPEN_BOARD = 0.5, FULL_BOARD = 0.8; /* shares of the points that are taken */

enum {
    SECOND_LOOK = 2,      /* times the nodes, for a move under suspicion */
    MAX_ALTERNATIVES = 3, /* tried in that second look */
    PLAIN_WIN_PLIES = 5,  /* a win this short is worth a remark, whatever the chances */
    SHORT_MATE_PLIES = 9, /* this near the end, material no longer matters */
    NEAR_PLIES = 3,
    GLANCE_SHARE = 8, /* of the nodes, to see whether other moves might do as well */
    LEAST_PROOF_NODES = 5000,
    DEFENCE_SHARE = 64 /* of the nodes, to refute each defence */
};

const char *qy_verdict_text(QyVerdict verdict)
{
    static const char *const texts[] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return texts[verdict];
}

void qy_position_reopen(QyPosition *position)
{
    if (qy_position_is_over(position) && qy_position_problem(position).kind == QY_PROBLEM_NONE)
        qy_position_set_side(position, qy_position_side(position));
}

static QyLine assess_move(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    const QyLine reply = qy_analyst_assess(analyst, after, NULL);
    return qy_line_through(move, &reply);
}

static double chance_lost(QyGame game, const QyLine *better, const QyLine *worse)
{
    return qy_winning_chance(game, better->score) - qy_winning_chance(game, worse->score);
}

/* Searches again, harder, and judges the best move as the one played is judged: from the position
 * after it. What both overlook then cancels out, and a "best" move that loses is found out. */
static void look_again(const QyAnalyst *analyst, const QyPosition *position, QyLinePair *choice)
{
    const QyGame game = qy_position_game(position);
    const QyMove move = choice->played.moves[0];
    if (choice->played.score > -QY_SCORE_DECISIVE)
        choice->played = assess_move(analyst, position, move);
    if (choice->best.score >= QY_SCORE_DECISIVE && choice->best.moves[0] != move)
        return;

    QyLine candidate = choice->best, tried = {.length = 1, .moves = {move}};
    choice->best = choice->played;
    for (int i = 0; i < MAX_ALTERNATIVES; i++) {
        if (i > 0 || candidate.moves[0] == move)
            candidate = qy_analyst_assess(analyst, position, &tried);
        if (candidate.length == 0 || candidate.score <= choice->best.score)
            return;
        const QyLine tested = assess_move(analyst, position, candidate.moves[0]);
        if (tested.score > choice->best.score)
            choice->best = tested;
        if (chance_lost(game, &candidate, &tested) < INACCURACY_LOSS)
            return;
        qy_line_add(&tried, candidate.moves[0]);
    }
}

/* The move may win too, in a way that the search did not reach. */
static void look_for_other_win(const QyAnalyst *analyst, const QyPosition *position,
                               QyLinePair *choice)
{
    g_autoptr(QyPosition) after = qy_position_after(position, choice->played.moves[0]);
    if (ABS(choice->played.score) >= QY_SCORE_DECISIVE || qy_position_is_over(after))
        return;
    QyLine reply;
    const bool wins =
        qy_position_game(position) == QY_XIANGQI
            ? qy_solve_mated(after,
                             qy_xiangqi_in_check(after) ? analyst->nodes
                                                        : analyst->nodes / DEFENCE_SHARE + 1,
                             &reply)
            : choice->best.score >= QY_SCORE_DECISIVE &&
                  qy_prove_row_lost(after, analyst->nodes / DEFENCE_SHARE + 1, &reply);
    if (wins) {
        reply.score = reply.length - QY_SCORE_MATE;
        choice->played = qy_line_through(choice->played.moves[0], &reply);
    }
}

/* Where a gomoku move seems to have thrown much away, the threat solver often can say why, given
 * more time than every position gets. */
static void look_for_proof(const QyAnalyst *analyst, const QyPosition *position, QyLinePair *choice)
{
    if (qy_position_game(position) != QY_GOMOKU || ABS(choice->played.score) >= QY_SCORE_DECISIVE ||
        chance_lost(QY_GOMOKU, &choice->best, &choice->played) < MISTAKE_LOSS)
        return;
    g_autoptr(QyPosition) after = qy_position_after(position, choice->played.moves[0]);
    const uint64_t nodes = MAX(analyst->nodes, LEAST_PROOF_NODES);
    QyLine win;
    if (choice->played.score < 0 && qy_solve_row(after, nodes, &win))
        choice->played = qy_line_through(choice->played.moves[0], &win);
    else if (choice->best.score > 0 && choice->best.score < QY_SCORE_DECISIVE &&
             qy_solve_row(position, nodes, &win) && win.moves[0] != choice->played.moves[0])
        choice->best = win;
}

static bool wins_within(int score, int plies)
{
    return score >= QY_SCORE_MATE - plies;
}

/* Gomoku scores swing widely from one depth to the next, so one that proves nothing counts less,
 * and on a board that is filling up for a draw, nothing. */
static double trusted_loss(const QyPosition *position, const QyLinePair *choice)
{
    const QyGame game = qy_position_game(position);
    const double loss = chance_lost(game, &choice->best, &choice->played);
    if (game != QY_GOMOKU || choice->best.score >= QY_SCORE_DECISIVE ||
        choice->played.score <= -QY_SCORE_DECISIVE)
        return loss;
    const double filled = (double)qy_pieces_on_board(position) /
                          (qy_position_width(position) * qy_position_height(position));
    return loss * GUESS_WEIGHT * CLAMP((FULL_BOARD - filled) / (FULL_BOARD - OPEN_BOARD), 0, 1);
}

/* Material that a xiangqi move plainly throws away. The chances hardly show it once the game is
 * all but decided. */
static int gift_of(const QyPosition *position, const QyLinePair *choice)
{
    const int best = choice->best.score, played = choice->played.score;
    if (qy_position_game(position) != QY_XIANGQI || played >= best ||
        wins_within(played, SHORT_MATE_PLIES) || wins_within(-best, SHORT_MATE_PLIES))
        return 0;
    const QySide mover = qy_position_side(position);
    const int lead = qy_material_lead(position, mover);
    const int left = qy_lead_after_line(position, &choice->played, mover);
    const bool scores_tell = ABS(best) < QY_SCORE_DECISIVE && ABS(played) < QY_SCORE_DECISIVE;
    if (lead - left < QY_HORSE_WORTH || (scores_tell && best - played < QY_SOLDIER_WORTH))
        return 0;

    /* It is lost at once, where the best move keeps it for now; or later, as the scores confirm. */
    g_autoptr(QyPosition) after = qy_position_after(position, choice->played.moves[0]);
    g_autoptr(QyPosition) instead = qy_position_along(position, &choice->best, NEAR_PLIES);
    const int kept_now = qy_settled_lead(instead, mover, NULL),
              left_now = qy_settled_lead(after, mover, NULL);
    const int kept = qy_lead_after_line(position, &choice->best, mover);
    const int at_once = MIN(lead, kept_now) - MAX(left, left_now);
    const int later = scores_tell ? MIN(MIN(lead, kept) - left, best - played) : 0;
    return MAX(at_once, later);
}

/* The least that a move deserves for what a person can see, whatever the chances. */
static QyVerdict plain_verdict(const QyPosition *position, const QyLinePair *choice)
{
    const int best = choice->best.score, played = choice->played.score;
    const bool could_go_on = best > -QY_SCORE_DECISIVE;
    if (wins_within(-played, 2) && could_go_on)
        return QY_VERDICT_BLUNDER;
    const int gift = gift_of(position, choice);
    if (gift > QY_HORSE_WORTH)
        return QY_VERDICT_MISTAKE;
    const bool misses_win =
        wins_within(best, 1) || (wins_within(best, PLAIN_WIN_PLIES) && played < QY_SCORE_DECISIVE);
    const bool allows_win = wins_within(-played, could_go_on ? PLAIN_WIN_PLIES + 1 : 1);
    return misses_win || allows_win || gift == QY_HORSE_WORTH ? QY_VERDICT_INACCURACY
                                                              : QY_VERDICT_BEST;
}

static QyVerdict verdict_by_chances(const QyPosition *position, const QyLinePair *choice)
{
    const double loss = trusted_loss(position, choice);
    if (loss >= MISTAKE_LOSS)
        return loss >= BLUNDER_LOSS ? QY_VERDICT_BLUNDER : QY_VERDICT_MISTAKE;
    if (loss >= INACCURACY_LOSS)
        return QY_VERDICT_INACCURACY;
    const bool is_as_good = ABS(choice->best.score) < QY_SCORE_DECISIVE && loss < BEST_LOSS &&
                            choice->best.score - choice->played.score < QY_SOLDIER_WORTH / 10;
    return is_as_good ? QY_VERDICT_BEST : QY_VERDICT_GOOD;
}

QyVerdict qy_verdict_on(const QyPosition *position, const QyLinePair *choice)
{
    if (choice->best.moves[0] == choice->played.moves[0] ||
        choice->played.score >= choice->best.score)
        return QY_VERDICT_BEST;
    const QyVerdict by_chances = verdict_by_chances(position, choice),
                    plain = plain_verdict(position, choice);
    return MAX(by_chances, plain);
}

/* Taking what hangs, taking back, making five and blocking a four need no finding. */
static bool is_obvious(const QyPosition *position, QyMove move)
{
    QyMove moves[QY_MAX_MOVES];
    QyPoint fives[2];
    if (qy_position_game(position) == QY_GOMOKU)
        return qy_five_points(position, QY_FIRST, fives) +
                   qy_five_points(position, QY_SECOND, fives) >
               0;
    const int plies = qy_position_plies(position);
    const QyPoint to = qy_move_to(QY_XIANGQI, move);
    return qy_position_moves(position, moves) <= 2 || qy_capture_gain(position, to) > 0 ||
           (plies > 0 &&
            qy_points_equal(to, qy_move_to(QY_XIANGQI, qy_position_move_at(position, plies - 1))));
}

/* If every other move is a mistake, the best of them takes the place of the best line. */
static bool find_runner_up(const QyAnalyst *analyst, const QyPosition *position, QyLinePair *choice)
{
    const QyGame game = qy_position_game(position);
    const QyLine banned = qy_line_part(&choice->played, 0, 1);
    if (qy_winning_chance(game, choice->played.score) < MISTAKE_LOSS ||
        is_obvious(position, banned.moves[0]))
        return false;
    QyAnalyst glance = *analyst;
    glance.nodes = analyst->nodes / GLANCE_SHARE + 1;
    QyLinePair without = {choice->played, qy_analyst_assess(&glance, position, &banned)};
    if (trusted_loss(position, &without) < INACCURACY_LOSS * 1.5)
        return false;
    without.played = qy_analyst_assess(analyst, position, &banned);
    if (without.played.length == 0 || without.played.moves[0] == banned.moves[0] ||
        trusted_loss(position, &without) < MISTAKE_LOSS)
        return false;

    /* That search leaves the solver out, which may show that the runner-up wins too. */
    look_for_other_win(analyst, position, &without);
    if (without.played.score >= QY_SCORE_DECISIVE)
        return false;
    choice->best = without.played;
    return true;
}

/* As it is stored, so that what is derived from it is the same when it is read again. */
static double chance_of(QyGame game, const QyLine *line)
{
    return round(qy_winning_chance(game, line->score) * 1000) / 1000;
}

QyJudgement qy_judge_assessed(const QyAnalyst *analyst, const QyPosition *position, QyMove move,
                              const QyLine *before, const QyLine *after)
{
    const QyGame game = qy_position_game(position);
    QyAnalyst harder = *analyst;
    harder.nodes = MIN(analyst->nodes, G_MAXINT64 / SECOND_LOOK) * SECOND_LOOK;
    QyLinePair choice = {*before, qy_line_through(move, after)};
    if (before->length == 0)
        choice.best = choice.played;
    if (chance_lost(game, &choice.best, &choice.played) >= INACCURACY_LOSS ||
        (choice.best.moves[0] != move && gift_of(position, &choice) >= QY_HORSE_WORTH)) {
        look_again(&harder, position, &choice);
        look_for_proof(&harder, position, &choice);
        look_for_other_win(&harder, position, &choice);
    }

    QyJudgement judgement = {.verdict = qy_verdict_on(position, &choice),
                             .played = move,
                             .best = choice.best.moves[0],
                             .best_chance = chance_of(game, &choice.best),
                             .chance = chance_of(game, &choice.played)};
    if (judgement.verdict == QY_VERDICT_BEST) {
        judgement.best = move;
        judgement.best_chance = judgement.chance;
        judgement.is_only_move =
            choice.best.moves[0] == move && find_runner_up(analyst, position, &choice);
    }
    if (judgement.verdict >= QY_VERDICT_INACCURACY)
        qy_explain_fault(&harder, position, &choice, &judgement);
    else
        qy_explain_merit(analyst, position, &choice, &judgement);
    return judgement;
}

QyJudgement qy_judge_placed(QyGame game, QyMove move, const QyLine *after)
{
    const QyLine line = qy_line_through(move, after);
    return (QyJudgement){.verdict = QY_VERDICT_GOOD,
                         .played = move,
                         .best = move,
                         .best_chance = chance_of(game, &line),
                         .chance = chance_of(game, &line),
                         .is_placed = true};
}

QyJudgement qy_judge_move(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) next = qy_position_after(position, move);
    const QyLine before = qy_analyst_assess(analyst, position, NULL);
    const QyLine after = qy_analyst_assess(analyst, next, NULL);
    return qy_judge_assessed(analyst, position, move, &before, &after);
}
