#include "arguments.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void give_up(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    exit(2);
}

void *resized(void *memory, size_t size)
{
    void *result = realloc(memory, size);
    if (!result)
        give_up("Out of memory: name fewer shards");
    return result;
}

void *with_room(void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity)
        return items;
    *capacity = count + count / 2 + 1024;
    return resized(items, *capacity * size);
}

static _Noreturn void print_help(const char *usage, const Option *options)
{
    printf("%s\n\n", usage);
    for (const Option *option = options; option->name; option++) {
        printf("  %-12s %s", option->name, option->help);
        if (option->number)
            printf(" (%g)", *option->number);
        putchar('\n');
    }
    exit(0);
}

static void set_option(const Option *option, const char *value)
{
    if (option->text) {
        *option->text = value;
        return;
    }
    char *end;
    *option->number = strtod(value, &end);
    if (end == value || *end ||
        !(*option->number >= option->least && *option->number <= option->most))
        give_up("%s takes a number from %g to %g, not \"%s\"", option->name, option->least,
                option->most, value);
}

int parse_options(int argc, char **argv, const char *usage, const Option *options)
{
    int at = 1;
    for (; at < argc && strncmp(argv[at], "--", 2) == 0; at += 2) {
        if (strcmp(argv[at], "--help") == 0)
            print_help(usage, options);
        if (strcmp(argv[at], "--version") == 0) {
            puts(QY_VERSION);
            exit(0);
        }
        const Option *option = options;
        while (option->name && strcmp(option->name, argv[at]) != 0)
            option++;
        if (!option->name)
            give_up("Unknown option %s; see --help", argv[at]);
        if (at + 1 == argc)
            give_up("%s needs a value", argv[at]);
        set_option(option, argv[at + 1]);
    }
    return at;
}
