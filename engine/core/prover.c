/* Depth-first proof-number search (df-pn). Proof numbers are "weak": the largest child's, plus one
 * for each other. Sums would count a position once for every order of moves that reaches it, and
 * are used only for the defences of a game that asks for them. */
#include "core/prover.h"

#include "core/support.h"

enum {
    BUCKETS = 1 << 20,
    MAX_NODES = 4 << 20,
    MAX_EDGES = 24 << 20,
    MAX_ROUNDS = 250,
    NODES_BETWEEN_LOOKS = 2048,
    EPSILON_DIVISOR = 4,
    ENDLESS = 1 << 30
};

/* For how many plies a failure holds. One that rests on a repetition may be owed to the path. */
enum { HOLDS_IF_REPEATED = 254, HOLDS_ALWAYS = 255 };

/* A win has proof 0, and a failure disproof 0. */
typedef struct {
    int32_t proof, disproof;
    int plies; /* of the win, or for which the failure holds */
} Standing;

typedef struct {
    uint64_t key;
    uint32_t next, first_edge;
    int32_t proof, disproof;
    uint16_t edge_count;
    uint8_t plies;
    uint8_t confirmed_in; /* which round */
    bool attacking, on_path;
} Node;

struct Prover {
    ProofGame *game;
    int bound;
    uint32_t *buckets;
    Node *nodes; /* from 1 */
    Edge *edges;
    uint32_t node_count, edge_count;
    uint8_t round;
    bool stuck; /* out of memory or of depth */
};

bool effort_is_over(Effort *effort)
{
    const QySolveRequest *request = effort->request;
    if (effort->nodes >= effort->next_look) {
        effort->next_look = effort->nodes + NODES_BETWEEN_LOOKS;
        effort->over |= qy_now_us() >= effort->deadline_us ||
                        (request->cancelled && request->cancelled(request->data));
    }
    effort->over |= request->nodes && effort->nodes >= request->nodes;
    return effort->over;
}

bool effort_is_spent(Effort *effort)
{
    return effort_is_over(effort) || effort->nodes >= effort->pause_at;
}

static bool must_stop(const Prover *prover)
{
    return prover->stuck || effort_is_spent(prover->game->effort);
}

/* ---- The table, which forgets nothing ---- */

static Node *find(const Prover *prover, uint64_t key)
{
    uint32_t index = prover->buckets[key % BUCKETS];
    while (index && prover->nodes[index].key != key)
        index = prover->nodes[index].next;
    return index ? &prover->nodes[index] : NULL;
}

static void set_standing(Node *node, Standing standing)
{
    node->proof = standing.proof;
    node->disproof = standing.disproof;
    node->plies = (uint8_t)standing.plies;
}

static Standing won(int plies)
{
    return (Standing){0, ENDLESS, plies};
}

static Standing failed(int plies)
{
    return (Standing){ENDLESS, 0, plies};
}

static const Standing UNTRIED = {1, 1, 0};

/* The node of the game's position. */
static Node *reach(Prover *prover, bool attacking, int plies_left)
{
    ProofGame *game = prover->game;
    const uint64_t key = game->key(game);
    Node *node = find(prover, key);
    if (node)
        return node;
    const int count = game->expand(game, attacking, plies_left, prover->edges + prover->edge_count);
    node = &prover->nodes[++prover->node_count];
    *node = (Node){.key = key,
                   .next = prover->buckets[key % BUCKETS],
                   .first_edge = prover->edge_count,
                   .edge_count = (uint16_t)max_int(count, 0),
                   .attacking = attacking};
    set_standing(node, count > 0                       ? UNTRIED
                       : attacking || count == ESCAPED ? failed(HOLDS_ALWAYS)
                                                       : won(0));
    prover->buckets[key % BUCKETS] = prover->node_count;
    prover->edge_count += node->edge_count;
    prover->stuck |= prover->node_count + DEEPEST_WALK >= MAX_NODES ||
                     prover->edge_count + 2 * QY_MAX_MOVES >= MAX_EDGES;
    return node;
}

static Node *descend(Prover *prover, const Node *node, int edge, int plies_left)
{
    ProofGame *game = prover->game;
    game->effort->nodes++;
    game->play(game, prover->edges[node->first_edge + (uint32_t)edge].move);
    return reach(prover, !node->attacking, plies_left);
}

static Node *child_of(const Prover *prover, const Node *node, int edge)
{
    const QyMove move = prover->edges[node->first_edge + (uint32_t)edge].move;
    return find(prover, prover->game->key_after(prover->game, move));
}

static Standing standing_of(const Node *node, int plies_left)
{
    if (plies_left < 0)
        return failed(0);
    if (!node)
        return UNTRIED;
    if (node->proof == 0)
        return node->plies <= plies_left ? won(node->plies) : failed(plies_left);
    if (node->on_path)
        return failed(HOLDS_IF_REPEATED);
    if (node->disproof == 0)
        return node->plies >= plies_left ? failed(node->plies) : UNTRIED;
    return (Standing){node->proof, node->disproof, 0};
}

/* ---- Searching ---- */

/* A node's children as its mover sees them: the work to win by one, and to lose by all. */
typedef struct {
    int best, best_cost;
    int least, second_least;
    int most, open;
    int to_lose, owed_to_others; /* the part of it that is not the best child's */
    bool decided;
    int deciding_plies, losing_plies;
} Survey;

static void take_solved(Survey *survey, bool attacking, Standing child, int edge)
{
    if ((child.proof == 0) != attacking) {
        survey->losing_plies = (attacking ? min_int : max_int)(survey->losing_plies, child.plies);
    } else if (!survey->decided || (attacking ? child.plies < survey->deciding_plies
                                              : child.plies > survey->deciding_plies)) {
        survey->decided = true;
        survey->deciding_plies = child.plies;
        survey->best = edge;
    }
}

static Survey survey_of(const Prover *prover, const Node *node, int plies_left)
{
    const bool attacking = node->attacking;
    Survey survey = {
        .least = ENDLESS, .second_least = ENDLESS, .losing_plies = attacking ? HOLDS_ALWAYS : 0};
    int sum = 0, of_best = 0;
    for (int edge = 0; edge < node->edge_count; edge++) {
        const Standing child = standing_of(child_of(prover, node, edge), plies_left - 1);
        if (child.proof == 0 || child.disproof == 0) {
            take_solved(&survey, attacking, child, edge);
            continue;
        }
        const int cost = prover->edges[node->first_edge + (uint32_t)edge].cost - 1;
        const int to_win = (attacking ? child.proof : child.disproof) + cost;
        survey.open++;
        const int to_lose = attacking ? child.disproof : child.proof;
        survey.most = max_int(survey.most, to_lose);
        sum = min_int(sum + to_lose, ENDLESS / 2);
        survey.second_least = min_int(survey.second_least, max_int(survey.least, to_win));
        if (to_win < survey.least && !survey.decided) {
            survey.least = to_win;
            survey.best = edge;
            survey.best_cost = cost;
            of_best = to_lose;
        }
    }
    const bool sums = !attacking && prover->game->sums_defences;
    survey.to_lose = sums ? sum : survey.most + survey.open - 1;
    survey.owed_to_others = sums ? sum - of_best : survey.open - 1;
    return survey;
}

static Standing standing_from(const Survey *survey, bool attacking)
{
    if (!survey->decided && survey->open > 0) {
        const int one = min_int(survey->least, ENDLESS / 2);
        const int all = min_int(survey->to_lose, ENDLESS / 2);
        return attacking ? (Standing){one, all, 0} : (Standing){all, one, 0};
    }
    const int plies = survey->decided ? survey->deciding_plies : survey->losing_plies;
    if (survey->decided == attacking)
        return won(plies + 1);
    return failed(plies >= HOLDS_IF_REPEATED ? plies : min_int(plies + 1, HOLDS_IF_REPEATED - 1));
}

/* Until the node is solved, or the work for its mover to win or to lose passes a limit. */
static void search(Prover *prover, Node *node, int plies_left, int win_limit, int loss_limit)
{
    node->on_path = true;
    while (node->edge_count > 0 && node->proof != 0) {
        const Survey survey = survey_of(prover, node, plies_left);
        set_standing(node, standing_from(&survey, node->attacking));
        if (survey.decided || survey.open == 0 || survey.least >= win_limit ||
            survey.to_lose >= loss_limit || must_stop(prover))
            break;
        /* The 1 + epsilon trick: staying a little past the runner-up saves going back and forth. */
        const int rival = survey.second_least + survey.second_least / EPSILON_DIVISOR + 1;
        search(prover, descend(prover, node, survey.best, plies_left - 1), plies_left - 1,
               loss_limit - survey.owed_to_others, min_int(win_limit, rival) - survey.best_cost);
        prover->game->undo(prover->game);
    }
    node->on_path = false;
}

/* ---- Making sure of a failure that rests on repetitions or on the bound ---- */

static int safest_defence(const Prover *prover, const Node *node)
{
    int best = -1, best_rank = -1;
    for (int edge = 0; edge < node->edge_count; edge++) {
        const Node *child = child_of(prover, node, edge);
        const int rank = !child                                 ? 0
                         : child->proof == 0                    ? -1
                         : child->confirmed_in == prover->round ? HOLDS_ALWAYS
                         : child->disproof == 0                 ? child->plies
                                                                : 0;
        if (rank > best_rank) {
            best_rank = rank;
            best = edge;
        }
    }
    return best;
}

/* Whether the defender can keep play for ever among nodes that are not won. */
static bool confirm(Prover *prover, Node *node, int ply)
{
    if (node->confirmed_in == prover->round)
        return true;
    prover->stuck |= ply + prover->bound + 2 >= DEEPEST_WALK;
    if (node->disproof != 0 || node->plies < LONGEST_PROOF / 2)
        search(prover, node, prover->bound - !node->attacking, ENDLESS, ENDLESS);
    if (node->disproof != 0 || must_stop(prover))
        return false;
    node->confirmed_in = prover->round;
    if (node->plies == HOLDS_ALWAYS)
        return true;
    const int first = node->attacking ? 0 : safest_defence(prover, node);
    bool holds = first >= 0;
    for (int edge = first; holds && edge < (node->attacking ? node->edge_count : first + 1);
         edge++) {
        holds = confirm(prover, descend(prover, node, edge, prover->bound), ply + 1);
        prover->game->undo(prover->game);
    }
    return holds;
}

static void doubt_failures(Prover *prover)
{
    for (Node *node = prover->nodes + 1; node <= prover->nodes + prover->node_count; node++)
        if (node->disproof == 0 && node->plies != HOLDS_ALWAYS)
            set_standing(node, UNTRIED);
    prover->stuck |= ++prover->round == MAX_ROUNDS;
}

/* ---- The answer ---- */

/* The quickest win that is known, against the longest defence. */
static int write_line(Prover *prover, const Node *node, QyMove *line)
{
    if (node->plies == 0)
        return 0;
    int chosen = -1, plies = 0;
    for (int edge = 0; edge < node->edge_count; edge++) {
        const Node *child = child_of(prover, node, edge);
        if (child && child->proof == 0 &&
            (chosen < 0 || (node->attacking ? child->plies < plies : child->plies > plies))) {
            chosen = edge;
            plies = child->plies;
        }
    }
    *line = prover->edges[node->first_edge + (uint32_t)chosen].move;
    const int length = 1 + write_line(prover, descend(prover, node, chosen, plies), line + 1);
    prover->game->undo(prover->game);
    return length;
}

bool prover_run(Prover *prover, QySolveResult *solution)
{
    Node *root = reach(prover, true, prover->bound);
    for (;; doubt_failures(prover)) {
        search(prover, root, prover->bound, ENDLESS, ENDLESS);
        if (root->proof == 0 && root->plies <= prover->bound) {
            solution->verdict = QY_PROVED_WIN;
            solution->length = write_line(prover, root, solution->line);
            return false;
        }
        if (root->disproof != 0)
            return root->proof != 0 && !prover->stuck;
        const bool doubtful = root->plies != HOLDS_ALWAYS;
        if (prover->game->left_out ||
            (doubtful && (!prover->game->has_cycles || prover->bound < LONGEST_PROOF)))
            return false;
        if (!doubtful || confirm(prover, root, 0)) {
            solution->verdict = QY_PROVED_NONE;
            return false;
        }
        if (must_stop(prover))
            return false;
    }
}

Prover *prover_new(const QyPosition *position, Tries tries, int plies, Effort *effort)
{
    Prover *prover = qy_allocate(sizeof *prover);
    prover->game =
        tries == TRY_CHECKS ? xq_checks_new(position) : gomoku_threats_new(position, tries);
    prover->game->effort = effort;
    prover->bound = plies;
    prover->round = 1;
    prover->buckets = qy_allocate(BUCKETS * sizeof *prover->buckets);
    prover->nodes = qy_allocate(MAX_NODES * sizeof *prover->nodes);
    prover->edges = qy_allocate(MAX_EDGES * sizeof *prover->edges);
    return prover;
}

void prover_free(Prover *prover)
{
    qy_release(prover->game);
    qy_release(prover->buckets);
    qy_release(prover->nodes);
    qy_release(prover->edges);
    qy_release(prover);
}
