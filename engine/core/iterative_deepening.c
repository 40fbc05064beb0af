#include "core/iterative_deepening.h"

#include <stdlib.h>

#include "core/root.h"

enum {
    SEARCH_STACK_BYTES = 8 << 20,
    DEPTH_FOR_ONLY_MOVE = 4, /* enough for a score and a reply to ponder on */
    DEPTH_PAST_MATE = 6,     /* reductions may hide a shorter mate until then */
    AVERAGED_DEPTHS = 3      /* in the running average that a falling score is measured against */
};

typedef struct {
    Worker worker;
    Root root;
    pthread_t thread;
} Helper;

bool start_search_thread(pthread_t *thread, void *(*run)(void *data), void *data)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SEARCH_STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void signals_init(SearchSignals *signals)
{
    atomic_init(&signals->stop, false);
    atomic_init(&signals->clock_started_us, 0);
    pthread_mutex_init(&signals->lock, NULL);
    pthread_cond_init(&signals->changed, NULL);
}

void signals_destroy(SearchSignals *signals)
{
    pthread_cond_destroy(&signals->changed);
    pthread_mutex_destroy(&signals->lock);
}

static void wake(SearchSignals *signals)
{
    pthread_mutex_lock(&signals->lock);
    pthread_cond_broadcast(&signals->changed);
    pthread_mutex_unlock(&signals->lock);
}

void signals_stop(SearchSignals *signals)
{
    atomic_store(&signals->stop, true);
    wake(signals);
}

void signals_start_clock(SearchSignals *signals)
{
    int64_t unset = 0;
    atomic_compare_exchange_strong(&signals->clock_started_us, &unset, qy_now_us());
    wake(signals);
}

/* 0 while pondering. */
static int64_t time_used(const SearchJob *job)
{
    const int64_t since = atomic_load(&job->signals->clock_started_us);
    return since ? qy_now_us() - since : 0;
}

static uint64_t total_nodes(const Worker *main)
{
    return main->nodes + atomic_load_explicit(&main->job->helper_nodes, memory_order_relaxed);
}

void worker_poll(Worker *worker)
{
    SearchJob *job = worker->job;
    if (worker->index > 0) {
        atomic_fetch_add_explicit(&job->helper_nodes, NODES_PER_POLL, memory_order_relaxed);
        worker->stopped |= atomic_load_explicit(&job->finished, memory_order_relaxed);
        return;
    }
    /* The first depth is finished whatever the node limit, so that every move has been seen. */
    const bool out_of_nodes =
        job->limits.nodes && worker->root_depth > 1 && total_nodes(worker) >= job->limits.nodes;
    worker->stopped |= out_of_nodes || atomic_load(&job->signals->stop) ||
                       (job->time.hard && time_used(job) >= job->time.hard);
}

static void fill_report(const Worker *worker, const Root *root, int depth, QyReport *report)
{
    const SearchJob *job = worker->job;
    report->best = root->moves[0]->line.moves[0];
    report->depth = depth;
    report->selective_depth = max_int(worker->selective_depth, depth);
    report->nodes = total_nodes(worker);
    report->elapsed_ms = (qy_now_us() - job->started_us) / 1000;
    report->hash_permille = job->progress ? table_permille(job->table) : 0;
    report->line_count = root->line_count;
    for (int i = 0; i < root->line_count; i++)
        report->lines[i] = root->moves[i]->line;
}

static bool has_searched_enough(const Worker *worker, const Root *root, Stability stability)
{
    const SearchJob *job = worker->job;
    const Score score = root->moves[root->line_count - 1]->line.score;
    const int depth = worker->root_depth;
    if (job->limits.enough_nodes && total_nodes(worker) >= job->limits.enough_nodes)
        return true;
    if (job->limits.infinite || !atomic_load(&job->signals->clock_started_us))
        return false;
    if (job->limits.depth <= 0 && is_decisive(score) &&
        depth >= QY_SCORE_MATE - abs(score) + DEPTH_PAST_MATE)
        return true;
    if (job->time.hard && root->count == 1 && depth >= DEPTH_FOR_ONLY_MOVE)
        return true;
    return soft_limit_reached(job->time, time_used(job), stability);
}

/* Iterative deepening: each depth orders the moves of the next, and leaves an answer for when time
 * runs out. Returns the last depth that was finished. */
static int deepen(Worker *worker, Root *root, QyReport *report)
{
    const SearchJob *job = worker->job;
    const int last = job->limits.depth > 0 ? min_int(job->limits.depth, MAX_DEPTH) : MAX_DEPTH;
    Stability stability = {0, 0, 0};
    Score recent = 0;
    for (int depth = 1; depth <= last; depth++) {
        const RootMove *previous = root->moves[0];
        root_search(worker, root, depth);
        if (worker->stopped)
            return depth - 1;
        const RootMove *best = root->moves[0];
        recent = depth == 1 ? best->line.score
                            : ((AVERAGED_DEPTHS - 1) * recent + best->line.score) / AVERAGED_DEPTHS;
        stability =
            (Stability){best == previous ? stability.stable_depths + 1 : 0,
                        (recent - best->line.score) * AVERAGED_DEPTHS / (AVERAGED_DEPTHS - 1),
                        (double)best->nodes / (double)(worker->nodes + 1)};
        if (job->progress) {
            fill_report(worker, root, depth, report);
            job->progress(report, job->data);
        }
        if (has_searched_enough(worker, root, stability))
            return depth;
    }
    return last;
}

static Worker new_worker(SearchJob *job, int index)
{
    return (Worker){.state = job->states[index],
                    .table = job->table,
                    .job = job,
                    .level = job->level,
                    .seed = scramble(job->limits.seed ^ qy_position_key(job->position)),
                    .index = index};
}

/* Lazy SMP: a helper only fills the table. Half of them start deeper, to spread out. */
static void *run_helper(void *data)
{
    Helper *helper = data;
    Worker *worker = &helper->worker;
    root_init(&helper->root, worker);
    for (int depth = 1 + worker->index % 2; depth <= MAX_DEPTH && !worker->stopped; depth++) {
        root_search(worker, &helper->root, depth);
        worker->stopped |= atomic_load(&worker->job->finished);
    }
    root_release(&helper->root);
    return NULL;
}

static int search_with_helpers(Worker *worker, Root *root, QyReport *report)
{
    SearchJob *job = worker->job;
    if (job->threads == 1)
        return deepen(worker, root, report);

    Helper *helpers = qy_allocate((size_t)job->threads * sizeof *helpers);
    int started = 0;
    for (; started < job->threads - 1; started++) {
        helpers[started].worker = new_worker(job, started + 1);
        if (!start_search_thread(&helpers[started].thread, run_helper, &helpers[started]))
            break;
    }
    const int depth = deepen(worker, root, report);
    atomic_store(&job->finished, true);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i].thread, NULL);
    qy_release(helpers);
    return depth;
}

static bool play_opening_move(const SearchJob *job, QyReport *report)
{
    const QyLimits *limits = &job->limits;
    if (!limits->vary_opening || limits->infinite || limits->lines > 1 || limits->banned_count)
        return false;
    report->best = job->game->opening_move(job->position, job->level, limits->seed);
    if (report->best == QY_MOVE_NONE)
        return false;
    report->line_count = 1;
    report->lines[0] = (QyLine){.length = 1, .moves = {report->best}};
    return true;
}

static void wait_until_answer_is_due(const SearchJob *job)
{
    SearchSignals *signals = job->signals;
    pthread_mutex_lock(&signals->lock);
    while (!atomic_load(&signals->stop) &&
           (job->limits.infinite || !atomic_load(&signals->clock_started_us)))
        pthread_cond_wait(&signals->changed, &signals->lock);
    pthread_mutex_unlock(&signals->lock);
}

void run_search(SearchJob *job, QyReport *report)
{
    memset(report, 0, offsetof(QyReport, lines));
    job->time = time_limits_for(&job->limits, job->game->expected_moves);
    job->started_us = qy_now_us();
    table_start_search(job->table);

    if (qy_position_problem(job->position).kind == QY_PROBLEM_NONE &&
        !play_opening_move(job, report)) {
        Worker worker = new_worker(job, 0);
        Root root;
        root_init(&root, &worker);
        if (root.count > 0)
            fill_report(&worker, &root, search_with_helpers(&worker, &root, report), report);
        root_release(&root);
    }
    wait_until_answer_is_due(job);
}
