#include "editor/verdict.h"

#include <glib/gi18n.h>

#include "base/words.h"

static const char *where_it_belongs(QyKind kind)
{
    switch (kind) {
    case QY_GENERAL:
        return _("A general stays inside its own palace.");
    case QY_ADVISOR:
        return _("An advisor stays on the diagonals of its own palace.");
    case QY_ELEPHANT:
        return _("An elephant reaches only seven points, all on its own side of the river.");
    default:
        return _("A soldier never goes back, and leaves its file only across the river.");
    }
}

static char *describe_problem(QyGame game, QyProblem problem)
{
    const char *side = qy_side_name(game, problem.piece.side);
    const char *piece = qy_piece_name(problem.piece);
    switch (problem.kind) {
    case QY_PROBLEM_NO_GENERAL:
        return g_strdup_printf(_("%s has no %s."), side, piece);
    case QY_PROBLEM_TOO_MANY:
        return g_strdup_printf(_("%s has too many of one piece: the %s. The most is %d."), side,
                               piece,
                               problem.piece.kind == QY_GENERAL   ? 1
                               : problem.piece.kind == QY_SOLDIER ? 5
                                                                  : 2);
    case QY_PROBLEM_UNREACHABLE:
        return g_strdup_printf(_("%s’s %s cannot stand on %c%d. %s"), side, piece,
                               'a' + problem.point.x, problem.point.y,
                               where_it_belongs(problem.piece.kind));
    case QY_PROBLEM_GENERALS_FACE:
        return g_strdup(_("The generals face each other with nothing between them."));
    case QY_PROBLEM_IDLE_SIDE_IN_CHECK:
        return g_strdup_printf(_("%s is in check, so it cannot be %s’s turn."), side,
                               qy_side_name(game, qy_other_side(problem.piece.side)));
    default:
        return g_strdup_printf(_("%s already has five in a row."), side);
    }
}

static char *describe_ending(const QyPosition *position, QyReason reason)
{
    const char *side = qy_side_name(qy_position_game(position), qy_position_side(position));
    switch (reason) {
    case QY_REASON_CHECKMATE:
        return g_strdup_printf(_("%s is already checkmated."), side);
    case QY_REASON_STALEMATE:
        return g_strdup_printf(_("%s has no move, and has already lost."), side);
    case QY_REASON_MATERIAL:
        return g_strdup(_("Add a piece that can cross the river; without one it is a draw."));
    default:
        return g_strdup(_("The game would be over before it began."));
    }
}

char *qy_judge_position(const QyPosition *position, QyFitness *fitness, QyPoint *fault)
{
    const QyGame game = qy_position_game(position);
    const QyProblem problem = qy_position_problem(position);
    *fault = problem.point;
    if (problem.kind != QY_PROBLEM_NONE) {
        *fitness = QY_IMPOSSIBLE;
        return describe_problem(game, problem);
    }
    const QyRuling ruling = qy_position_ruling(position);
    if (ruling.outcome != QY_UNDECIDED) {
        *fitness = QY_FIT_TO_STUDY;
        return describe_ending(position, ruling.reason);
    }
    *fitness = QY_FIT_TO_PLAY;
    return g_strdup_printf(_("Ready to play. %s moves first."),
                           qy_side_name(game, qy_position_side(position)));
}
