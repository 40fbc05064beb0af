#include "coach/judge.h"

#include "coach/rows.h"

/* The winning chance that a move must give away for each verdict. */
static const double BEST_LOSS = 0.005, INACCURACY_LOSS = 0.07, MISTAKE_LOSS = 0.16,
                    BLUNDER_LOSS = 0.32;
static const double GUESS_WEIGHT = 2.0 / 3;

enum {
    SECOND_LOOK = 2,      /* times the nodes, for a move under suspicion */
    MAX_ALTERNATIVES = 3, /* tried in that second look */
    PLAIN_WIN_PLIES = 5,  /* a win this short is worth a remark, whatever the chances */
    PLAIN_MATE_PLIES = 9, /* a longer one says less than the material lost on the way */
    LEAST_PROOF_NODES = 5000,
    DEFENCE_SHARE = 64 /* of the nodes, to refute each gomoku defence */
};

/* Two lines from the same position, each scored for the mover. */
typedef struct {
    QyLine best, played;
} Choice;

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

/* A score one ply earlier (+1) or later (-1), for the other side. */
static int shift_score(int score, int plies)
{
    if (ABS(score) >= QY_SCORE_DECISIVE)
        score -= score > 0 ? plies : -plies;
    return -score;
}

static QyLine line_through(QyMove move, const QyLine *reply)
{
    QyLine line = {.score = shift_score(reply->score, 1), .length = 1, .moves = {move}};
    qy_line_join(&line, reply);
    return line;
}

static QyLine reply_in(const QyLine *line)
{
    QyLine reply = {.score = shift_score(line->score, -1)};
    for (int i = 1; i < line->length; i++)
        qy_line_add(&reply, line->moves[i]);
    return reply;
}

static QyLine assess_move(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    const QyLine reply = qy_analyst_assess(analyst, after, NULL);
    return line_through(move, &reply);
}

static double chance_lost(QyGame game, const QyLine *better, const QyLine *worse)
{
    return qy_winning_chance(game, better->score) - qy_winning_chance(game, worse->score);
}

/* Searches again, harder, and judges the best move as the one played is judged: from the position
 * after it. What both overlook then cancels out, and a "best" move that loses is found out. */
static void look_again(const QyAnalyst *analyst, const QyPosition *position, Choice *choice)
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

/* A gomoku move may win too, in a way that the search did not reach. */
static void look_for_other_win(const QyAnalyst *analyst, const QyPosition *position, Choice *choice)
{
    if (qy_position_game(position) != QY_GOMOKU || choice->best.score < QY_SCORE_DECISIVE ||
        ABS(choice->played.score) >= QY_SCORE_DECISIVE)
        return;
    g_autoptr(QyPosition) after = qy_position_after(position, choice->played.moves[0]);
    QyLine reply;
    if (qy_prove_row_lost(after, analyst->nodes / DEFENCE_SHARE + 1, &reply)) {
        reply.score = reply.length - QY_SCORE_MATE;
        choice->played = line_through(choice->played.moves[0], &reply);
    }
}

/* Where a gomoku move seems to have thrown much away, the threat solver often can say why, given
 * more time than every position gets. */
static void look_for_proof(const QyAnalyst *analyst, const QyPosition *position, Choice *choice)
{
    if (qy_position_game(position) != QY_GOMOKU || ABS(choice->played.score) >= QY_SCORE_DECISIVE ||
        chance_lost(QY_GOMOKU, &choice->best, &choice->played) < MISTAKE_LOSS)
        return;
    g_autoptr(QyPosition) after = qy_position_after(position, choice->played.moves[0]);
    const uint64_t nodes = MAX(analyst->nodes, LEAST_PROOF_NODES);
    QyLine win;
    if (choice->played.score < 0 && qy_solve_row(after, nodes, &win))
        choice->played = line_through(choice->played.moves[0], &win);
    else if (choice->best.score > 0 && choice->best.score < QY_SCORE_DECISIVE &&
             qy_solve_row(position, nodes, &win) && win.moves[0] != choice->played.moves[0])
        choice->best = win;
}

static bool wins_within(int score, int plies)
{
    return score >= QY_SCORE_MATE - plies;
}

/* Gomoku scores swing widely from one depth to the next, so one that proves nothing counts less. */
static double trusted_loss(QyGame game, const Choice *choice)
{
    const bool is_guess = game == QY_GOMOKU && choice->best.score < QY_SCORE_DECISIVE &&
                          choice->played.score > -QY_SCORE_DECISIVE;
    return chance_lost(game, &choice->best, &choice->played) * (is_guess ? GUESS_WEIGHT : 1);
}

static QyVerdict verdict_on(QyGame game, const Choice *choice)
{
    const int best = choice->best.score, played = choice->played.score;
    const double loss = trusted_loss(game, choice);
    if (choice->best.moves[0] == choice->played.moves[0] || played >= best)
        return QY_VERDICT_BEST;
    if (loss >= MISTAKE_LOSS)
        return loss >= BLUNDER_LOSS ? QY_VERDICT_BLUNDER : QY_VERDICT_MISTAKE;
    const bool misses_win =
        wins_within(best, 1) || (wins_within(best, PLAIN_WIN_PLIES) && played < QY_SCORE_DECISIVE);
    const bool allows_win = wins_within(-played, PLAIN_WIN_PLIES + 1) && best > -QY_SCORE_DECISIVE;
    const bool loses_at_once = wins_within(-played, 1);
    if (loss >= INACCURACY_LOSS || misses_win || allows_win || loses_at_once)
        return QY_VERDICT_INACCURACY;
    if (ABS(best) >= QY_SCORE_DECISIVE)
        return QY_VERDICT_GOOD;
    return loss < BEST_LOSS && best - played < QY_SOLDIER_WORTH / 10 ? QY_VERDICT_BEST
                                                                     : QY_VERDICT_GOOD;
}

/* Material is a reason only where the better line does better by it, and a soldier explains no
 * more than a small slip. */
static bool find_material_reason(const QyPosition *position, const QyPosition *after,
                                 const Choice *choice, QyFrame *frame, QyProof *proof)
{
    if (qy_position_game(position) != QY_XIANGQI)
        return false;
    const QySide mover = qy_position_side(position);
    const int drop = choice->best.score - choice->played.score;
    const int least = drop < QY_GUARD_WORTH ? QY_SOLDIER_WORTH : QY_GUARD_WORTH;
    const int lead = qy_material_lead(position, mover);
    const int best = qy_lead_after_line(position, &choice->best, mover) - lead;
    const int played = qy_lead_after_line(position, &choice->played, mover) - lead;
    if (best - played < least)
        return false;
    const QyLine reply = reply_in(&choice->played);
    *frame = QY_FRAME_ALLOWED;
    if (-played >= best && qy_find_material(after, &reply, -lead, least, proof))
        return true;
    *frame = QY_FRAME_MISSED;
    if (qy_find_material(position, &choice->best, lead, least, proof))
        return true;
    *frame = QY_FRAME_ALLOWED;
    return qy_find_material(after, &reply, -lead, least, proof);
}

/* The start of a line that proves nothing. */
static QyClaim describe_line(const QyPosition *position, QyMove move, QyFrame frame,
                             const QyLine *line)
{
    QyProof start = {QY_PROOF_NONE, *line};
    start.line.length = MIN(line->length, PLAIN_WIN_PLIES);
    return qy_claim_describe(position, move, frame, &start);
}

static QyClaim explain(const QyAnalyst *analyst, const QyPosition *position, const Choice *choice)
{
    const QyMove move = choice->played.moves[0];
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    const QyLine reply = reply_in(&choice->played);
    if (qy_position_ruling(after).outcome == qy_win_for(qy_position_side(after)))
        return qy_claim_describe(position, move, QY_FRAME_ALLOWED, &(QyProof){0});

    QyProof missed = {0}, allowed = {0}, material = {0};
    const bool has_missed =
        qy_find_win(analyst, position, &choice->best, &missed) && missed.line.moves[0] != move;
    const bool has_allowed = qy_find_win(analyst, after, &reply, &allowed);
    const bool names_missed =
        has_missed && (!has_allowed || missed.line.length <= allowed.line.length);
    const QyProof *win = names_missed ? &missed : has_allowed ? &allowed : NULL;

    QyFrame frame;
    if ((!win || win->line.length > PLAIN_MATE_PLIES) &&
        find_material_reason(position, after, choice, &frame, &material))
        return qy_claim_describe(position, move, frame, &material);
    if (win)
        return qy_claim_describe(position, move, names_missed ? QY_FRAME_MISSED : QY_FRAME_ALLOWED,
                                 win);
    const QyClaim answered = describe_line(position, move, QY_FRAME_ALLOWED, &reply);
    return answered.kind != QY_CLAIM_NONE
               ? answered
               : describe_line(position, move, QY_FRAME_MISSED, &choice->best);
}

QyJudgement qy_judge_assessed(const QyAnalyst *analyst, const QyPosition *position, QyMove move,
                              const QyLine *before, const QyLine *after)
{
    const QyGame game = qy_position_game(position);
    QyAnalyst harder = *analyst;
    harder.nodes = MIN(analyst->nodes, G_MAXINT64 / SECOND_LOOK) * SECOND_LOOK;
    Choice choice = {*before, line_through(move, after)};
    if (before->length == 0)
        choice.best = choice.played;
    if (chance_lost(game, &choice.best, &choice.played) >= INACCURACY_LOSS) {
        look_again(&harder, position, &choice);
        look_for_proof(&harder, position, &choice);
        look_for_other_win(&harder, position, &choice);
    }

    QyJudgement judgement = {.verdict = verdict_on(game, &choice),
                             .played = move,
                             .best = choice.best.moves[0],
                             .best_chance = qy_winning_chance(game, choice.best.score),
                             .chance = qy_winning_chance(game, choice.played.score)};
    if (judgement.verdict == QY_VERDICT_BEST) {
        judgement.best = move;
        judgement.best_chance = judgement.chance;
    } else if (judgement.verdict >= QY_VERDICT_INACCURACY) {
        judgement.claim = explain(&harder, position, &choice);
        if (judgement.claim.frame == QY_FRAME_MISSED)
            judgement.best = judgement.claim.proof.line.moves[0];
    }
    return judgement;
}

QyJudgement qy_judge_move(const QyAnalyst *analyst, const QyPosition *position, QyMove move)
{
    g_autoptr(QyPosition) next = qy_position_after(position, move);
    const QyLine before = qy_analyst_assess(analyst, position, NULL);
    const QyLine after = qy_analyst_assess(analyst, next, NULL);
    return qy_judge_assessed(analyst, position, move, &before, &after);
}
