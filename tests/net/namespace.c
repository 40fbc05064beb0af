#define _GNU_SOURCE
#include "namespace.h"

#include <glib.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/support.h"

bool run_command(const char *command)
{
    int status;
    return g_spawn_command_line_sync(command, NULL, NULL, &status, NULL) && status == 0;
}

static bool write_line(const char *path, const char *line)
{
    FILE *file = fopen(path, "w");
    return file && fputs(line, file) >= 0 && fclose(file) == 0;
}

bool enter_own_network(void)
{
    char map[64];
    g_snprintf(map, sizeof map, "0 %u 1", getuid());
    return (unshare(CLONE_NEWNET) == 0 || (unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0 &&
                                           write_line("/proc/self/uid_map", map))) &&
           run_command("ip link set lo up");
}

void require_namespaces(void)
{
    const pid_t trial = fork();
    if (trial == 0)
        _exit(!enter_own_network() ||
              !run_command("ip link add name near type veth peer name far"));
    int status;
    if (waitpid(trial, &status, 0) != trial || status != 0)
        skip_suite("network namespaces cannot be made here, or the ip command is missing");
}
