#include "coach/sentence.h"

#include <glib/gi18n.h>

#include "coach/motifs.h"
#include "coach/phrases.h"
#include "games/words.h"

static const double HOPELESS = 0.0005; /* a chance that is stored as none at all */

static const char *by_frame(const QyClaim *claim, const char *allowed, const char *missed,
                            const char *threat)
{
    if (claim->frame == QY_FRAME_ALLOWED)
        return allowed;
    return claim->frame == QY_FRAME_MISSED ? missed : threat;
}

static const char *rule_text(const QyPosition *position, const QyPosition *start, QyMove played)
{
    switch (qy_position_ruling(start).reason) {
    case QY_REASON_PERPETUAL_CHECK:
        return _("This repeats the position, and {loser} loses for checking without end.");
    case QY_REASON_PERPETUAL_CHASE:
        return _("This repeats the position, and {loser} loses for chasing without end.");
    default:
        break;
    }
    switch (qy_position_refusal(position, played)) {
    case QY_REFUSED_DOUBLE_THREE:
        return _("This makes a double three, which is forbidden to Black and loses at once.");
    case QY_REFUSED_DOUBLE_FOUR:
        return _("This makes a double four, which is forbidden to Black and loses at once.");
    case QY_REFUSED_OVERLINE:
        return _("This makes an overline, which is forbidden to Black and loses at once.");
    default:
        return _("By the rules, {loser} has now lost.");
    }
}

static const char *mate_text(const QyClaim *claim)
{
    if (claim->proof.line.length == 1)
        return by_frame(claim, _("{side} now mates with {move}{finish}."),
                        _("{side} could have mated at once with {move}{finish}."),
                        _("{side} threatens to mate with {move}{finish}."));
    return by_frame(claim, _("{side} now mates in {count}, starting with {move}{finish}."),
                    _("{side} had a mate in {count}, starting with {move}{finish}."),
                    _("{side} threatens to mate in {count}, starting with {move}{finish}."));
}

static const char *finish_text(const QyClaim *claim)
{
    if (claim->pattern == QY_PATTERN_NONE)
        return "";
    const bool is_given = claim->kind == QY_CLAIM_MATE;
    if ((is_given ? claim->proof.line.length : claim->threat.length) == 1)
        return _(": {pattern}");
    return is_given && claim->frame != QY_FRAME_PLAYED ? _(" and ending in {pattern}")
                                                       : _(", ending in {pattern}");
}

static const char *tactic_text(QyClaimKind kind)
{
    switch (kind) {
    case QY_CLAIM_FORK:
        return _("after {setup}, the {actor} attacks both {victim} and {other}");
    case QY_CLAIM_PIN:
        return _("after {setup}, the {actor} pins {victim} to {other}");
    case QY_CLAIM_DISCOVERED_CHECK:
        return _("after {setup}, {other} gives check while the {actor} goes for {victim}");
    default:
        return _("after {setup}, {other} has a clear way to {victim}");
    }
}

static const char *material_text(const QyClaim *claim)
{
    switch (claim->kind) {
    case QY_CLAIM_UNPROTECTED:
        return by_frame(claim, _("This leaves {victim} unprotected; the {actor} takes it."),
                        _("{side} could have taken {victim}, which was unprotected, with {move}."),
                        _("{side} threatens to take {victim}, which is unprotected, with {move}."));
    case QY_CLAIM_PINNED_PROTECTOR:
        return by_frame(
            claim, _("The {actor} now takes {victim}, because its protector, {other}, is pinned."),
            _("{side} could have taken {victim} with {move}, because {other} was pinned."),
            _("{side} threatens to take {victim} with {move}, because {other} is pinned."));
    case QY_CLAIM_MATE_THREAT:
        return by_frame(
            claim, _("After {setup}, {side} {threatens}. Stopping it costs {loss}: {line}."),
            _("After {setup}, {side} {threatens}. That would have won {gain}: {line}."),
            _("{side} has {setup} in mind, which {threatens}. That would win {gain}: {line}."));
    case QY_CLAIM_SMALLER_LOSS:
        return _("After either move {victim} falls, but {line} gets more for it: {gain}.");
    case QY_CLAIM_MATERIAL:
        return by_frame(claim, _("This loses {loss} after {line}."),
                        _("{side} could have won {gain} with {line}."),
                        _("{side} threatens to win {gain} with {line}."));
    default:
        return by_frame(claim, _("This allows {motif} that wins {gain}: {tactic}."),
                        _("{side} missed {motif} that wins {gain}: {tactic}."),
                        _("{side} threatens {motif} that wins {gain}: {tactic}."));
    }
}

static const char *row_text(const QyClaim *claim)
{
    const char *allowed = _("This lets {side} win with {motif} at {move}.");
    switch (claim->kind) {
    case QY_CLAIM_FORBIDDEN_TRAP:
        return by_frame(
            claim, _("White now wins with a trap: after {setup}, Black may not block at {point}."),
            _("White had a winning trap: after {setup}, Black may not block at {point}."),
            _("White threatens a trap: after {setup}, Black may not block at {point}."));
    case QY_CLAIM_FOURS:
        return by_frame(claim, _("{side} now wins with one four after another, from {move}."),
                        _("{side} had a win with one four after another, from {move}."),
                        _("{side} threatens to win with one four after another, from {move}."));
    case QY_CLAIM_ATTACK:
        return claim->frame == QY_FRAME_ALLOWED ? _("This hands {side} the attack, with a threat "
                                                    "at {move} and another at {point}.")
                                                : _("{side} could have attacked, with a threat at "
                                                    "{move} and another at {point}.");
    case QY_CLAIM_FIVE:
        allowed = _("This leaves {side}'s four unanswered; {move} makes five.");
        break;
    case QY_CLAIM_OPEN_FOUR:
        allowed = _("This leaves {side}'s three unanswered; {move} makes an open four.");
        break;
    default:
        break;
    }
    return by_frame(claim, allowed, _("{side} had {motif} at {move}."),
                    _("{side} threatens {motif} at {move}."));
}

static const char *win_text(const QyPosition *start, const QyClaim *claim)
{
    const QyReason perpetual = claim->frame == QY_FRAME_ALLOWED
                                   ? qy_line_ends_in_perpetual(start, &claim->proof.line)
                                   : QY_REASON_NONE;
    if (perpetual == QY_REASON_PERPETUAL_CHECK)
        return _("After {line} the position repeats, and {loser} loses for checking without end.");
    if (perpetual == QY_REASON_PERPETUAL_CHASE)
        return _("After {line} the position repeats, and {loser} loses for chasing without end.");
    return by_frame(claim, _("{side} now has a forced win, starting with {move}."),
                    _("{side} had a forced win, starting with {move}."),
                    _("{side} threatens a forced win, starting with {move}."));
}

static const char *theme_text(const QyClaim *claim)
{
    if (claim->frame == QY_FRAME_PLAYED)
        return _("This {does}.");
    if (claim->frame == QY_FRAME_ALLOWED)
        return claim->scene_plies == 0 ? _("{side} can answer {move}, which {does}.")
                                       : _("After {setup}, {side} has {key}, which {does}.");
    return claim->scene_plies == 0 ? _("Better was {move}, which {does}.")
                                   : _("Better was {setup} and then {key}, which {does}.");
}

static const char *praise_text(QyGame game, const QyClaim *claim)
{
    switch (claim->kind) {
    case QY_CLAIM_MATE:
        return claim->proof.line.length == 1 ? _("Checkmate{finish}.")
                                             : _("This is a mate in {count}{finish}.");
    case QY_CLAIM_FORCED_WIN:
        return _("This wins by force.");
    case QY_CLAIM_FOURS:
        return _("This wins with one four after another.");
    case QY_CLAIM_FORBIDDEN_TRAP:
        return _("This wins with a trap: after {setup}, Black may not block at {point}.");
    case QY_CLAIM_MATE_THREAT:
        return _("After {setup}, {side} {threatens}. Stopping it costs {loss}: {line}.");
    case QY_CLAIM_FORK:
    case QY_CLAIM_PIN:
    case QY_CLAIM_DISCOVERED_CHECK:
    case QY_CLAIM_DISCOVERED_ATTACK:
        return _("This wins {gain} by {motif}: {tactic}.");
    default:
        return game == QY_XIANGQI ? _("This wins {gain} after {line}.")
                                  : _("This wins with {motif}.");
    }
}

static const char *text_of(const QyPosition *position, const QyPosition *start,
                           const QyClaim *claim)
{
    if (claim->kind == QY_CLAIM_THEME)
        return theme_text(claim);
    if (claim->kind != QY_CLAIM_NONE && claim->frame == QY_FRAME_PLAYED)
        return praise_text(qy_position_game(position), claim);
    switch (claim->kind) {
    case QY_CLAIM_NONE:
        return claim->frame == QY_FRAME_MISSED && claim->proof.line.length > 0
                   ? _("{move} was better.")
                   : "";
    case QY_CLAIM_LOSES_BY_RULE:
        return rule_text(position, start, claim->played);
    case QY_CLAIM_FORCED_WIN:
        return win_text(start, claim);
    case QY_CLAIM_MATE:
        return mate_text(claim);
    default:
        return qy_position_game(position) == QY_XIANGQI ? material_text(claim) : row_text(claim);
    }
}

static char *quote(const QyPosition *start, const QyLine *line, int plies, QyNotation notation)
{
    return qy_line_phrase(start, line->moves, MIN(plies, line->length), notation);
}

static char *name_in_scene(const QyPosition *scene, QyPlaced placed, QyNotation notation)
{
    return placed.piece.kind == QY_EMPTY ? NULL : qy_piece_phrase(scene, placed.point, notation);
}

/* The first move of the claim's threat, which is made after a pass. */
static char *name_threat(const QyPosition *scene, const QyClaim *claim, QyNotation notation)
{
    if (claim->threat.length == 0)
        return NULL;
    const bool is_made_next =
        claim->theme == QY_THEME_MATE_THREAT || claim->theme == QY_THEME_FOURS_THREAT;
    g_autoptr(QyPosition) threatened =
        is_made_next ? qy_position_after(scene, claim->proof.line.moves[claim->scene_plies])
                     : qy_position_copy(scene);
    g_autoptr(QyPosition) passed = qy_position_passed(threatened);
    return quote(passed, &claim->threat, 1, notation);
}

static char *fill_theme(const char *text, const QyPosition *scene, const QyClaim *claim,
                        QyNotation notation)
{
    const QyLine rest = qy_line_part(&claim->proof.line, claim->scene_plies, QY_MAX_LINE);
    g_autofree char *key = quote(scene, &rest, 1, notation);
    g_autofree char *threat = name_threat(scene, claim, notation);
    g_autofree char *lines = qy_count_phrase(claim->counts[0]);
    g_autofree char *was = g_strdup_printf("%d", claim->counts[0]);
    g_autofree char *now = g_strdup_printf("%d", claim->counts[1]);
    return qy_fill(text, "does", qy_theme_text(claim->theme), "threatens",
                   qy_theme_text(QY_THEME_MATE_THREAT), "key", key, "threat", threat, "lines",
                   lines, "was", was, "now", now, NULL);
}

/* The parts that name pieces. They may bring further names to fill. */
static char *fill_pieces(const char *text, const QyPosition *scene, const QyClaim *claim,
                         QyNotation notation)
{
    g_autofree char *mover = name_in_scene(scene, claim->actor, notation);
    g_autofree char *victim = name_in_scene(scene, claim->victim, notation);
    g_autofree char *other = name_in_scene(scene, claim->other, notation);
    g_autofree char *won = qy_pieces_phrase(claim->won, qy_other_side(claim->side));
    g_autofree char *given = qy_pieces_phrase(claim->given, claim->side);
    return qy_fill(
        text, "tactic", tactic_text(claim->kind), "finish", finish_text(claim), "gain",
        given ? C_("gain", "{won} for {given}") : C_("gain", "{won}"), "loss",
        given ? C_("loss", "{won} for {given}") : won, "won", won ? won : _("the bare general"),
        "given", given ? given : _("the bare general"), "mover", mover, "actor",
        qy_piece_name(claim->actor.piece), "victim", victim, "other", other, "motif",
        qy_motif_phrase(claim->kind), "pattern", qy_pattern_phrase(claim->pattern), NULL);
}

static char *fill_claim(const char *frame, const QyPosition *start, const QyClaim *claim,
                        QyNotation notation)
{
    const QyGame game = qy_position_game(start);
    const QyLine *line = &claim->proof.line;
    g_autoptr(QyPosition) scene = qy_position_along(start, line, claim->scene_plies);
    g_autofree char *themed = fill_theme(frame, scene, claim, notation);
    g_autofree char *text = fill_pieces(themed, scene, claim, notation);
    g_autofree char *move = quote(start, line, 1, notation);
    g_autofree char *setup = quote(start, line, claim->scene_plies, notation);
    g_autofree char *whole = quote(start, line, line->length, notation);
    g_autofree char *count = qy_count_phrase((line->length + 1) / 2);
    g_autofree char *point = qy_point_phrase(game, claim->victim.point);
    return qy_fill(text, "side", qy_side_name(game, claim->side), "loser",
                   qy_side_name(game, qy_other_side(claim->side)), "move", move, "setup", setup,
                   "line", whole, "count", count, "point", point, NULL);
}

char *qy_claim_sentence(const QyPosition *position, const QyClaim *claim, QyNotation notation)
{
    g_autoptr(QyPosition) start = qy_frame_start(position, claim->played, claim->frame);
    return start ? fill_claim(text_of(position, start, claim), start, claim, notation)
                 : g_strdup("");
}

char *qy_theme_phrase(const QyPosition *position, const QyClaim *claim, QyNotation notation)
{
    if (claim->kind != QY_CLAIM_THEME)
        return NULL;
    g_autoptr(QyPosition) start = qy_frame_start(position, claim->played, claim->frame);
    return fill_claim("{does}", start, claim, notation);
}

static const char *solution_text(QyGame game, const QyClaim *claim)
{
    switch (claim->kind) {
    case QY_CLAIM_NONE:
        return _("{move} is the move.");
    case QY_CLAIM_MATE:
        return claim->pattern == QY_PATTERN_NONE ? _("Checkmate.")
                                                 : _("This mate has a name: {pattern}.");
    case QY_CLAIM_FORCED_WIN:
    case QY_CLAIM_FOURS:
        return _("From {move} on, {loser} had no way out.");
    case QY_CLAIM_FORBIDDEN_TRAP:
        return _("Black could not block at {point}, a forbidden point.");
    case QY_CLAIM_UNPROTECTED:
    case QY_CLAIM_MATERIAL:
        return _("{side} wins {gain}.");
    default:
        return game == QY_XIANGQI ? _("{side} wins {gain} by {motif}.") : _("{move} made {motif}.");
    }
}

char *qy_solution_sentence(const QyPosition *position, const QyClaim *claim, QyNotation notation)
{
    return fill_claim(solution_text(qy_position_game(position), claim), position, claim, notation);
}

/* Takes both sentences, either of which may be empty. */
static char *join(char *first, char *second)
{
    char *both = *first && *second ? qy_fill(C_("two sentences", "{first} {second}"), "first",
                                             first, "second", second, NULL)
                                   : g_strconcat(first, second, NULL);
    g_free(first);
    g_free(second);
    return both;
}

static char *add_claim(char *text, const QyPosition *position, const QyClaim *claim,
                       QyNotation notation)
{
    return join(text, qy_claim_sentence(position, claim, notation));
}

char *qy_explanation(const QyPosition *position, const QyJudgement *judgement, QyNotation notation)
{
    if (judgement->is_placed)
        return g_strdup(_(
            "This stone belongs to the opening rule, so I do not judge it as an attempt to win."));
    char *text = g_strdup(
        judgement->is_only_move ? _("Well found: every other move that I see is a mistake.") : "");
    text = add_claim(text, position, &judgement->aside, notation);
    text = add_claim(text, position, &judgement->claim, notation);
    return judgement->verdict >= QY_VERDICT_INACCURACY
               ? add_claim(text, position, &judgement->point, notation)
               : text;
}

static char *plain_praise(const QyPosition *position, const QyJudgement *judgement,
                          const char *best, QyNotation notation)
{
    g_autofree char *does = qy_theme_phrase(position, &judgement->point, notation);
    const char *text = does ? _("This is fine. I would have played {move}, which {does}.")
                            : _("This is fine. I would have played {move}.");
    if (judgement->verdict == QY_VERDICT_BEST)
        text = does ? _("I find nothing better. It {does}.") : _("I find nothing better.");
    return qy_fill(text, "move", best, "does", does, NULL);
}

char *qy_verdict_sentence(const QyPosition *position, const QyJudgement *judgement,
                          QyNotation notation)
{
    const bool is_fault = judgement->verdict >= QY_VERDICT_INACCURACY;
    if (!is_fault && !judgement->is_placed && judgement->best_chance < HOPELESS)
        return g_strdup(_("I see no way to save the game any more. It turned earlier."));
    g_autofree char *best = qy_move_phrase(position, judgement->best, notation);
    g_autofree char *reason = qy_explanation(position, judgement, notation);
    if (!is_fault && *reason == '\0')
        return plain_praise(position, judgement, best, notation);
    if (!is_fault || judgement->claim.frame == QY_FRAME_MISSED ||
        judgement->point.kind != QY_CLAIM_NONE)
        return g_steal_pointer(&reason);
    return qy_fill(_("{reason} Better was {move}."), "reason", reason, "move", best, NULL);
}

const char *qy_verdict_name(QyVerdict verdict)
{
    const char *const names[QY_VERDICTS] = {_("Best move"), _("Good move"), _("Inaccuracy"),
                                            _("Mistake"), _("Blunder")};
    return names[verdict];
}

const char *qy_verdict_sign(QyVerdict verdict)
{
    static const char *const signs[QY_VERDICTS] = {"", "", "?!", "?", "??"};
    return signs[verdict];
}
