#include "coach/explain.h"

#include "coach/remarks.h"
#include "coach/xiangqi_board.h"

enum {
    PLAIN_MATE_PLIES = 9, /* a longer one says less than the material lost on the way */
    PLAIN_GAIN_PLIES = 7,
    FAINT_GAIN_PLIES = 11, /* a small gain beyond this is the engine's guess */
    GIFT_PLIES = 3,
    KEPT_PLIES = 8, /* of a gomoku line; a xiangqi one is kept until it comes to rest */
    KEPT_MERIT_PLIES = 4,
    PIECE_WORTH = 3 * QY_SOLDIER_WORTH /* a horse or a cannon, less a soldier */
};

static int gain_of(const QyClaim *claim)
{
    int gain = 0;
    for (QyKind kind = QY_ADVISOR; kind < QY_STONE; kind++)
        gain += (claim->won[kind] - claim->given[kind]) * qy_piece_worth(kind);
    return gain;
}

/* A loss or a gain is no reason if it comes in the other line too. */
static bool tells_apart(const QyPosition *position, const QyClaim *claim, const QyLine *other)
{
    int trades[QY_STONE], richest = 0;
    qy_count_trades(position, other, trades);
    const int sign = claim->side == qy_position_side(position) ? 1 : -1;
    bool differs = false;
    for (QyKind kind = QY_ADVISOR; kind < QY_STONE; kind++)
        if (claim->won[kind] > 0)
            richest = MAX(richest, qy_piece_worth(kind));
    for (QyKind kind = QY_ADVISOR; kind < QY_STONE; kind++)
        differs |=
            qy_piece_worth(kind) == richest && claim->won[kind] > MAX(sign * trades[kind], 0);
    const bool names_loose_piece =
        claim->kind == QY_CLAIM_UNPROTECTED || claim->kind == QY_CLAIM_PINNED_PROTECTOR;
    const bool has_moved =
        qy_points_equal(claim->victim.point, qy_move_to(QY_XIANGQI, claim->played));
    return differs &&
           !(names_loose_piece && !has_moved && qy_is_soon_taken(other, claim->victim.point));
}

static bool find_material_in(const QyPosition *position, const QyLinePair *choice, QyFrame frame,
                             int least, QyClaim *claim)
{
    const QyMove move = choice->played.moves[0];
    const bool is_allowed = frame == QY_FRAME_ALLOWED;
    g_autoptr(QyPosition) start = qy_frame_start(position, move, frame);
    const QyLine line = is_allowed ? qy_line_reply(&choice->played) : choice->best;
    const QyLine other = qy_line_to_rest(position, is_allowed ? &choice->best : &choice->played);
    QyProof proof;
    if (!qy_find_material(start, &line, qy_material_lead(position, qy_position_side(start)), least,
                          &proof))
        return false;
    *claim = qy_claim_describe(position, move, frame, &proof);
    return claim->kind != QY_CLAIM_NONE && tells_apart(position, claim, &other);
}

/* Material is a reason only where the better line does better by it, and a soldier explains no
 * more than a small slip. */
static bool find_material(const QyPosition *position, const QyLinePair *choice, QyClaim *claim)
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
    QyClaim missed;
    const bool allows = find_material_in(position, choice, QY_FRAME_ALLOWED, least, claim);
    const bool is_gift =
        allows && claim->proof.line.length <= GIFT_PLIES && gain_of(claim) >= PIECE_WORTH;
    if (is_gift || (allows && -played >= best) ||
        !find_material_in(position, choice, QY_FRAME_MISSED, least, &missed))
        return allows;
    *claim = missed;
    return true;
}

/* A line's last moves are the least searched. They are dropped where they hand back a piece that
 * the score says is lost. */
static QyLinePair believable_part(const QyPosition *position, const QyLinePair *choice)
{
    QyClaim claim;
    if (choice->best.score >= QY_SCORE_DECISIVE || choice->played.score <= -QY_SCORE_DECISIVE ||
        find_material(position, choice, &claim))
        return *choice;
    QyLinePair early = *choice;
    early.best.length = MIN(early.best.length, PLAIN_GAIN_PLIES);
    early.played.length = MIN(early.played.length, PLAIN_GAIN_PLIES);
    const bool explains = find_material(position, &early, &claim) &&
                          gain_of(&claim) >= PIECE_WORTH &&
                          gain_of(&claim) <= choice->best.score - choice->played.score;
    return explains ? early : *choice;
}

static QyLine kept_line(const QyPosition *position, const QyLine *line)
{
    return qy_position_game(position) == QY_XIANGQI ? qy_line_to_rest(position, line)
                                                    : qy_line_part(line, 0, KEPT_PLIES);
}

/* Gives way to a theme that says more than a small or distant gain does. */
static void settle_for_material(const QyPosition *position, const QyClaim *material,
                                QyJudgement *judgement)
{
    QyJudgement by_theme = *judgement;
    const bool is_small =
        gain_of(material)<PIECE_WORTH, is_distant = material->proof.line.length> PLAIN_GAIN_PLIES;
    if (is_small && material->proof.line.length > FAINT_GAIN_PLIES)
        return;
    if (is_small || is_distant)
        qy_add_remarks(position, &by_theme);
    const QyClaim *theme = &by_theme.claim;
    if (!qy_theme_is_weighty(QY_XIANGQI, theme->theme) &&
        !(is_small && is_distant && theme->kind == QY_CLAIM_THEME))
        judgement->claim = *material;
}

static void find_proofs(const QyAnalyst *analyst, const QyPosition *position,
                        const QyLinePair *choice, QyJudgement *judgement)
{
    const QyMove move = judgement->played;
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    if (qy_position_ruling(after).outcome == qy_win_for(qy_position_side(after))) {
        judgement->claim = qy_claim_describe(position, move, QY_FRAME_ALLOWED, &(QyProof){0});
        return;
    }
    const QyLine reply = qy_line_reply(&choice->played);
    QyProof proof;
    QyClaim missed = {0}, allowed = {0}, material;
    if (qy_find_win(analyst, position, &choice->best, &proof) && proof.line.moves[0] != move) {
        missed = qy_claim_describe(position, move, QY_FRAME_MISSED, &proof);
        judgement->best = proof.line.moves[0];
        judgement->other_line = kept_line(position, &proof.line);
    }
    if (qy_find_win(analyst, after, &reply, &proof))
        allowed = qy_claim_describe(position, move, QY_FRAME_ALLOWED, &proof);
    const bool names_missed =
        missed.kind != QY_CLAIM_NONE &&
        (allowed.kind == QY_CLAIM_NONE || missed.proof.line.length <= allowed.proof.line.length);
    const QyClaim *win = names_missed ? &missed : &allowed;
    const bool has_material =
        find_material(position, choice, &material) &&
        (material.frame == QY_FRAME_ALLOWED || material.proof.line.moves[0] == judgement->best);

    if (win->kind == QY_CLAIM_NONE && has_material) {
        settle_for_material(position, &material, judgement);
        return;
    }
    /* A piece left to be taken is what the player sees first. */
    const bool is_plainer = has_material && gain_of(&material) >= PIECE_WORTH &&
                            (win->proof.line.length > PLAIN_MATE_PLIES ||
                             (names_missed && material.frame == QY_FRAME_ALLOWED &&
                              material.proof.line.length <= GIFT_PLIES));
    judgement->claim = is_plainer ? material : *win;
    if (judgement->claim.frame == QY_FRAME_ALLOWED)
        judgement->point = missed;
}

void qy_explain_fault(const QyAnalyst *analyst, const QyPosition *position,
                      const QyLinePair *choice, QyJudgement *judgement)
{
    const QyLinePair lines = believable_part(position, choice);
    judgement->played_line = kept_line(position, &lines.played);
    judgement->other_line = kept_line(position, &lines.best);
    find_proofs(analyst, position, &lines, judgement);
    qy_add_remarks(position, judgement);
}

/* A win, or material by a tactic or a quiet move. Taking what hangs earns no praise. */
static QyClaim find_reward(const QyAnalyst *analyst, const QyPosition *position, const QyLine *line)
{
    const QyMove move = line->moves[0];
    QyProof proof;
    if (line->score >= QY_SCORE_MATE - PLAIN_MATE_PLIES &&
        qy_find_win(analyst, position, line, &proof) && proof.line.moves[0] == move)
        return qy_claim_describe(position, move, QY_FRAME_PLAYED, &proof);
    if (line->score >= QY_SCORE_DECISIVE && qy_line_ends_in_win(position, line))
        return qy_claim_describe(position, move, QY_FRAME_PLAYED, &(QyProof){QY_PROOF_WIN, *line});
    if (qy_position_game(position) != QY_XIANGQI || line->score < 0 ||
        qy_kind_taken(position, move) != QY_EMPTY || qy_xiangqi_in_check(position) ||
        !qy_find_material(position, line,
                          qy_settled_lead(position, qy_position_side(position), NULL), PIECE_WORTH,
                          &proof) ||
        proof.line.length >= PLAIN_GAIN_PLIES)
        return (QyClaim){0};
    return qy_claim_describe(position, move, QY_FRAME_PLAYED, &proof);
}

void qy_explain_merit(const QyAnalyst *analyst, const QyPosition *position,
                      const QyLinePair *choice, QyJudgement *judgement)
{
    judgement->played_line = qy_line_part(&choice->played, 0, KEPT_MERIT_PLIES);
    if (judgement->verdict == QY_VERDICT_GOOD || judgement->is_only_move)
        judgement->other_line = qy_line_part(&choice->best, 0, KEPT_MERIT_PLIES);
    judgement->claim = find_reward(analyst, position, &choice->played);
    qy_add_remarks(position, judgement);
}
