/* Linux namespaces, so that a test's broadcasts and mounts reach nothing else. */
#ifndef QIYUAN_TESTS_NAMESPACE_H
#define QIYUAN_TESTS_NAMESPACE_H

#include <stdbool.h>

/* These skip the suite where namespaces cannot be made. For add_tests(). */
void require_namespaces(void);
void require_mounts(void);

/* Call before any thread starts. The network has only loopback. */
bool enter_own_network(void);
bool enter_own_mounts(void);

/* From now on file permissions bind this thread even if it is root's. */
bool obey_permissions(void);

bool run_command(const char *command);

#endif
