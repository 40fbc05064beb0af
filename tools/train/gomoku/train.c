/* gomoku-train: fits the network to self-play games. */
#include <stdatomic.h>
#include <stdio.h>

#include "arguments.h"
#include "examples.h"
#include "optimiser.h"
#include "weights.h"

enum { PATH_SIZE = 4096, PREFETCHED_BYTES = 1536 };

/* Too large to allocate for every batch, so a thread that is done leaves it for the next. */
typedef struct {
    FloatRole roles[ROLES], gradient[ROLES];
} Scratch;

static Traits traits;
static Scratch *_Atomic spare_scratch[QY_MAX_THREADS];

static Scratch *take_scratch(void)
{
    Scratch *scratch = NULL;
    for (int i = 0; !scratch && i < QY_MAX_THREADS; i++)
        scratch = atomic_exchange(&spare_scratch[i], NULL);
    return scratch ? scratch : qy_allocate(sizeof *scratch);
}

static void leave_scratch(Scratch *scratch)
{
    for (int i = 0; scratch; i = (i + 1) % QY_MAX_THREADS)
        scratch = atomic_exchange(&spare_scratch[i], scratch);
}

static double measure(const float *weights, const void *samples, const uint32_t *indices, int count,
                      uint64_t seed, float *gradient)
{
    (void)seed;
    Example *const *examples = samples;
    Scratch *scratch = take_scratch();
    FloatRole *roles = scratch->roles, *by_weights = scratch->gradient;
    parameters_expand((const Parameters *)weights, &traits, roles);
    Losses losses = {0, 0};
    for (int i = 0; i < count; i++) {
        for (int at = 0; i + 1 < count && at < PREFETCHED_BYTES; at += CACHE_LINE)
            __builtin_prefetch((const char *)examples[indices[i + 1]] + at);
        learn_example(roles, examples[indices[i]], gradient ? by_weights : NULL, &losses);
    }
    if (gradient)
        gradient_fold(by_weights, &traits, (Parameters *)gradient);
    else if (count > 0)
        printf("held out: value %.4f, policy %.4f\n", losses.value / count, losses.policy / count);
    leave_scratch(scratch);
    return losses.value + POLICY_SHARE * losses.policy;
}

static void write_network(const char *path, const Parameters *parameters)
{
    FloatRole *roles = qy_allocate(ROLES * sizeof *roles);
    RoleWeights *stored = qy_allocate(ROLES * sizeof *stored);
    parameters_expand(parameters, &traits, roles);
    roles_quantise(roles, stored);
    replace_file(path, stored, ROLES * sizeof *stored);
    qy_release(stored);
    qy_release(roles);

    char beside[PATH_SIZE];
    snprintf(beside, sizeof beside, "%s.parameters", path);
    replace_file(beside, parameters, sizeof *parameters);
}

int main(int argc, char **argv)
{
    const char *from = NULL, *to = NULL;
    double epochs = 4, rate = 0.003, batch = 1024, foresight = 0.55, threads = 1, seed = 1;
    const Option options[] = {
        {"--from", "the NETWORK.parameters of an earlier run, to go on from", NULL, 0, 0, &from},
        {"--to", "the network to write", NULL, 0, 0, &to},
        {"--epochs", "passes over the games", &epochs, 1, 1e4, NULL},
        {"--rate", "of learning, at the start", &rate, 0, 1, NULL},
        {"--batch", "positions for each step", &batch, 1, 1e6, NULL},
        {"--foresight", "weight of later scores in a target", &foresight, 0, 1, NULL},
        {"--threads", "to work with", &threads, 1, QY_MAX_THREADS, NULL},
        {"--seed", "for the first weights and the shuffling", &seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const int first_shard =
        parse_options(argc, argv, "gomoku-train [OPTIONS] --to NETWORK SHARD...", options);
    if (!to)
        give_up("Name the network to write with --to; see --help");

    traits_fill(&traits);
    Parameters *parameters = qy_allocate(sizeof *parameters);
    if (!from)
        parameters_init(parameters, (uint64_t)seed);
    else if (!read_whole_file(from, parameters, sizeof *parameters))
        give_up("%s is not a file of gomoku parameters", from);
    Examples examples = {0};
    for (int i = first_shard; i < argc; i++)
        examples_add_shard(&examples, argv[i], foresight);
    if (examples.count == 0)
        give_up("No games to learn from: name some shards");
    printf("%.0f positions\n", (double)examples.count);

    optimise(&(Model){(float *)parameters, sizeof *parameters / sizeof(float), examples.items,
                      examples.count, measure, parameters_decay},
             &(Schedule){(int)epochs, (int)batch, (int)threads, rate, (uint64_t)seed, to});
    write_network(to, parameters);
    examples_release(&examples);
    qy_release(parameters);
    return 0;
}
