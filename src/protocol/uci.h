/* UCI in its xiangqi dialect, and UCCI. They differ in little but words, so one reader takes both.
 */
#ifndef QIYUAN_PROTOCOL_UCI_H
#define QIYUAN_PROTOCOL_UCI_H

#include <stdbool.h>

bool uci_knows(const char *line);

/* Obeys the line, and then standard input until quit or its end. Returns the exit status. */
int uci_run(const char *first_line);

#endif
