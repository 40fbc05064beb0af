#include "coach/advice.h"

#include <glib/gi18n.h>

#include "coach/phrases.h"
#include "coach/remarks.h"
#include "coach/sentence.h"
#include "coach/xiangqi_board.h"
#include "games/words.h"

enum {
    MAX_PLAIN_PLIES = 7, /* a gain that takes longer is no use as advice */
    PATCH = 3
};

static bool is_in_check(const QyPosition *position)
{
    return qy_position_game(position) == QY_XIANGQI && qy_xiangqi_in_check(position);
}

/* What the side to move gets by its assessed line. Material counts if the score agrees. */
static QyProof find_gain(const QyAnalyst *analyst, const QyPosition *position,
                         const QyLine *assessed)
{
    QyProof proof = {0};
    if (qy_find_win(analyst, position, assessed, &proof))
        return proof;
    const int lead = qy_material_lead(position, qy_position_side(position));
    if (qy_position_game(position) == QY_XIANGQI && assessed->score > -QY_SCORE_DECISIVE &&
        qy_find_material(position, assessed, lead, QY_GUARD_WORTH, &proof) &&
        proof.line.length <= MAX_PLAIN_PLIES)
        return proof;
    return (QyProof){0};
}

QyClaim qy_find_threat(const QyAnalyst *analyst, const QyPosition *position)
{
    if (qy_position_is_over(position) || is_in_check(position))
        return (QyClaim){.frame = QY_FRAME_THREAT};
    g_autoptr(QyPosition) passed = qy_position_passed(position);
    const QyLine assessed = qy_analyst_assess(analyst, passed, NULL);
    const QyProof proof = find_gain(analyst, passed, &assessed);
    return qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_THREAT, &proof);
}

char *qy_threat_sentence(const QyPosition *position, const QyClaim *threat, QyNotation notation)
{
    if (threat->kind != QY_CLAIM_NONE)
        return qy_claim_sentence(position, threat, notation);
    const QyGame game = qy_position_game(position);
    const QySide side = qy_position_side(position);
    return qy_fill(is_in_check(position) ? _("{side} is in check: the general must be saved now.")
                                         : _("I see no direct threat from {other}."),
                   "side", qy_side_name(game, side), "other",
                   qy_side_name(game, qy_other_side(side)), NULL);
}

QyHint qy_hint_from_proof(const QyPosition *position, const QyProof *proof)
{
    return (QyHint){.move = proof->line.moves[0],
                    .gain = qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_MISSED, proof)};
}

QyHint qy_find_hint(const QyAnalyst *analyst, const QyPosition *position)
{
    const QyLine assessed = qy_analyst_assess(analyst, position, NULL);
    if (assessed.length == 0)
        return (QyHint){0};
    const QyProof proof = find_gain(analyst, position, &assessed);
    if (proof.kind != QY_PROOF_NONE)
        return qy_hint_from_proof(position, &proof);
    return (QyHint){.move = assessed.moves[0],
                    .threat = qy_find_threat(analyst, position),
                    .point = qy_point_of(position, &assessed)};
}

static const char *gain_idea(const QyClaim *gain)
{
    switch (gain->kind) {
    case QY_CLAIM_MATE:
        return gain->proof.line.length == 1 ? _("You can mate in one move.")
                                            : _("You have a mate in {count}.");
    case QY_CLAIM_FORCED_WIN:
        return _("You have a forced win.");
    case QY_CLAIM_UNPROTECTED:
        return _("One of your opponent's pieces is unprotected.");
    case QY_CLAIM_MATERIAL:
        return _("You can win material here.");
    case QY_CLAIM_FORBIDDEN_TRAP:
        return _("Force Black to block on a forbidden point.");
    case QY_CLAIM_FOURS:
        return _("You can win with one four after another.");
    default:
        return _("Look for {motif}.");
    }
}

/* With no tactic at hand, these two say only what kind of move it is. */
static const char *stone_idea(const QyPosition *position, QyPoint point)
{
    const QySide side = qy_position_side(position);
    const QyShapes own = qy_gomoku_shapes(position, point, side);
    const QyShapes other = qy_gomoku_shapes(position, point, qy_other_side(side));
    if (own.fours > 0 || own.threes > 0)
        return _("Make a row that your opponent has to answer.");
    if (other.fours > 0 || other.threes > 0)
        return _("Take a point where your opponent could make a three or a four.");
    return _("There is no hurry. Build up your stones with a quiet move.");
}

static const char *piece_idea(const QyPosition *position, QyMove move)
{
    const QyPoint from = qy_move_from(QY_XIANGQI, move), to = qy_move_to(QY_XIANGQI, move);
    const QyKind kind = qy_position_piece(position, from).kind;
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    if (qy_xiangqi_in_check(after))
        return _("Look at your checks.");
    if (qy_position_piece(position, to).kind != QY_EMPTY)
        return _("Look at your captures.");
    if (kind == QY_SOLDIER)
        return _("Small steps count too: think about your soldiers.");
    if (kind <= QY_ELEPHANT)
        return _("Think about your general and its guards.");
    if (to.x == QY_XIANGQI_FILES / 2 && from.x != to.x)
        return _("Think about the central file.");
    return qy_is_at_home(position, from) ? _("Bring a new piece into play.")
                                         : _("Find a better place for one of your strong pieces.");
}

static char *idea_of(const QyPosition *position, const QyHint *hint, QyNotation notation)
{
    if (hint->gain.kind != QY_CLAIM_NONE) {
        g_autofree char *count = qy_count_phrase((hint->gain.proof.line.length + 1) / 2);
        return qy_fill(gain_idea(&hint->gain), "count", count, "motif",
                       qy_motif_phrase(hint->gain.kind), NULL);
    }
    if (is_in_check(position))
        return g_strdup(_("You are in check. Find the best way out."));
    if (hint->threat.kind == QY_CLAIM_NONE)
        return g_strdup(qy_position_game(position) == QY_XIANGQI
                            ? piece_idea(position, hint->move)
                            : stone_idea(position, qy_move_to(QY_GOMOKU, hint->move)));
    g_autofree char *threat = qy_claim_sentence(position, &hint->threat, notation);
    return qy_fill(_("Watch out! {threat}"), "threat", threat, NULL);
}

char *qy_hint_sentence(const QyPosition *position, const QyHint *hint, QyHintStep step,
                       QyNotation notation)
{
    if (hint->move == QY_MOVE_NONE)
        return g_strdup(_("There is no move to suggest here."));
    if (step == QY_HINT_IDEA)
        return idea_of(position, hint, notation);
    if (step == QY_HINT_MOVE) {
        g_autofree char *move = qy_move_phrase(position, hint->move, notation);
        g_autofree char *does = qy_theme_phrase(position, &hint->point, notation);
        return qy_fill(does ? _("Play {move}: it {does}.") : _("Play {move}."), "move", move,
                       "does", does, NULL);
    }
    if (qy_position_game(position) == QY_GOMOKU)
        return g_strdup(_("The move is on one of the marked points."));
    const QyPiece piece = qy_position_piece(position, qy_move_from(QY_XIANGQI, hint->move));
    return qy_fill(_("Move the marked {piece}."), "piece", qy_piece_name(piece), NULL);
}

int qy_hint_place(const QyPosition *position, const QyHint *hint,
                  QyPoint points[QY_MAX_HINT_POINTS])
{
    const QyGame game = qy_position_game(position);
    if (hint->move == QY_MOVE_NONE || hint->move == QY_MOVE_PASS)
        return 0;
    const QyPoint at = points[0] = qy_move_from(game, hint->move);
    if (game == QY_XIANGQI)
        return 1;

    /* The patches are fixed, so that their middle gives nothing away. */
    const int last = qy_position_width(position) - PATCH;
    const QyPoint corner = {MIN(at.x / PATCH * PATCH, last), MIN(at.y / PATCH * PATCH, last)};
    int count = 0;
    for (int i = 0; i < PATCH * PATCH; i++) {
        const QyPoint point = {corner.x + i % PATCH, corner.y + i / PATCH};
        if (qy_position_piece(position, point).kind == QY_EMPTY)
            points[count++] = point;
    }
    return count;
}
