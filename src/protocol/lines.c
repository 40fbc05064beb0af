#include "protocol/lines.h"

#include <ctype.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

char *line_read(void)
{
    static char line[LONGEST_LINE + 1];
    size_t length = 0;
    bool too_long = false;
    for (int byte; (byte = getchar()) != EOF;) {
        if (length > 0 && (byte == '\n' || byte == '\r'))
            break;
        if (length == LONGEST_LINE)
            too_long = true;
        else if (length > 0 || byte > ' ')
            line[length++] = (char)(byte < ' ' ? ' ' : byte);
    }
    if (too_long) {
        line[0] = '?';
        length = 1;
    }
    while (length > 0 && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    return length > 0 ? line : NULL;
}

void line_send(const char *format, ...)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&lock);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    pthread_mutex_unlock(&lock);
    va_end(arguments);
}

static const char *past_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

bool line_take_word(const char **text, const char *word)
{
    const char *at = *text;
    for (; *word; at++, word++)
        if (tolower((unsigned char)*at) != tolower((unsigned char)*word))
            return false;
    if (*at && *at != ' ')
        return false;
    *text = past_spaces(at);
    return true;
}

bool line_take_number(const char **text, int64_t *number)
{
    char *end;
    const int64_t value = strtoll(*text, &end, 10);
    if (end == *text)
        return false;
    *number = value;
    *text = past_spaces(end);
    return true;
}
