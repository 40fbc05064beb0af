#include "core/support.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* MinGW has no aligned_alloc, and calloc leaves large blocks untouched. The block's real start is
 * kept just before the aligned address. */
void *qy_try_allocate(size_t size)
{
    unsigned char *block = calloc(1, size + sizeof(void *) + CACHE_LINE);
    if (!block)
        return NULL;
    unsigned char *memory = block + sizeof(void *);
    memory += (CACHE_LINE - (uintptr_t)memory % CACHE_LINE) % CACHE_LINE;
    memcpy(memory - sizeof(void *), &block, sizeof(void *));
    return memory;
}

void *qy_allocate(size_t size)
{
    void *memory = qy_try_allocate(size);
    if (!memory)
        abort();
    return memory;
}

void qy_release(void *memory)
{
    if (!memory)
        return;
    void *block;
    memcpy(&block, (unsigned char *)memory - sizeof(void *), sizeof(void *));
    free(block);
}

int64_t qy_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
