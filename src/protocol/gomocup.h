/* The Gomocup protocol, as Piskvork and c-gomoku-cli speak it. */
#ifndef QIYUAN_PROTOCOL_GOMOCUP_H
#define QIYUAN_PROTOCOL_GOMOCUP_H

/* Obeys the line, and then standard input until END or its end. Returns the exit status. */
int gomocup_run(const char *first_line);

#endif
