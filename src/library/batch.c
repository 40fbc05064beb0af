#include "library/batch_private.h"

#include "library/explorer.h"

/* A key's top bits choose a row, and the next 40 are kept in it. The games of a crowded position
 * lie in a second row, which only a query with a filter reads. */
enum { BUCKET_BITS = 14, BUCKETS = 1 << BUCKET_BITS, CHECK_BYTES = 5, CROWD = 32 };
enum { RESULT_MASK = 3, FIRST = 4, SUM = 8, SAMPLE = 16, DAY = 32 };

typedef struct {
    uint8_t check[CHECK_BYTES];
    uint8_t flags;
    QyCode code;
    uint16_t slot; /* the game's place in the batch; in a sum, the count */
} Posting;

/* A position that several games reach begins with the latest one's day, in place of code and slot.
 * Most batches' games then need no looking up. */
static Posting day_mark(Posting latest, uint32_t day)
{
    latest.flags = DAY;
    latest.code = (QyCode)(day >> 16);
    latest.slot = (uint16_t)day;
    return latest;
}

typedef struct {
    Posting posting;
    QyCode orbit;
} Visit;

static int64_t row_id(uint32_t batch, bool crowded, guint bucket)
{
    return ((int64_t)batch * 2 + crowded) * BUCKETS + bucket;
}

static guint split_key(uint64_t key, uint8_t check[CHECK_BYTES])
{
    for (int i = 0; i < CHECK_BYTES; i++)
        check[i] = (uint8_t)(key >> 8 * i);
    return (guint)(key >> (64 - BUCKET_BITS));
}

/* ---- Writing ---- */

static GArray *read_cards(QyIndex *index, uint32_t batch)
{
    GArray *cards = g_array_new(false, false, sizeof(QyCard));
    sqlite3_stmt *rows = qy_index_query(
        index,
        "SELECT id, original, file, number, day, first, second, event, title, opening, kind,"
        " result, mine FROM games WHERE id >= ?1 * ?2 AND id < (?1 + 1) * ?2",
        QY_VALUES(qy_int(batch), qy_int(QY_BATCH_GAMES)));
    while (qy_index_next(index, rows)) {
        uint32_t v[13];
        for (int i = 0; i < (int)G_N_ELEMENTS(v); i++)
            v[i] = qy_column_id(rows, i);
        const QyCard card = {v[0],
                             v[1],
                             v[2],
                             v[3],
                             v[4],
                             {v[5], v[6]},
                             v[7],
                             v[8],
                             v[9],
                             (uint8_t)v[10],
                             v[11] & RESULT_MASK,
                             (uint8_t)v[12],
                             0};
        g_array_append_val(cards, card);
    }
    return cards;
}

static int latest_first(gconstpointer one, gconstpointer other)
{
    const QyCard *a = one, *b = other;
    return a->day != b->day ? (a->day < b->day ? 1 : -1) : (a->id > b->id) - (a->id < b->id);
}

static void visit_game(QyIndex *index, const QyCard *card, QyReplay *replay, GArray **buckets)
{
    sqlite3_stmt *rows =
        qy_index_query(index, "SELECT moves FROM games WHERE id = ?", QY_VALUES(qy_int(card->id)));
    if (!qy_index_next(index, rows))
        return;
    const void *moves = sqlite3_column_blob(rows, 0);
    qy_replay_begin(replay, moves, (size_t)sqlite3_column_bytes(rows, 0));
    while (qy_replay_next(replay)) {
        int symmetry = 0;
        Visit visit = {.orbit = qy_grid_orbit(&replay->grid, replay->code)};
        const guint bucket = split_key(qy_grid_key(&replay->grid, &symmetry), visit.posting.check);
        visit.posting.flags = replay->on_main_line ? card->result : QY_UNDECIDED;
        visit.posting.code = qy_grid_image(&replay->grid, symmetry, replay->code);
        visit.posting.slot = card->id % QY_BATCH_GAMES;
        if (buckets[bucket] == NULL)
            buckets[bucket] = g_array_new(false, false, sizeof(Visit));
        g_array_append_val(buckets[bucket], visit);
    }
    sqlite3_reset(rows);
}

static int by_position(gconstpointer one, gconstpointer other)
{
    return memcmp(one, other, CHECK_BYTES);
}

/* Appends one position's visits, each game once for each move. Returns how many it has read. */
static guint take_position(Visit *visits, guint count, GArray *postings)
{
    guint taken = 0;
    for (guint game = 0, kept = 0; taken < count && by_position(visits, &visits[taken]) == 0;
         taken++) {
        Visit visit = visits[taken];
        if (visit.posting.slot != visits[game].posting.slot)
            game = kept = taken;
        guint same = game;
        while (same < kept && visits[same].orbit != visit.orbit)
            same++;
        if (same < kept)
            continue;
        visit.posting.flags |= kept == game ? FIRST : 0;
        visits[kept++] = visit;
        g_array_append_val(postings, visit.posting);
    }
    return taken;
}

static void sum_up(const Posting *postings, guint count, GArray *row)
{
    const guint start = row->len;
    for (guint i = 0; i < count; i++) {
        Posting sum = postings[i];
        sum.flags |= SUM;
        sum.slot = 0;
        guint at = start;
        while (at < row->len && (g_array_index(row, Posting, at).code != sum.code ||
                                 g_array_index(row, Posting, at).flags != sum.flags))
            at++;
        if (at == row->len)
            g_array_append_val(row, sum);
        g_array_index(row, Posting, at).slot++;
    }
    for (guint i = 0, samples = 0; i < count && samples < QY_EXPLORER_MOST_GAMES; i++) {
        Posting sample = postings[i];
        sample.flags |= SAMPLE;
        if ((sample.flags & FIRST) != 0 && ++samples > 0)
            g_array_append_val(row, sample);
    }
}

static void write_row(QyIndex *index, int64_t id, const GArray *row)
{
    if (row != NULL && row->len > 0)
        qy_index_run(index, "INSERT INTO postings VALUES (?, ?)",
                     QY_VALUES(qy_int(id), qy_blob(row)));
}

/* Takes the visits, and returns the postings of the crowded positions. */
static GArray *write_bucket(QyIndex *index, int64_t id, GArray *taken, const uint32_t *days)
{
    g_autoptr(GArray) visits = taken;
    g_autoptr(GArray) row = g_array_sized_new(false, false, sizeof(Posting), visits->len);
    GArray *crowds = g_array_new(false, false, sizeof(Posting));
    g_array_sort(visits, by_position); /* stable, so a game's visits stay together */
    for (guint done = 0; done < visits->len;) {
        Visit *first = &g_array_index(visits, Visit, done);
        if (done + 1 < visits->len && by_position(first, first + 1) == 0) {
            const Posting mark = day_mark(first->posting, days[first->posting.slot]);
            g_array_append_val(row, mark);
        }
        const guint start = row->len;
        done += take_position(first, visits->len - done, row);
        const guint count = row->len - start;
        if (count < CROWD)
            continue;
        g_array_append_vals(crowds, &g_array_index(row, Posting, start), count);
        g_array_set_size(row, start);
        sum_up(&g_array_index(crowds, Posting, crowds->len - count), count, row);
    }
    write_row(index, id, row);
    return crowds;
}

void qy_batch_rebuild(QyIndex *index, uint32_t batch)
{
    qy_index_run(index, "DELETE FROM batches WHERE id = ?", QY_VALUES(qy_int(batch)));
    qy_index_run(index, "DELETE FROM postings WHERE id >= ? AND id < ?",
                 QY_VALUES(qy_int(row_id(batch, false, 0)), qy_int(row_id(batch + 1, false, 0))));
    g_autoptr(GArray) cards = read_cards(index, batch);
    if (cards->len == 0)
        return;
    qy_index_run(index, "INSERT INTO batches VALUES (?, ?)",
                 QY_VALUES(qy_int(batch), qy_blob(cards)));

    g_array_sort(cards, latest_first);
    g_autofree GArray **buckets = g_new0(GArray *, BUCKETS);
    g_autofree uint32_t *days = g_new(uint32_t, QY_BATCH_GAMES);
    g_auto(QyReplay) replay = {0};
    for (guint i = 0; i < cards->len; i++) {
        const QyCard *card = &g_array_index(cards, QyCard, i);
        days[card->id % QY_BATCH_GAMES] = card->day;
        if (card->id == card->original)
            visit_game(index, card, &replay, buckets);
    }
    for (guint i = 0; i < BUCKETS; i++)
        if (buckets[i] != NULL)
            buckets[i] = write_bucket(index, row_id(batch, false, i), buckets[i], days);
    for (guint i = 0; i < BUCKETS; i++) {
        write_row(index, row_id(batch, true, i), buckets[i]);
        g_clear_pointer(&buckets[i], g_array_unref);
    }
}

/* ---- Reading ---- */

GArray *qy_batch_cards(QyIndex *index)
{
    GArray *cards = g_array_new(false, false, sizeof(QyCard));
    sqlite3_stmt *rows = qy_index_query(index, "SELECT cards FROM batches ORDER BY id", NULL);
    while (qy_index_next(index, rows)) {
        const void *bytes = sqlite3_column_blob(rows, 0);
        g_array_append_vals(cards, bytes, (guint)sqlite3_column_bytes(rows, 0) / sizeof(QyCard));
    }
    return cards;
}

static void read_row(QyIndex *index, uint32_t batch, bool crowded, uint64_t key, bool each_game,
                     uint32_t day, GArray *hits)
{
    Posting wanted, posting;
    const guint bucket = split_key(key, wanted.check);
    sqlite3_stmt *rows = qy_index_query(index, "SELECT list FROM postings WHERE id = ?",
                                        QY_VALUES(qy_int(row_id(batch, crowded, bucket))));
    if (!qy_index_next(index, rows))
        return;
    const char *bytes = sqlite3_column_blob(rows, 0);
    const size_t count = (size_t)sqlite3_column_bytes(rows, 0) / sizeof posting;
    for (size_t i = 0; i < count; i++) {
        memcpy(&posting, bytes + i * sizeof posting, sizeof posting);
        if (by_position(&posting, &wanted) != 0)
            continue;
        if (posting.flags == DAY) {
            day = (uint32_t)posting.code << 16 | posting.slot;
            continue;
        }
        const bool is_sum = (posting.flags & SUM) != 0;
        if (is_sum && each_game && !crowded) {
            read_row(index, batch, true, key, true, day, hits);
            return;
        }
        const QyHit hit = {.game = is_sum ? 0 : batch * QY_BATCH_GAMES + posting.slot,
                           .latest_day = day,
                           .count = is_sum ? posting.slot : (posting.flags & SAMPLE) == 0,
                           .code = posting.code,
                           .result = posting.flags & RESULT_MASK,
                           .first = (posting.flags & FIRST) != 0};
        g_array_append_val(hits, hit);
    }
}

GArray *qy_batch_hits(QyIndex *index, uint64_t key, bool each_game)
{
    GArray *hits = g_array_new(false, false, sizeof(QyHit));
    const int64_t last = qy_index_run(index, "SELECT max(id) FROM batches", NULL);
    for (uint32_t batch = 0; batch <= MIN(last, G_MAXUINT32 / QY_BATCH_GAMES); batch++)
        read_row(index, batch, false, key, each_game, G_MAXUINT32, hits);
    return hits;
}
