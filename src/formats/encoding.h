/* Bytes as text, and text as bytes. An encoding is named by an id that qy_encoding_find() gave. */
#ifndef QIYUAN_FORMATS_ENCODING_H
#define QIYUAN_FORMATS_ENCODING_H

#include <glib.h>
#include <stdbool.h>

#define QY_UTF8 "utf-8"
#define QY_UTF16LE "utf-16le"
#define QY_UTF16BE "utf-16be"
#define QY_GBK                                                                                     \
    "gb18030" /* read as GB18030, but written as GBK, which is all that old programs know */
#define QY_BIG5 "big5"

/* The lasting id for a name such as "GB2312" or "Shift_JIS"; NULL if this system has none. */
const char *qy_encoding_find(const char *name);

/* As people know it. Free it. */
char *qy_encoding_title(const char *encoding);

bool qy_encoding_is_wide(const char *encoding);

/* The encoding that a byte order mark declares, and the mark's length; NULL and 0 if there is none.
 */
const char *qy_encoding_of_mark(const char *data, size_t size, size_t *length);

/* The one declared, which may be NULL, or else the detector's. Plain ASCII gets the usual one. */
const char *qy_encoding_detect(const char *data, size_t size, const char *declared,
                               const char *usual);

/* The bytes' first line end, as ASCII; NULL if they have none. */
const char *qy_line_end_of(const char *data, size_t size, const char *encoding);

/* Valid UTF-8 with LF line ends. What means nothing becomes U+FFFD, and a zero a space. */
GString *qy_decode(const char *data, size_t size, const char *encoding);

/* The same up to the first zero character. Free it. */
char *qy_decode_field(const void *data, size_t size, const char *encoding);

/* Whether decoded text shows that its bytes were in some other encoding. */
bool qy_looks_garbled(const char *text, const char *data, size_t size, const char *encoding);

/* The same for the bytes of a text file that was read as GBK. */
bool qy_looks_western(const char *data, size_t size, const char *encoding);

/* Every character and line end as it is, in another encoding. NULL if some would be lost. */
GString *qy_recode(const char *data, size_t size, const char *from, const char *to);

typedef struct {
    const char *encoding;
    const char *line_end;
    bool entities;   /* a character that does not fit becomes &#NUMBER; rather than "?" */
    gunichar misfit; /* the first such character; 0 while there is none */
} QyEncoder;

void qy_encode(QyEncoder *encoder, const char *text, GString *out);

/* Finds where places in decoded text lie in its bytes. Set the first four, and the rest to zero. */
typedef struct {
    const char *text;
    const char *data;
    size_t size;
    const char *encoding;
    size_t text_at, data_at;
    GIConv decoder;
} QyTextMap;

/* Places must be asked for in order. */
size_t qy_text_map_seek(QyTextMap *map, size_t place);
void qy_text_map_clear(QyTextMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QyTextMap, qy_text_map_clear)

#endif
