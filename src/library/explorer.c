#include "library/explorer.h"

#include "library/own_book_private.h"
#include "library/selection_private.h"

enum { CODES = 1 << 13 };

typedef struct {
    QyIndex index;
    QyGrid grid;
    int symmetry;
    uint64_t key;
    QySelection selection; /* empty without a filter */
    QyExploration *found;
    uint16_t places[CODES]; /* of each orbit among the moves, from 1 */
} Query;

typedef struct {
    uint32_t id, day;
} Candidate;

uint64_t qy_explorer_key(const QyPosition *position)
{
    QyGrid grid;
    qy_grid_load(&grid, position);
    return qy_grid_key(&grid, NULL);
}

static void clear_move(gpointer data)
{
    QyExplorerMove *move = data;
    g_free(move->label);
    g_free(move->comment);
}

void qy_exploration_free(QyExploration *exploration)
{
    g_array_unref(exploration->moves);
    g_ptr_array_unref(exploration->games);
    g_free(exploration);
}

/* The first of several equivalent moves stands for them all. */
static QyExplorerMove *entry_for(Query *query, QyCode code)
{
    GArray *moves = query->found->moves;
    uint16_t *place = &query->places[qy_grid_orbit(&query->grid, code) % CODES];
    if (*place == 0) {
        const QyExplorerMove move = {.move = qy_grid_move(&query->grid, code)};
        *place = (uint16_t)g_array_append_val(moves, move)->len;
    }
    return &g_array_index(moves, QyExplorerMove, *place - 1);
}

/* The copy to show of a game, or 0 if the filter leaves it out. */
static uint32_t copy_of(const Query *query, uint32_t game)
{
    return query->selection.copies != NULL ? qy_ids_get(query->selection.copies, game) : game;
}

static bool passes(const Query *query, const QyHit *hit)
{
    return hit->game == 0 || copy_of(query, hit->game) != 0;
}

static int most_played_first(gconstpointer one, gconstpointer other)
{
    const QyExplorerMove *a = one, *b = other;
    if (a->games != b->games)
        return a->games < b->games ? 1 : -1;
    return (a->book_weight < b->book_weight) - (a->book_weight > b->book_weight);
}

static void count_moves(Query *query, const GArray *hits)
{
    /* Until they are merged, these hold stored codes in place of moves. */
    g_autoptr(GArray) sums = g_array_new(false, true, sizeof(QyExplorerMove));
    g_autofree uint16_t *places = g_new0(uint16_t, CODES);
    for (guint i = 0; i < hits->len; i++) {
        const QyHit *hit = &g_array_index(hits, QyHit, i);
        if (!passes(query, hit))
            continue;
        query->found->total += hit->first ? hit->count : 0;
        if (hit->code >= CODES || hit->count == 0)
            continue;
        if (places[hit->code] == 0)
            places[hit->code] = (uint16_t)g_array_set_size(sums, sums->len + 1)->len;
        QyExplorerMove *sum = &g_array_index(sums, QyExplorerMove, places[hit->code] - 1);
        sum->move = hit->code;
        sum->games += hit->count;
        sum->results[hit->result] += hit->count;
    }
    g_array_sort(sums, most_played_first);
    for (guint i = 0; i < sums->len; i++) {
        const QyExplorerMove *sum = &g_array_index(sums, QyExplorerMove, i);
        const QyCode code = qy_grid_original(&query->grid, query->symmetry, sum->move);
        if (qy_grid_move(&query->grid, code) == QY_MOVE_NONE)
            continue;
        QyExplorerMove *move = entry_for(query, code);
        move->games += sum->games;
        for (size_t result = 0; result < G_N_ELEMENTS(move->results); result++)
            move->results[result] += sum->results[result];
    }
}

static void add_notes(Query *query)
{
    sqlite3_stmt *rows = qy_index_query(
        &query->index,
        "SELECT original, move, label, comment FROM notes JOIN games ON id = game WHERE key = ?",
        QY_VALUES(qy_int((int64_t)query->key)));
    while (qy_index_next(&query->index, rows)) {
        const uint16_t place = query->places[qy_column_id(rows, 1) % CODES];
        if (place == 0 || copy_of(query, qy_column_id(rows, 0)) == 0)
            continue;
        QyExplorerMove *move = &g_array_index(query->found->moves, QyExplorerMove, place - 1);
        if (move->label == NULL && *qy_rows_text(rows, 2) != '\0')
            move->label = qy_column_dup(rows, 2);
        if (move->comment == NULL && *qy_rows_text(rows, 3) != '\0')
            move->comment = qy_column_dup(rows, 3);
    }
}

static int latest_first(gconstpointer one, gconstpointer other)
{
    const Candidate *a = one, *b = other;
    return (a->day < b->day) - (a->day > b->day);
}

static int latest_batch_first(gconstpointer one, gconstpointer other)
{
    const QyHit *a = one, *b = other;
    return (a->latest_day < b->latest_day) - (a->latest_day > b->latest_day);
}

/* A batch lists its latest game first, so it is left at the first that is too old. */
static void add_games(Query *query, const GArray *hits)
{
    g_autoptr(GArray) games = g_array_new(false, false, sizeof(QyHit));
    for (guint i = 0; i < hits->len; i++) {
        const QyHit *hit = &g_array_index(hits, QyHit, i);
        if (hit->game != 0 && hit->first && passes(query, hit))
            g_array_append_vals(games, hit, 1);
    }
    g_array_sort(games, latest_batch_first);
    g_autoptr(GArray) latest = g_array_new(false, false, sizeof(Candidate));
    uint32_t spent_batch = G_MAXUINT32;
    for (guint i = 0; i < games->len; i++) {
        const QyHit *hit = &g_array_index(games, QyHit, i);
        if (latest->len == QY_EXPLORER_MOST_GAMES &&
            hit->latest_day <= g_array_index(latest, Candidate, latest->len - 1).day)
            break;
        if (hit->game / QY_BATCH_GAMES == spent_batch)
            continue;
        const int64_t day = qy_index_run(&query->index, "SELECT day FROM games WHERE id = ?",
                                         QY_VALUES(qy_int(hit->game)));
        const Candidate game = {copy_of(query, hit->game), (uint32_t)day};
        g_array_sort(g_array_append_val(latest, game), latest_first);
        if (latest->len <= QY_EXPLORER_MOST_GAMES)
            continue;
        if (g_array_index(latest, Candidate, QY_EXPLORER_MOST_GAMES).id == game.id)
            spent_batch = hit->game / QY_BATCH_GAMES;
        g_array_set_size(latest, QY_EXPLORER_MOST_GAMES);
    }
    for (guint i = 0; i < latest->len; i++)
        qy_library_games_add(query->found->games, &query->index,
                             g_array_index(latest, Candidate, i).id);
}

static void add_book(Query *query)
{
    query->found->from_book =
        qy_index_run(&query->index, "SELECT 1 FROM files WHERE kind = ? LIMIT 1",
                     QY_VALUES(qy_int(query->grid.game))) == 0;
    g_autoptr(GArray) moves = query->found->from_book ? qy_own_book_moves(&query->grid) : NULL;
    for (guint i = 0; moves != NULL && i < moves->len; i++) {
        const QyBookMove *listed = &g_array_index(moves, QyBookMove, i);
        QyExplorerMove *move = entry_for(query, listed->code);
        move->book_weight = MAX(move->book_weight, listed->weight);
    }
}

QyExploration *qy_library_explore(QyLibrary *library, const QyPosition *position,
                                  const QyFilter *filter, QyExploreFlags flags, GError **error)
{
    if (!qy_filter_check(filter, error))
        return NULL;
    g_autoptr(QyExploration) found = g_new0(QyExploration, 1);
    found->moves = g_array_new(false, false, sizeof(QyExplorerMove));
    g_array_set_clear_func(found->moves, clear_move);
    found->games = qy_library_games_new();

    g_autofree Query *query = g_new0(Query, 1);
    query->found = found;
    query->index = qy_index_read(library, NULL);
    qy_grid_load(&query->grid, position);
    query->key = qy_grid_key(&query->grid, &query->symmetry);
    const bool filtered = !qy_filter_is_open(filter);
    g_autoptr(GArray) hits = qy_batch_hits(&query->index, query->key, filtered);
    if (filtered && hits->len > 0)
        query->selection = qy_select(&query->index, filter);
    count_moves(query, hits);
    add_notes(query);
    if ((flags & QY_EXPLORE_GAMES) != 0)
        add_games(query, hits);
    if ((flags & QY_EXPLORE_BOOK) != 0)
        add_book(query);
    g_array_sort(found->moves, most_played_first);
    qy_selection_clear(&query->selection);
    return qy_index_close(&query->index, error) ? g_steal_pointer(&found) : NULL;
}
