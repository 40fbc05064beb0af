/* A game as it was read, with the place of each part in its text, so that saving can leave alone
 * what was not edited. */
#ifndef QIYUAN_FORMATS_PARTS_H
#define QIYUAN_FORMATS_PARTS_H

#include "formats/codec.h"

typedef enum {
    QY_PART_TAG,       /* at the root */
    QY_PART_RESULT,    /* at the root: the one that ends the moves */
    QY_PART_MOVE,      /* with its number */
    QY_PART_NOTE,      /* a comment, or an SGF property */
    QY_PART_GLYPH,     /* ! or $1 */
    QY_PART_VARIATION, /* from bracket to bracket, at its first move */
    QY_PART_FRAME      /* at the root: signs that are the format's own, and no prose */
} QyPartKind;

typedef struct {
    QyPartKind kind;
    QyNode node; /* QY_NO_NODE in a line that could not be read */
    const char *name;
    const char *start, *end;
    const char *value, *value_end;
} QyPart;

typedef struct {
    const char *start, *end; /* the text; in a binary format, the bytes */
    GString *text;
    QyRecord *record;
    bool damaged;
    GArray *parts; /* of QyPart: by node, and within a node in the order of the text */
    GStringChunk *names;
} QyParsed;

/* The rule is the file's own, whatever the options force. NULL if the game cannot be read. */
QyParsed *qy_collection_parse(const QyCollection *collection, size_t index);
void qy_parsed_free(QyParsed *parsed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyParsed, qy_parsed_free)

/* The node's next part of that kind after the one given, or with NULL its first. */
const QyPart *qy_parsed_next(const QyParsed *parsed, QyNode node, QyPartKind kind,
                             const QyPart *after);

#define QY_EACH_PART(part, parsed, node, kind)                                                     \
    for (const QyPart *(part) = NULL; ((part) = qy_parsed_next(parsed, node, kind, part));)

/* From the first part to the last. False if there are none. */
bool qy_parsed_extent(const QyParsed *parsed, const char **start, const char **end);

#endif
