/* The public solvers: which proofs are tried in which order, and how a line is shortened. */
#include "core/prover.h"
#include "core/support.h"

enum {
    USUAL_MS = 10000,
    NARROW_TURN_NODES = 200000,
    WIDE_TURN_NODES = 25000,
    LEAST_SHORTENING_NODES = 300000
};

static Effort effort_for(const QySolveRequest *request)
{
    const int64_t longest_ms = INT64_MAX / 2000;
    int64_t ms = request->milliseconds;
    if (ms <= 0 || ms > longest_ms)
        ms = request->nodes || ms > 0 ? longest_ms : USUAL_MS;
    return (Effort){
        .request = request, .pause_at = UINT64_MAX, .deadline_us = qy_now_us() + ms * 1000};
}

static QySolveResult prove(const QyPosition *position, Tries tries, int plies, Effort *effort)
{
    QySolveResult solution = {0};
    Prover *prover = prover_new(position, tries, plies, effort);
    prover_run(prover, &solution);
    prover_free(prover);
    return solution;
}

/* Most wins need only the likely threats, which are cheap to find. Only the search of all threats
 * can tell that there is none. They take turns, and *tries becomes the one that answered. */
static QySolveResult prove_by_threats(const QyPosition *position, Tries *tries, Effort *effort)
{
    Prover *narrow = prover_new(position, TRY_LIKELY_THREATS, LONGEST_PROOF, effort);
    Prover *wide = prover_new(position, TRY_ALL_THREATS, LONGEST_PROOF, effort);
    QySolveResult solution = {0};
    for (bool narrow_open = true, wide_open = true; (narrow_open || wide_open) && !effort->over;) {
        effort->pause_at = effort->nodes + NARROW_TURN_NODES;
        narrow_open = narrow_open && prover_run(narrow, &solution);
        if (solution.verdict == QY_PROVED_WIN) {
            *tries = TRY_LIKELY_THREATS;
            break;
        }
        solution.verdict = QY_NOT_PROVED;
        effort->pause_at = effort->nodes + WIDE_TURN_NODES;
        wide_open = wide_open && prover_run(wide, &solution);
        if (solution.verdict != QY_NOT_PROVED)
            break;
    }
    effort->pause_at = UINT64_MAX;
    prover_free(narrow);
    prover_free(wide);
    return solution;
}

static QySolveResult solve(const QyPosition *position, Tries *tries, Effort *effort)
{
    const QySolveBy by = effort->request->by;
    *tries = by == QY_SOLVE_BY_CHECKS  ? TRY_CHECKS
             : by == QY_SOLVE_BY_FOURS ? TRY_FOURS
                                       : TRY_ALL_THREATS;
    if ((by == QY_SOLVE_BY_CHECKS) != (position->game == QY_XIANGQI))
        return (QySolveResult){.verdict = QY_NOT_PROVED};
    if (position->game == QY_GOMOKU && qy_position_ruling(position).outcome != QY_UNDECIDED)
        return (QySolveResult){.verdict = QY_PROVED_NONE};
    if (qy_position_problem(position).kind != QY_PROBLEM_NONE)
        return (QySolveResult){.verdict = QY_NOT_PROVED};
    return *tries == TRY_ALL_THREATS ? prove_by_threats(position, tries, effort)
                                     : prove(position, *tries, LONGEST_PROOF, effort);
}

/* The first proof may wander. Shorter ones get about as much effort again. */
static void shorten(const QyPosition *position, Tries tries, Effort *effort,
                    QySolveResult *solution)
{
    effort->pause_at = 2 * effort->nodes + LEAST_SHORTENING_NODES;
    while (solution->length > 1 && !effort_is_spent(effort)) {
        const QySolveResult shorter = prove(position, tries, solution->length - 2, effort);
        if (shorter.verdict != QY_PROVED_WIN)
            return;
        *solution = shorter;
    }
}

QySolveResult qy_solve(const QyPosition *position, const QySolveRequest *request)
{
    Effort effort = effort_for(request);
    Tries tries = TRY_CHECKS;
    QySolveResult solution = solve(position, &tries, &effort);
    if (solution.verdict == QY_PROVED_WIN)
        shorten(position, tries, &effort, &solution);
    solution.nodes = effort.nodes;
    return solution;
}

int qy_solve_defences(const QyPosition *position, const QySolveRequest *request,
                      QyDefence defences[QY_MAX_MOVES])
{
    QyMove moves[QY_MAX_MOVES];
    QyPosition *after = qy_position_copy(position);
    const int move_count = qy_position_moves(position, moves);
    int count = 0;
    for (int i = 0; i < move_count; i++) {
        Effort effort = effort_for(request);
        Tries tries = TRY_CHECKS;
        qy_position_play(after, moves[i]);
        const QySolveVerdict verdict = solve(after, &tries, &effort).verdict;
        qy_position_undo(after);
        if (verdict != QY_PROVED_WIN)
            defences[count++] = (QyDefence){moves[i], verdict == QY_PROVED_NONE};
    }
    qy_position_free(after);
    return count;
}
