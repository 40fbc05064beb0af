/* Command lines of the form --name value ... FILE ..., and giving up with a message. */
#ifndef QIYUAN_LEARN_ARGUMENTS_H
#define QIYUAN_LEARN_ARGUMENTS_H

#include <stddef.h>

/* One of number and text is set, and holds the default. A table ends with a NULL name. */
typedef struct {
    const char *name;
    const char *help;
    double *number;
    double least, most;
    const char **text;
} Option;

/* Returns the index of the first argument after the options. Exits on --help or a bad option. */
int parse_options(int argc, char **argv, const char *usage, const Option *options);

__attribute__((format(printf, 1, 2))) _Noreturn void give_up(const char *format, ...);

/* Like realloc, but gives up when memory has run out. */
void *resized(void *memory, size_t size);

/* An array of count items of that size, with room for one more. */
void *with_room(void *items, size_t count, size_t *capacity, size_t size);

#endif
