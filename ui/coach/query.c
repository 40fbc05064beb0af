#include "coach/query.h"

#include "coach/review.h"
#include "course/problems.h"

/* Times a review's nodes: one answer can afford more than a whole game. */
enum { EFFORT = 2 };

typedef struct {
    QyQuery query;
    QyPosition *position;
    GCancellable **slot;
    QyQueryFunc done;
    gpointer owner;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;
    qy_position_free(job->position);
    g_free(job);
}

static void work(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 GCancellable *cancellable)
{
    QyQuery *query = &((Job *)data)->query;
    const QyPosition *position = query->position;
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, EFFORT * qy_review_nodes(qy_position_game(position)), cancellable);
    switch (query->kind) {
    case QY_QUERY_HINT:
        query->hint = qy_find_hint(&analyst, position);
        break;
    case QY_QUERY_THREAT:
        query->threat = qy_find_threat(&analyst, position);
        break;
    case QY_QUERY_JUDGE:
        query->judgement = qy_judge_move(&analyst, position, query->move);
        break;
    case QY_QUERY_CHECK:
        query->answer = qy_puzzle_check(&analyst, position, &query->rest, query->move);
        break;
    case QY_QUERY_ASSESS:
        query->best = qy_analyst_assess(&analyst, position, NULL);
        break;
    case QY_QUERY_SOLVE:
        query->solution = qy_find_solution(&analyst, position);
        break;
    case QY_QUERY_GUESS:
        query->guess = qy_guess_judge(&analyst, position, query->move, query->played);
        break;
    }
    g_task_return_boolean(task, TRUE);
}

static void deliver(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    const Job *job = data;
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    g_clear_object(job->slot);
    job->done(&job->query, job->owner);
}

void qy_query_start(GCancellable **slot, const QyQuery *query, QyQueryFunc done, gpointer owner)
{
    qy_query_cancel(slot);
    *slot = g_cancellable_new();
    Job *job = g_new(Job, 1);
    *job = (Job){*query, qy_position_copy(query->position), slot, done, owner};
    job->query.position = job->position;
    g_autoptr(GTask) task = g_task_new(NULL, *slot, deliver, job);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

void qy_query_cancel(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}
