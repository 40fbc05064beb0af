#include <stdlib.h>

#include "xiangqi/policy.h"

EMBED_ASSET(xiangqi_network, "networks/xiangqi.bin");
EMBED_ASSET(xiangqi_policy, "networks/xiangqi-policy.bin");

const Network *xq_network(void)
{
    const Network *network = (const Network *)xiangqi_network;
    if ((uintptr_t)xiangqi_network_end - (uintptr_t)xiangqi_network != sizeof *network ||
        network->version != NETWORK_VERSION)
        abort(); /* built with a file of another shape */
    return network;
}

const Policy *xq_policy(void)
{
    const Policy *policy = (const Policy *)xiangqi_policy;
    if ((uintptr_t)xiangqi_policy_end - (uintptr_t)xiangqi_policy != sizeof *policy ||
        policy->version != POLICY_VERSION)
        abort(); /* likewise */
    return policy;
}
