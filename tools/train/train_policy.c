/* xiangqi-train-policy: fits the policy to self-play games, for the network that is compiled in. */
#include <stdio.h>

#include "arguments.h"
#include "optimiser.h"
#include "policy_model.h"

int main(int argc, char **argv)
{
    const char *from = NULL, *to = NULL;
    double epochs = 2, rate = 0.015, batch = 4096, threads = 1, seed = 1;
    const Option options[] = {
        {"--from", "the policy to go on from", NULL, 0, 0, &from},
        {"--to", "the policy to write", NULL, 0, 0, &to},
        {"--epochs", "passes over the games", &epochs, 1, 1e4, NULL},
        {"--rate", "of learning, at the start", &rate, 0, 1, NULL},
        {"--batch", "positions for each step", &batch, 1, 1e6, NULL},
        {"--threads", "to work with", &threads, 1, QY_MAX_THREADS, NULL},
        {"--seed", "for the first weights and the shuffling", &seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const int first_shard =
        parse_options(argc, argv, "xiangqi-train-policy [OPTIONS] --to POLICY SHARD...", options);
    if (!to)
        give_up("Name the policy to write with --to; see --help");

    xq_network_init();
    Policy *policy = qy_allocate(sizeof *policy);
    PolicyWeights *weights = qy_allocate(sizeof *weights);
    if (from) {
        if (!read_whole_file(from, policy, sizeof *policy) || policy->version != POLICY_VERSION)
            give_up("%s is not a xiangqi policy of version %d", from, POLICY_VERSION);
        policy_weights_load(weights, policy);
    } else {
        policy_weights_start(weights, (uint64_t)seed);
    }
    Choices choices = {0};
    for (int i = first_shard; i < argc; i++)
        choices_add_shard(&choices, argv[i]);
    if (choices.count == 0)
        give_up("No games to learn from: name some shards");
    printf("%.0f positions\n", (double)choices.count);

    optimise(&(Model){(float *)weights, sizeof *weights / sizeof(float), choices.items,
                      choices.count, policy_weights_measure, policy_weights_constrain},
             &(Schedule){(int)epochs, (int)batch, (int)threads, rate, (uint64_t)seed, to});
    policy_weights_store(weights, policy);
    policy->version = POLICY_VERSION;
    policy->generation = xq_network()->generation;
    replace_file(to, policy, sizeof *policy);
    choices_release(&choices);
    qy_release(weights);
    qy_release(policy);
    return 0;
}
