#include "core/search_context.h"

#include <math.h>

enum {
    LEVEL_TABLE_MB = 2,
    MOST_WARMED_MB = 256 /* a larger table is for long searches, and may never be filled */
};

static const GameSearch *search_of(QyGame game)
{
    return game == QY_XIANGQI ? &xiangqi_search : &gomoku_search;
}

double qy_winning_chance(QyGame game, int score)
{
    return 1 / (1 + exp(-(double)score / search_of(game)->chance_scale));
}

static void apply_level(SearchContext *context, SearchJob *job)
{
    QyLimits *limits = &job->limits;
    const int least = job->game->least_level ? job->game->least_level(job->position) : 1;
    job->level = &job->game->levels[max_int(limits->level, least) - 1];
    if (limits->depth <= 0 || limits->depth > job->level->depth)
        limits->depth = job->level->depth;
    if (!limits->nodes || limits->nodes > job->level->nodes)
        limits->nodes = job->level->nodes;
    if (!context->level_table.buckets)
        table_resize(&context->level_table, LEVEL_TABLE_MB);
    job->table = &context->level_table;
    job->threads = 1;
}

void context_search(SearchContext *context, SearchSettings settings, SearchJob *job,
                    QyReport *report)
{
    const QyPosition *kind = job->position, *last = &context->last_kind;
    const bool forget = settings.forget || job->limits.fresh || kind->game != last->game ||
                        kind->rule != last->rule || kind->width != last->width;
    context->last_kind = *kind;
    job->game = search_of(kind->game);
    if (forget)
        table_clear(&context->table);

    if (job->limits.level >= 1 && job->limits.level < QY_MAX_LEVEL) {
        apply_level(context, job);
        table_clear(job->table);
    } else {
        if (context->megabytes != settings.megabytes)
            table_resize(&context->table, settings.megabytes);
        context->megabytes = settings.megabytes;
        job->table = &context->table;
        job->threads = settings.threads;
    }

    job->states = context->states[kind->game];
    for (int i = 0; i < job->threads; i++) {
        if (!job->states[i])
            job->states[i] = job->game->create();
        else if (forget || job->level)
            job->game->forget(job->states[i]);
    }
    run_search(job, report);
}

void context_warm_up(SearchContext *context, SearchSettings settings, QyGame game)
{
    if (!context->states[game][0])
        context->states[game][0] = search_of(game)->create();
    if (context->megabytes == settings.megabytes || settings.megabytes > MOST_WARMED_MB)
        return;
    context->megabytes = settings.megabytes;
    table_resize(&context->table, settings.megabytes);
    table_touch(&context->table);
}

void context_release(SearchContext *context)
{
    for (QyGame game = QY_XIANGQI; game <= QY_GOMOKU; game++)
        for (int i = 0; i < QY_MAX_THREADS && context->states[game][i]; i++)
            search_of(game)->destroy(context->states[game][i]);
    table_release(&context->table);
    table_release(&context->level_table);
}
