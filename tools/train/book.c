/* xiangqi-book: searches the positions that games are likeliest to reach, and prints the book. */
#include <stdio.h>
#include <string.h>

#include "arguments.h"
#include "core/support.h"
#include "xiangqi/book.h"

enum {
    LINES = 5,
    OPPONENTS_LEEWAY = 27, /* beyond the margin of the book's own moves */
    FIRST_MOVE_LINES = 12,
    HASH_MB = 64
};

typedef struct {
    QyPosition *position;
    uint64_t key; /* the same for its mirror image */
    double likelihood;
    bool searched;
} Entry;

typedef struct {
    Entry *entries;
    int count;
} Tree;

static uint64_t key_of_either_image(const QyPosition *position)
{
    QyPosition *image = xq_mirror_image(position);
    const uint64_t key = qy_position_key(image) + qy_position_key(position);
    qy_position_free(image);
    return key;
}

/* Takes the position over. */
static void reach(Tree *tree, QyPosition *position, double likelihood)
{
    const uint64_t key = key_of_either_image(position);
    for (int i = 0; i < tree->count; i++)
        if (tree->entries[i].key == key) {
            tree->entries[i].likelihood += likelihood;
            qy_position_free(position);
            return;
        }
    tree->entries[tree->count++] = (Entry){position, key, likelihood, false};
}

static Entry *likeliest_unsearched(const Tree *tree)
{
    Entry *best = NULL;
    for (Entry *entry = tree->entries; entry < tree->entries + tree->count; entry++)
        if (!entry->searched && (!best || entry->likelihood > best->likelihood))
            best = entry;
    return best;
}

static int closeness(const QyReport *report, int rank, int margin)
{
    return max_int(margin - (report->lines[0].score - report->lines[rank].score), 0);
}

static void expand(Tree *tree, Entry *entry, QySearcher *searcher, uint64_t nodes, int margin)
{
    const bool first = qy_position_plies(entry->position) == 0;
    const QyLimits limits = {.enough_nodes = first ? 4 * nodes : nodes,
                             .lines = first ? FIRST_MOVE_LINES : LINES};
    QyReport report;
    qy_searcher_search(searcher, entry->position, &limits, &report);
    entry->searched = true;

    char fen[QY_FEN_SIZE], text[QY_MOVE_TEXT_SIZE];
    qy_xiangqi_fen(entry->position, fen);
    printf("%.*s", (int)strcspn(fen, " ") + 2, fen);
    int total = 0;
    for (int rank = 0; rank < report.line_count; rank++)
        total += closeness(&report, rank, margin + OPPONENTS_LEEWAY);
    for (int rank = 0; rank < report.line_count; rank++) {
        const QyMove move = report.lines[rank].moves[0];
        const int weight = closeness(&report, rank, margin);
        if (weight)
            printf(" %s %d", qy_move_text(QY_XIANGQI, move, text), weight);
        QyPosition *next = qy_position_copy(entry->position);
        qy_position_play(next, move);
        reach(tree, next,
              entry->likelihood * closeness(&report, rank, margin + OPPONENTS_LEEWAY) / total);
    }
    putchar('\n');
    fflush(stdout);
}

int main(int argc, char **argv)
{
    double positions = 150, nodes = 1e6, margin = 18;
    const Option options[] = {
        {"--positions", "in the book", &positions, 1, 1e5, NULL},
        {"--nodes", "after which a position starts no deeper search", &nodes, 1, 1e12, NULL},
        {"--margin", "by which a move may score less than the best", &margin, 1, 200, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    if (parse_options(argc, argv, "xiangqi-book [OPTIONS] > assets/book/xiangqi.txt", options) !=
        argc)
        give_up("The book goes to standard output; see --help");

    Tree tree = {qy_allocate(((size_t)positions * LINES + FIRST_MOVE_LINES) * sizeof(Entry)), 0};
    reach(&tree, qy_position_new_xiangqi(), 1);
    QySearcher *searcher = qy_searcher_new();
    qy_searcher_set_hash(searcher, HASH_MB);
    printf("# xiangqi-book --positions %.0f --nodes %.0f --margin %.0f\n", positions, nodes,
           margin);
    Entry *entry;
    for (int done = 0; done < positions && (entry = likeliest_unsearched(&tree)); done++)
        expand(&tree, entry, searcher, (uint64_t)nodes, (int)margin);

    qy_searcher_free(searcher);
    for (int i = 0; i < tree.count; i++)
        qy_position_free(tree.entries[i].position);
    qy_release(tree.entries);
    return 0;
}
