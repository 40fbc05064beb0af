/* A network of the test's own, for whatever broadcasts or listens on every interface. */
#ifndef QIYUAN_TESTS_NET_NAMESPACE_H
#define QIYUAN_TESTS_NET_NAMESPACE_H

#include <stdbool.h>

/* Moves this process, which must have no threads yet, to a new namespace with only loopback. */
bool enter_own_network(void);

/* For add_tests(): skips the suite unless namespaces can be made and joined by a cable. */
void require_namespaces(void);

bool run_command(const char *command);

#endif
