/* Small tools for the text formats. All text is valid UTF-8 and ends in a zero. */
#ifndef QIYUAN_FORMATS_TEXT_H
#define QIYUAN_FORMATS_TEXT_H

#include "formats/formats.h"

/* The character at p, with full-width forms as ASCII. */
static inline gunichar qy_text_peek(const char *p)
{
    return (uint8_t)*p < 0x80 ? (gunichar)*p : qy_notation_fold(g_utf8_get_char(p));
}

/* Past the word if the text starts with it, in any case or width; otherwise NULL. */
const char *qy_text_after(const char *text, const char *word);

/* Past spaces and tabs of any width. */
const char *qy_text_skip_blanks(const char *text);

/* The same, and past line ends. */
const char *qy_text_skip_space(const char *text);

const char *qy_text_line_end(const char *text);

/* The first place before end where the word, which starts with a sign, stands in any case. */
const char *qy_text_find(const char *text, const char *end, const char *word);

/* Reads digits of any width and moves past them. -1 if there are none; large numbers saturate. */
int qy_text_number(const char **text);

/* A copy without the white space around it. Free it. */
char *qy_text_trimmed(const char *start, const char *end);

/* Replaces &#125; and the like in place; with named, &amp; and its kin too. Returns text. */
char *qy_text_unescape(char *text, bool named);

/* Appends text with those ASCII characters, and white space at its ends, as &#125; and the like. */
void qy_text_append_escaped(GString *out, const char *text, const char *characters);

/* Past a result such as 1-0 or 红胜 at the start of the text; otherwise NULL. */
const char *qy_text_result(const char *text, QyOutcome *outcome);

#endif
