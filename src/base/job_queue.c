#include "base/job_queue.h"

#include <glib.h>

struct QyJobQueue {
    GSource source;
    GThreadPool *worker;
    GAsyncQueue *finished;
    int outstanding;
};

typedef struct {
    QyJobFunc work, done;
    void *data;
} Job;

static void run(gpointer item, gpointer data)
{
    Job *job = item;
    QyJobQueue *jobs = data;
    job->work(job->data);
    g_async_queue_push(jobs->finished, job);
    g_source_set_ready_time(&jobs->source, 0);
}

static void conclude(QyJobQueue *jobs, Job *job)
{
    jobs->outstanding--;
    job->done(job->data);
    g_free(job);
}

static gboolean dispatch(GSource *source, GSourceFunc func G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED)
{
    QyJobQueue *jobs = (QyJobQueue *)source;
    g_source_set_ready_time(source, -1);
    for (Job *job; (job = g_async_queue_try_pop(jobs->finished));)
        conclude(jobs, job);
    return G_SOURCE_CONTINUE;
}

static void finalize(GSource *source)
{
    g_async_queue_unref(((QyJobQueue *)source)->finished);
}

QyJobQueue *qy_job_queue_new(void)
{
    static GSourceFuncs funcs = {.dispatch = dispatch, .finalize = finalize};
    QyJobQueue *jobs = (QyJobQueue *)g_source_new(&funcs, sizeof(QyJobQueue));
    jobs->finished = g_async_queue_new();
    jobs->worker = g_thread_pool_new(run, jobs, 1, FALSE, NULL);
    g_source_attach(&jobs->source, g_main_context_get_thread_default());
    return jobs;
}

void qy_job_queue_free(QyJobQueue *jobs)
{
    qy_job_queue_wait(jobs);
    g_thread_pool_free(jobs->worker, FALSE, TRUE);
    g_source_destroy(&jobs->source);
    g_source_unref(&jobs->source);
}

void qy_job_queue_add(QyJobQueue *jobs, QyJobFunc work, QyJobFunc done, void *data)
{
    Job *job = g_new(Job, 1);
    *job = (Job){work, done, data};
    jobs->outstanding++;
    g_thread_pool_push(jobs->worker, job, NULL);
}

void qy_job_queue_wait(QyJobQueue *jobs)
{
    while (jobs->outstanding > 0)
        conclude(jobs, g_async_queue_pop(jobs->finished));
}
