/* xiangqi-train: fits the network to self-play games. */
#include <math.h>
#include <stdio.h>

#include "arguments.h"
#include "model.h"
#include "optimiser.h"

enum { MOST_DECAY = 10 };

int main(int argc, char **argv)
{
    const char *from = NULL, *to = NULL;
    double epochs = 6, rate = 0.003, batch = 2048, foresight = 0.75, threads = 1, seed = 1;
    double decay = 1;
    const Option options[] = {
        {"--from", "the network to go on from; without it, generation 0", NULL, 0, 0, &from},
        {"--to", "the network to write", NULL, 0, 0, &to},
        {"--epochs", "passes over the games", &epochs, 0, 1e4, NULL},
        {"--rate", "of learning, at the start", &rate, 0, 1, NULL},
        {"--batch", "positions for each step", &batch, 1, 1e6, NULL},
        {"--foresight", "weight of later scores in a target", &foresight, 0, 1, NULL},
        {"--decay", "of the hidden layer, were there a million positions", &decay, 0, 100, NULL},
        {"--threads", "to work with", &threads, 1, QY_MAX_THREADS, NULL},
        {"--seed", "for the first weights and the shuffling", &seed, 0, 1e15, NULL},
        {NULL, NULL, NULL, 0, 0, NULL}};
    const int first_shard =
        parse_options(argc, argv, "xiangqi-train [OPTIONS] --to NETWORK SHARD...", options);
    if (!to)
        give_up("Name the network to write with --to; see --help");

    xq_features_init();
    Network *network = qy_allocate(sizeof *network);
    Weights *weights = qy_allocate(sizeof *weights);
    if (from) {
        if (!read_whole_file(from, network, sizeof *network) || network->version != NETWORK_VERSION)
            give_up("%s is not a xiangqi network of version %d", from, NETWORK_VERSION);
        weights_from_network(weights, network);
    } else {
        weights_start(weights, (uint64_t)seed);
    }

    Samples samples = {0};
    for (int i = first_shard; i < argc; i++)
        samples_add_shard(&samples, argv[i], foresight);
    if (epochs >= 1) {
        if (samples.count == 0)
            give_up("No games to learn from: name some shards");
        printf("%.0f positions\n", (double)samples.count);
        weights_set_decay((float)fmin(decay * 1e6 / (double)samples.count, MOST_DECAY));
        optimise(&(Model){(float *)weights, sizeof *weights / sizeof(float), &samples,
                          samples.count, weights_measure, weights_constrain},
                 &(Schedule){(int)epochs, (int)batch, (int)threads, rate, (uint64_t)seed, to});
        network->generation++;
    }
    weights_to_network(weights, network);
    replace_file(to, network, sizeof *network);
    samples_release(&samples);
    qy_release(weights);
    qy_release(network);
    return 0;
}
