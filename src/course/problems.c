#include "course/problems.h"

#include <glib/gi18n.h>

enum { SOLVER_EFFORT = 5 }; /* times the analyst's nodes */

/* The solver is the side that the line lets win, so it may open with the loser's move. */
static QyPosition *set_problem(const QyRecord *record, QyProof *solution)
{
    const QyPosition *start = qy_record_start(record);
    if (!qy_record_is_set_up(record) || qy_position_problem(start).kind != QY_PROBLEM_NONE ||
        qy_position_is_over(start))
        return NULL;
    g_autoptr(QyPosition) end = qy_position_copy(start);
    QyLine line = {0};
    for (QyNode node = qy_record_child(record, QY_ROOT);
         node != QY_NO_NODE && line.length < QY_MAX_LINE && !qy_position_is_over(end) &&
         qy_record_move(record, node) != QY_MOVE_PASS &&
         qy_position_play(end, qy_record_move(record, node));
         node = qy_record_child(record, node))
        qy_line_add(&line, qy_record_move(record, node));
    const QyOutcome outcome = qy_position_ruling(end).outcome;
    const int given =
        line.length > 1 && outcome == qy_win_for(qy_other_side(qy_position_side(start)));
    QyPosition *position = qy_position_along(start, &line, given);
    *solution =
        (QyProof){outcome == qy_win_for(qy_position_side(position)) ? QY_PROOF_WIN : QY_PROOF_NONE,
                  qy_line_part(&line, given, line.length)};
    return position;
}

QyProblemSet *qy_problem_set_load(const char *path, GCancellable *cancellable, GError **error)
{
    g_autoptr(QyProblemSet) set = g_new0(QyProblemSet, 1);
    set->entries = g_array_new(FALSE, FALSE, sizeof(QyProblemEntry));
    set->games = qy_collection_load(path, NULL, cancellable, error);
    if (set->games == NULL)
        return NULL;
    for (size_t i = 0; i < qy_collection_count(set->games); i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        g_autoptr(QyRecord) record = qy_collection_read(set->games, i, NULL, cancellable, NULL);
        QyProof solution;
        g_autoptr(QyPosition) position = record != NULL ? set_problem(record, &solution) : NULL;
        if (position == NULL)
            continue;
        g_autofree char *diagram = qy_position_to_diagram(position);
        QyProblemEntry entry = {.index = i};
        qy_puzzle_id_of(diagram, entry.id);
        g_array_append_val(set->entries, entry);
    }
    if (set->entries->len > 0)
        return g_steal_pointer(&set);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("No record in this file starts from a problem position. To practise on "
                          "a whole game, open it and choose Guess the Moves."));
    return NULL;
}

void qy_problem_set_free(QyProblemSet *set)
{
    if (set == NULL)
        return;
    g_clear_pointer(&set->games, qy_collection_unref);
    g_array_unref(set->entries);
    g_free(set);
}

QyPuzzle *qy_problem_set_puzzle(const QyProblemSet *set, guint entry, char **title)
{
    g_autoptr(QyRecord) record = qy_collection_read(
        set->games, g_array_index(set->entries, QyProblemEntry, entry).index, NULL, NULL, NULL);
    QyProof solution;
    g_autoptr(QyPosition) position = set_problem(record, &solution);
    *title = g_strdup(qy_record_tag(record, "Title"));
    QyPuzzle *puzzle = qy_puzzle_new(position, &solution);
    puzzle->themes = 0; /* nothing has checked the file's line */
    return puzzle;
}

QyProof qy_find_solution(const QyAnalyst *analyst, const QyPosition *position)
{
    const QyLine assessed = qy_analyst_assess(analyst, position, NULL);
    QyProof proof;
    if (qy_find_win(analyst, position, &assessed, &proof))
        return (QyProof){QY_PROOF_WIN, proof.line};
    const QySolveResult solved =
        qy_solve(position, &(QySolveRequest){.by = qy_game_of(position)->usual_solver,
                                             .nodes = SOLVER_EFFORT * analyst->nodes});
    proof = (QyProof){.kind = QY_PROOF_WIN};
    for (int i = 0; solved.verdict == QY_PROVED_WIN && i < solved.length; i++)
        qy_line_add(&proof.line, solved.line[i]);
    return proof;
}
