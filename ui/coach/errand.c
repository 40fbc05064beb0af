#include "coach/errand.h"

#include "coach/review.h"

/* Times a review's nodes: one answer can afford more than a whole game. */
enum { EFFORT = 2 };

typedef struct {
    QyErrand errand;
    QyPosition *position;
    GCancellable **slot;
    QyErrandFunc done;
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
    QyErrand *errand = &((Job *)data)->errand;
    const QyPosition *position = errand->position;
    g_auto(QyAnalyst) analyst;
    qy_analyst_init(&analyst, EFFORT * qy_review_nodes(qy_position_game(position)), cancellable);
    switch (errand->kind) {
    case QY_ERRAND_HINT:
        errand->hint = qy_find_hint(&analyst, position);
        break;
    case QY_ERRAND_THREAT:
        errand->threat = qy_find_threat(&analyst, position);
        break;
    case QY_ERRAND_JUDGE:
        errand->judgement = qy_judge_move(&analyst, position, errand->move);
        break;
    case QY_ERRAND_CHECK:
        errand->answer = qy_puzzle_check(&analyst, position, &errand->rest, errand->move);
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
    job->done(&job->errand, job->owner);
}

void qy_errand_start(GCancellable **slot, const QyErrand *errand, QyErrandFunc done, gpointer owner)
{
    qy_errand_cancel(slot);
    *slot = g_cancellable_new();
    Job *job = g_new(Job, 1);
    *job = (Job){*errand, qy_position_copy(errand->position), slot, done, owner};
    job->errand.position = job->position;
    g_autoptr(GTask) task = g_task_new(NULL, *slot, deliver, job);
    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, work);
}

void qy_errand_cancel(GCancellable **slot)
{
    g_cancellable_cancel(*slot);
    g_clear_object(slot);
}
