#include "base/chores.h"

#include <glib.h>

struct QyChores {
    GSource source;
    GThreadPool *worker;
    GAsyncQueue *finished;
    int outstanding;
};

typedef struct {
    QyChoreFunc work, done;
    void *data;
} Chore;

static void run(gpointer item, gpointer data)
{
    Chore *chore = item;
    QyChores *chores = data;
    chore->work(chore->data);
    g_async_queue_push(chores->finished, chore);
    g_source_set_ready_time(&chores->source, 0);
}

static void conclude(QyChores *chores, Chore *chore)
{
    chores->outstanding--;
    chore->done(chore->data);
    g_free(chore);
}

static gboolean dispatch(GSource *source, GSourceFunc func G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED)
{
    QyChores *chores = (QyChores *)source;
    g_source_set_ready_time(source, -1);
    for (Chore *chore; (chore = g_async_queue_try_pop(chores->finished));)
        conclude(chores, chore);
    return G_SOURCE_CONTINUE;
}

static void finalize(GSource *source)
{
    g_async_queue_unref(((QyChores *)source)->finished);
}

QyChores *qy_chores_new(void)
{
    static GSourceFuncs funcs = {.dispatch = dispatch, .finalize = finalize};
    QyChores *chores = (QyChores *)g_source_new(&funcs, sizeof(QyChores));
    chores->finished = g_async_queue_new();
    chores->worker = g_thread_pool_new(run, chores, 1, FALSE, NULL);
    g_source_attach(&chores->source, g_main_context_get_thread_default());
    return chores;
}

void qy_chores_free(QyChores *chores)
{
    qy_chores_wait(chores);
    g_thread_pool_free(chores->worker, FALSE, TRUE);
    g_source_destroy(&chores->source);
    g_source_unref(&chores->source);
}

void qy_chores_add(QyChores *chores, QyChoreFunc work, QyChoreFunc done, void *data)
{
    Chore *chore = g_new(Chore, 1);
    *chore = (Chore){work, done, data};
    chores->outstanding++;
    g_thread_pool_push(chores->worker, chore, NULL);
}

void qy_chores_wait(QyChores *chores)
{
    while (chores->outstanding > 0)
        conclude(chores, g_async_queue_pop(chores->finished));
}
