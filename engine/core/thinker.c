#include "core/thinker.h"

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

static void hold_back(Thinker *thinker, SearchJob *job)
{
    QyLimits *limits = &job->limits;
    job->level = &job->game->levels[limits->level - 1];
    if (limits->depth <= 0 || limits->depth > job->level->depth)
        limits->depth = job->level->depth;
    if (!limits->nodes || limits->nodes > job->level->nodes)
        limits->nodes = job->level->nodes;
    if (!thinker->level_table.buckets)
        table_resize(&thinker->level_table, LEVEL_TABLE_MB);
    job->table = &thinker->level_table;
    job->threads = 1;
}

void thinker_run(Thinker *thinker, ThinkerSettings settings, SearchJob *job, QyReport *report)
{
    const QyPosition *kind = job->position, *last = &thinker->last_kind;
    const bool forget = settings.forget || job->limits.fresh || kind->game != last->game ||
                        kind->rule != last->rule || kind->width != last->width;
    thinker->last_kind = *kind;
    job->game = search_of(kind->game);
    if (forget)
        table_clear(&thinker->table);

    if (job->limits.level >= 1 && job->limits.level < QY_MAX_LEVEL) {
        hold_back(thinker, job);
        table_clear(job->table);
    } else {
        if (thinker->megabytes != settings.megabytes)
            table_resize(&thinker->table, settings.megabytes);
        thinker->megabytes = settings.megabytes;
        job->table = &thinker->table;
        job->threads = settings.threads;
    }

    job->states = thinker->states[kind->game];
    for (int i = 0; i < job->threads; i++) {
        if (!job->states[i])
            job->states[i] = job->game->create();
        else if (forget || job->level)
            job->game->forget(job->states[i]);
    }
    driver_run(job, report);
}

void thinker_warm_up(Thinker *thinker, ThinkerSettings settings, QyGame game)
{
    if (!thinker->states[game][0])
        thinker->states[game][0] = search_of(game)->create();
    if (thinker->megabytes == settings.megabytes || settings.megabytes > MOST_WARMED_MB)
        return;
    thinker->megabytes = settings.megabytes;
    table_resize(&thinker->table, settings.megabytes);
    table_touch(&thinker->table);
}

void thinker_release(Thinker *thinker)
{
    for (QyGame game = QY_XIANGQI; game <= QY_GOMOKU; game++)
        for (int i = 0; i < QY_MAX_THREADS && thinker->states[game][i]; i++)
            search_of(game)->destroy(thinker->states[game][i]);
    table_release(&thinker->table);
    table_release(&thinker->level_table);
}
