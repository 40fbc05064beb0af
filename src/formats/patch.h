/* The changes that turn a game's text into that of its edited record. A format works them out; they
 * are then made to the bytes, and the result is read back. */
#ifndef QIYUAN_FORMATS_PATCH_H
#define QIYUAN_FORMATS_PATCH_H

#include "formats/parts.h"

/* How much is written anew. The least that reads back right is used. */
typedef enum { QY_REWRITE_EDITS, QY_REWRITE_MOVES, QY_REWRITE_GAME } QyRewrite;

typedef struct {
    const char *start, *end;
    char *text;
} QyChange;

struct QyPatch {
    const QyParsed *old;
    const QyRecord *record; /* where it has one of the old record's nodes, it is the same move */
    QyRewrite extent;
    QySpelling spelling;
    GArray *changes;  /* of QyChange; those at one place apply in the order of their making */
    bool drops_lines; /* moves were written anew, over anything unread among them */
    bool failed;
};

static inline bool qy_patch_is_old(const QyPatch *patch, QyNode node)
{
    return node < qy_record_node_limit(patch->old->record);
}

void qy_patch_replace(QyPatch *patch, const char *start, const char *end, const char *text);
void qy_patch_insert(QyPatch *patch, const char *at, const char *text);

/* With the blanks before it, or with its line if it stands alone. */
void qy_patch_delete(QyPatch *patch, const char *start, const char *end);

/* The names of the tags that were set, changed or removed. The array lasts as long as the patch. */
GPtrArray *qy_patch_changed_tags(const QyPatch *patch);

typedef struct {
    /* Appends the line that starts with the node, in brackets. */
    void (*write)(const QyPatch *patch, QyNode node, GString *out);

    /* Patches a line that stays. It ends at that place. */
    void (*patch)(QyPatch *patch, QyNode node, const char *end);
} QyVariationFuncs;

/* Turns a run of old siblings in brackets, which follow the place given, into a run of new ones.
 * Returns where the run ends. */
const char *qy_patch_variations(QyPatch *patch, QyNode old_first, QyNode first, const char *at,
                                const QyVariationFuncs *funcs);

/* For formats that hold only the main line: keeps the moves that both records begin with. The
 * function appends a move, with what parts it from the one before. */
void qy_patch_main_line(QyPatch *patch, void (*write)(QyPatch *patch, QyNode node, GString *out));

/* The spelling that reproduces most of the game's first moves. False if it has none. */
bool qy_parsed_spelling(const QyParsed *parsed, QySpelling *spelling);

#endif
