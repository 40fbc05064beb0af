#define _GNU_SOURCE
#include "support/namespace.h"

#include <glib.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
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

static bool enter_own(int kind)
{
    char user[64], group[64];
    g_snprintf(user, sizeof user, "0 %u 1", getuid());
    g_snprintf(group, sizeof group, "0 %u 1", getgid());
    return unshare(kind) == 0 ||
           (unshare(CLONE_NEWUSER | kind) == 0 && write_line("/proc/self/uid_map", user) &&
            write_line("/proc/self/setgroups", "deny") && write_line("/proc/self/gid_map", group));
}

bool enter_own_network(void)
{
    return enter_own(CLONE_NEWNET) && run_command("ip link set lo up");
}

bool enter_own_mounts(void)
{
    return enter_own(CLONE_NEWNS) && mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

bool obey_permissions(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct sets[2];
    if (syscall(SYS_capget, &header, sets) != 0)
        return false;
    sets[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    return syscall(SYS_capset, &header, sets) == 0;
}

static void require(bool (*works)(void), const char *why_not)
{
    const pid_t trial = fork();
    if (trial == 0)
        _exit(!works());
    int status;
    if (waitpid(trial, &status, 0) != trial || status != 0)
        skip_suite(why_not);
}

static bool can_wire_networks(void)
{
    return enter_own_network() && run_command("ip link add name near type veth peer name far");
}

void require_namespaces(void)
{
    require(can_wire_networks,
            "network namespaces cannot be made here, or the ip command is missing");
}

static bool can_mount(void)
{
    return enter_own_mounts() && mount("trial", g_get_tmp_dir(), "tmpfs", 0, NULL) == 0;
}

void require_mounts(void)
{
    require(can_mount, "mount namespaces cannot be made here");
}
