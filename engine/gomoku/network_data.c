#include "gomoku/network.h"

EMBED_ASSET(gomoku_network_file, "networks/gomoku.bin");

const RoleWeights *network_weights(void)
{
    return (const RoleWeights *)(const void *)gomoku_network_file;
}
