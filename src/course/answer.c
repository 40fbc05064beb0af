/* Checks an answer to a puzzle. A move off the known line is proved or searched on its merits. */
#include "coach/mate.h"
#include "coach/rows.h"
#include "course/puzzle.h"
#include "games/game.h"

enum {
    MATE_BUDGET = 3000000,
    WIDE_MATE_MOVES = 2,
    LONGEST_COUNTED_MATE = 5,
    LONGEST_PLAIN_LINE = 5,
    DEFENCE_SHARE = 32, /* of the nodes, to refute each gomoku defence */
    EQUAL_MARGIN = QY_SOLDIER_WORTH
};

/* A move that gives away less of the winning chance than this is sound. */
static const double SOUND_LOSS = 0.08;

/* The answer when the defence and all after it are known. */
static QyAnswer go_on(QyProofKind kind, const QyMove *moves, int count)
{
    if (count < 2)
        return (QyAnswer){.kind = QY_ANSWER_SOLVED};
    QyAnswer answer = {.kind = QY_ANSWER_RIGHT, .reply = moves[0], .rest.kind = kind};
    for (int i = 1; i < count; i++)
        qy_line_add(&answer.rest.line, moves[i]);
    return answer;
}

/* Follows the engine's best defence, where it sees the game lost. */
static bool engine_finds_loss(const QyAnalyst *analyst, const QyPosition *after,
                              const QyLine *defence, QyLine *line)
{
    if (defence->score > -QY_SCORE_DECISIVE || defence->length == 0)
        return false;
    g_autoptr(QyPosition) next = qy_position_after(after, defence->moves[0]);
    const QyLine assessed = qy_analyst_assess(analyst, next, NULL);
    QyProof proof;
    if (!qy_find_win(analyst, next, &assessed, &proof))
        return false;
    *line = (QyLine){.length = 1, .moves = {defence->moves[0]}};
    qy_line_join(line, &proof.line);
    return true;
}

static QyAnswer check_win(const QyAnalyst *analyst, const QyPosition *after, const QyProof *rest,
                          const QyLine *defence)
{
    const int plies_left = rest->line.length - 1;
    const QyMateSearch search = {MIN(plies_left / 2, LONGEST_COUNTED_MATE), WIDE_MATE_MOVES, NULL,
                                 MATE_BUDGET};
    QyLine line;
    const bool proved = qy_game_of(after)->in_check != NULL
                            ? qy_prove_mated(after, &search, &line)
                            : qy_prove_row_lost(after, analyst->nodes / DEFENCE_SHARE + 1, &line);
    if (!proved && !engine_finds_loss(analyst, after, defence, &line) &&
        !(rest->kind == QY_PROOF_WIN && qy_in_check(after) &&
          qy_solve_mated(after, analyst->nodes, &line)))
        return (QyAnswer){.kind = defence->score <= -QY_SCORE_DECISIVE ? QY_ANSWER_SLOWER
                                                                       : QY_ANSWER_WRONG};
    if (rest->kind == QY_PROOF_MATE && line.length > plies_left)
        return (QyAnswer){.kind = QY_ANSWER_SLOWER};
    return go_on(rest->kind, line.moves, line.length);
}

/* The point of a composed solution may lie deeper than the search sees from its start. */
static int worth_of(const QyAnalyst *analyst, const QyPosition *position, const QyLine *line)
{
    g_autoptr(QyPosition) first = qy_position_after(position, line->moves[0]);
    const int at_first = -qy_analyst_assess(analyst, first, NULL).score;
    if (line->length <= LONGEST_PLAIN_LINE)
        return at_first;
    g_autoptr(QyPosition) last = qy_position_along(position, line, line->length);
    const int at_last = qy_analyst_assess(analyst, last, NULL).score;
    return MAX(at_first, line->length % 2 ? -at_last : at_last);
}

static QyAnswer check_score(const QyAnalyst *analyst, const QyPosition *position,
                            const QyProof *rest, const QyLine *defence)
{
    const QyGame game = qy_position_game(position);
    const int wanted = worth_of(analyst, position, &rest->line), got = -defence->score;
    if (rest->line.length > LONGEST_PLAIN_LINE && qy_winning_chance(game, got) < SOUND_LOSS)
        return (QyAnswer){.kind = QY_ANSWER_WRONG};
    const bool does_as_well =
        qy_winning_chance(game, wanted) - qy_winning_chance(game, got) < SOUND_LOSS ||
        (rest->kind == QY_PROOF_MATERIAL && got >= wanted - EQUAL_MARGIN);
    return (QyAnswer){.kind = does_as_well ? QY_ANSWER_SOLVED : QY_ANSWER_WRONG};
}

static QyClaim refute(const QyAnalyst *analyst, const QyPosition *position, QyMove move,
                      const QyLine *defence)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    const int lead = qy_material_lead(position, qy_position_side(after));
    QyProof proof;
    if (!qy_find_win(analyst, after, defence, &proof) &&
        !(qy_game_of(after)->pieces_move &&
          qy_find_material(after, defence, lead, QY_GUARD_WORTH, &proof)))
        proof = (QyProof){0};
    return qy_claim_describe(position, move, QY_FRAME_ALLOWED, &proof);
}

QyAnswer qy_puzzle_check(const QyAnalyst *analyst, const QyPosition *position, const QyProof *rest,
                         QyMove move)
{
    g_autoptr(QyPosition) after = qy_position_after(position, move);
    if (!after)
        return (QyAnswer){.kind = QY_ANSWER_WRONG};
    if (qy_position_ruling(after).outcome == qy_win_for(qy_position_side(position)))
        return (QyAnswer){.kind = QY_ANSWER_SOLVED};
    if (move == rest->line.moves[0])
        return go_on(rest->kind, rest->line.moves + 1, rest->line.length - 1);

    const QyLine defence = qy_analyst_assess(analyst, after, NULL);
    QyAnswer answer = {.kind = QY_ANSWER_WRONG};
    if (rest->kind < QY_PROOF_WIN)
        answer = check_score(analyst, position, rest, &defence);
    else if (!qy_position_is_over(after))
        answer = check_win(analyst, after, rest, &defence);
    if (answer.kind != QY_ANSWER_WRONG)
        return answer;
    answer.refutation = refute(analyst, position, move, &defence);
    answer.reply = defence.length > 0 ? defence.moves[0] : QY_MOVE_NONE;
    return answer;
}
