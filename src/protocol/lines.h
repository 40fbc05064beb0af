/* Commands from standard input and replies to standard output, a line at a time. */
#ifndef QIYUAN_PROTOCOL_LINES_H
#define QIYUAN_PROTOCOL_LINES_H

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_LINE = 65535 };

/* The next line that is not blank, trimmed, with tabs as spaces; NULL at the end of input. LF, CR
 * and CR LF all end a line. A line that is too long comes back as "?", which no protocol knows. The
 * text lasts until the next call. */
char *line_read(void);

/* Writes one whole line and flushes it. For any thread. */
void line_send(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* If *text starts with the word, in either case, moves *text past it and the spaces after it. */
bool line_take_word(const char **text, const char *word);

/* The same for a whole number. One too large to hold becomes the largest that can be held. */
bool line_take_number(const char **text, int64_t *number);

#endif
