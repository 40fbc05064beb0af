/* Carries the built-in searcher's answers from its worker to the main context. */
#include "play/later.h"
#include "play/thinker.h"

/* A Swap2 decision cannot be interrupted, so it is kept short. */
enum { SWAP2_MS = 800 };

/* Shared with the worker, which touches only what is under the lock and what never changes. */
typedef struct {
    GMainContext *context;
    QyProgressFunc progress;
    QyThoughtFunc done;
    QySwap2Func chosen;
    void *data;
    QyPosition *position;
    QyLimits limits;
    QyTicket ticket;
    bool dropped;

    GMutex lock;
    bool delivery_due;
    bool finished;
    QyReport report;
    QySwap2Choice choice;
} Request;

G_DECLARE_FINAL_TYPE(QyBuiltinThinker, qy_builtin_thinker, QY, BUILTIN_THINKER, QyThinker)

struct _QyBuiltinThinker {
    QyThinker parent_instance;
    GMainContext *context;
    QySearcher *searcher; /* made for the first search */
    int threads;
    int hash_mb;
    Request *request;
};

G_DEFINE_FINAL_TYPE(QyBuiltinThinker, qy_builtin_thinker, QY_TYPE_THINKER)

static void request_clear(gpointer data)
{
    Request *request = data;
    g_clear_pointer(&request->position, qy_position_free);
    g_main_context_unref(request->context);
    g_mutex_clear(&request->lock);
}

static void request_unref(gpointer request)
{
    g_atomic_rc_box_release_full(request, request_clear);
}

static gboolean deliver(gpointer data)
{
    Request *request = data;
    g_mutex_lock(&request->lock);
    const QyReport report = request->report;
    const bool finished = request->finished;
    request->delivery_due = false;
    g_mutex_unlock(&request->lock);

    if (request->dropped)
        return G_SOURCE_REMOVE;
    request->dropped = finished;
    if (!finished)
        request->progress(&report, request->data);
    else if (request->chosen)
        request->chosen(&request->choice, NULL, request->data);
    else
        request->done(&report, NULL, request->data);
    return G_SOURCE_REMOVE;
}

static void publish(Request *request, const QyReport *report, bool finished)
{
    g_mutex_lock(&request->lock);
    if (report)
        request->report = *report;
    request->finished = finished;
    const bool already_due = request->delivery_due;
    request->delivery_due = true;
    g_mutex_unlock(&request->lock);
    if (!already_due)
        g_source_unref(qy_later(request->context, 0, deliver, g_atomic_rc_box_acquire(request),
                                request_unref));
}

static void on_progress(const QyReport *report, void *request)
{
    publish(request, report, false);
}

static void on_done(const QyReport *report, void *request)
{
    publish(request, report, true);
    request_unref(request);
}

static Request *begin_request(QyBuiltinThinker *self, void *data)
{
    self->request = g_atomic_rc_box_new0(Request);
    self->request->context = g_main_context_ref(self->context);
    self->request->data = data;
    g_mutex_init(&self->request->lock);
    return g_atomic_rc_box_acquire(self->request);
}

static void think(QyThinker *thinker, const QyPosition *position, const QyLimits *limits,
                  QyProgressFunc progress, QyThoughtFunc done, void *data)
{
    QyBuiltinThinker *self = QY_BUILTIN_THINKER(thinker);
    if (!self->searcher) {
        self->searcher = qy_searcher_new();
        if (self->threads > 0)
            qy_searcher_set_threads(self->searcher, self->threads);
        if (self->hash_mb > 0)
            qy_searcher_set_hash(self->searcher, self->hash_mb);
    }
    Request *request = begin_request(self, data);
    request->progress = progress;
    request->done = done;
    request->ticket = qy_searcher_submit(self->searcher, position, limits,
                                         progress ? on_progress : NULL, on_done, request);
}

static gpointer decide_swap2(gpointer data)
{
    Request *request = data;
    QySearcher *searcher = qy_searcher_new();
    request->choice = qy_gomoku_swap2(searcher, request->position, &request->limits);
    qy_searcher_free(searcher);
    on_done(NULL, request);
    return NULL;
}

static void swap2(QyThinker *thinker, const QyPosition *position, const QyLimits *limits,
                  QySwap2Func done, void *data)
{
    Request *request = begin_request(QY_BUILTIN_THINKER(thinker), data);
    request->chosen = done;
    request->position = qy_position_copy(position);
    request->limits = *limits;
    request->limits.banned_count = 0;
    if (limits->move_ms == 0 || limits->move_ms > SWAP2_MS)
        request->limits.move_ms = SWAP2_MS;
    g_thread_unref(g_thread_new("swap2", decide_swap2, request));
}

static void stop(QyThinker *thinker)
{
    const QyBuiltinThinker *self = QY_BUILTIN_THINKER(thinker);
    if (self->request && self->request->ticket)
        qy_searcher_stop(self->searcher, self->request->ticket);
}

static void cancel(QyThinker *thinker)
{
    QyBuiltinThinker *self = QY_BUILTIN_THINKER(thinker);
    if (!self->request)
        return;
    self->request->dropped = true;
    if (self->request->ticket)
        qy_searcher_cancel(self->searcher, self->request->ticket);
    g_clear_pointer(&self->request, request_unref);
}

static void finalize(GObject *object)
{
    QyBuiltinThinker *self = QY_BUILTIN_THINKER(object);
    cancel(QY_THINKER(self));
    g_clear_pointer(&self->searcher, qy_searcher_free);
    g_main_context_unref(self->context);
    G_OBJECT_CLASS(qy_builtin_thinker_parent_class)->finalize(object);
}

static void qy_builtin_thinker_class_init(QyBuiltinThinkerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    QY_THINKER_CLASS(class)->think = think;
    QY_THINKER_CLASS(class)->swap2 = swap2;
    QY_THINKER_CLASS(class)->stop = stop;
    QY_THINKER_CLASS(class)->cancel = cancel;
}

static void qy_builtin_thinker_init(QyBuiltinThinker *self)
{
    self->context = g_main_context_ref_thread_default();
}

QyThinker *qy_thinker_new_builtin(int threads, int hash_mb)
{
    QyBuiltinThinker *self = g_object_new(qy_builtin_thinker_get_type(), NULL);
    self->threads = threads;
    self->hash_mb = hash_mb;
    return QY_THINKER(self);
}
