/* How a file spells its xiangqi moves: a notation, and the habits in which programs differ. */
#ifndef QIYUAN_RECORD_SPELLING_H
#define QIYUAN_RECORD_SPELLING_H

#include "record/notation.h"

typedef enum {
    QY_SPELLS_WIDE = 1 << 0,        /* 马８进７, Ｃ２＝５ */
    QY_SPELLS_DOT = 1 << 1,         /* C2.5 */
    QY_SPELLS_SMALL_BLACK = 1 << 2, /* h8+7 */
    QY_SPELLS_DASH = 1 << 3,        /* H2-E2 */
    QY_SPELLS_PIECES = 1 << 4       /* Che2 */
} QyHabits;

typedef struct {
    QyNotation notation;
    QyDialect dialect;
    QyHabits habits;
} QySpelling;

/* The spelling of a notation that most other programs read. */
QySpelling qy_spelling_of(QyNotation notation);

/* A notation's id, or "pychess". */
bool qy_spelling_from_id(const char *id, QySpelling *spelling);

/* Every spelling that is told apart in a file, the likelier first. */
const QySpelling *qy_spellings(size_t *count);

const char *qy_spelling_write(const QyPosition *position, QyMove move, QySpelling spelling,
                              char text[QY_NOTATION_SIZE]);

#endif
