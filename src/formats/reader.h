/* Builds a record from what a format finds, checks every move, and keeps to the limits.
 *
 * A format's read function serves three purposes without knowing which: listing, where it gets no
 * further than the tags; counting the moves of a huge game; and reading. QY_NO_NODE stands for a
 * line that has been given up: whatever is added to it is dropped. */
#ifndef QIYUAN_FORMATS_READER_H
#define QIYUAN_FORMATS_READER_H

#include "formats/parts.h"

typedef enum { QY_READER_LISTS, QY_READER_COUNTS, QY_READER_READS } QyReaderPurpose;

struct QyReader {
    const QyCollection *collection;
    const char *start, *end; /* the game's data */
    QyReaderPurpose purpose;
    QyParsed *parsed; /* NULL unless the places of the parts are wanted */
    GCancellable *cancellable;
    QyGameSummary *summary; /* when listing */
    QyRecord *record;       /* otherwise */
    GError *error;

    QyPosition *position;
    QyNode node; /* where the position stands */
    int depth;   /* of variations there */
    uint32_t moves;
    QyNode parent; /* of the next node in stored order */
    GArray *forks; /* of QyNode: where that order returns to */
    GArray *route; /* of QyNode: scratch */
    QyNode commented;
    GString *comment;

    char *warning;
    bool warning_is_main;
    QyRefusal refusal; /* why the move being reported is illegal */
    unsigned faults;
};

QyGameSummary qy_reader_summarise(const QyCollection *collection, const char *start,
                                  const char *end);

/* Notes where a part stands. Its name is copied. */
void qy_reader_part(QyReader *reader, QyPart part);

/* Empty values are ignored. */
void qy_reader_tag(QyReader *reader, const char *name, const char *value);
void qy_reader_result(QyReader *reader, QyOutcome result);

/* Each sets the starting position, and is false if the format is to go no further. The first
 * takes the position. A size of 0 is one that the file does not give. */
bool qy_reader_start(QyReader *reader, QyPosition *start);
bool qy_reader_start_gomoku(QyReader *reader, int size, QyRule rule);

/* Gives the first move to that side, unless there has been a move. */
void qy_reader_set_first_mover(QyReader *reader, QySide side);

/* The position at a node; it changes with the next call. */
const QyPosition *qy_reader_position(QyReader *reader, QyNode node);

/* Adds a move, or notes the damage and returns QY_NO_NODE. */
QyNode qy_reader_play(QyReader *reader, QyNode parent, QyMove move);

/* The same for formats that give squares, where the first piece to move says whose turn it is. */
QyNode qy_reader_move_piece(QyReader *reader, QyNode parent, QyPoint from, QyPoint to);

/* Counts something that takes a move's place in the file but is not played. */
void qy_reader_count(QyReader *reader);

/* Adds a paragraph to the node's comment. */
void qy_reader_comment(QyReader *reader, QyNode node, const char *text);
void qy_reader_annotate(QyReader *reader, QyNode node, const char *name, const char *value);

/* Steps through the order that XQF, CBR and RenLib share, setting reader->parent for the next
 * node. False after the last. */
bool qy_reader_next_in_order(QyReader *reader, QyNode node, bool has_child, bool has_sibling);

typedef enum {
    QY_DAMAGE_ILLEGAL,
    QY_DAMAGE_AMBIGUOUS,
    QY_DAMAGE_UNREADABLE,
    QY_DAMAGE_CUT_OFF
} QyDamage;

/* Notes that the move after parent, written from text to text_end, is lost. Returns QY_NO_NODE. */
QyNode qy_reader_damage(QyReader *reader, QyNode parent, QyDamage damage, const char *text,
                        const char *text_end);
QyNode qy_reader_illegal(QyReader *reader, QyNode parent, QyRefusal refusal, const char *text,
                         const char *text_end);
void qy_reader_cut_off(QyReader *reader, QyNode parent);

/* Gives the game up. */
void qy_reader_fail(QyReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
void qy_reader_refuse_depth(QyReader *reader);

static inline bool qy_reader_going(const QyReader *reader)
{
    return reader->error == NULL;
}

static inline size_t qy_reader_left(const QyReader *reader, const void *at)
{
    return (size_t)(reader->end - (const char *)at);
}

static inline uint32_t qy_read_u32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

#endif
