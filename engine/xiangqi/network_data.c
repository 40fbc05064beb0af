#include <stdlib.h>

#include "xiangqi/network.h"

EMBED_ASSET(xiangqi_network, "networks/xiangqi.bin");

const Network *xq_network(void)
{
    const Network *network = (const Network *)xiangqi_network;
    if ((uintptr_t)xiangqi_network_end - (uintptr_t)xiangqi_network != sizeof *network ||
        network->version != NETWORK_VERSION)
        abort(); /* built with a file of another shape */
    return network;
}
