/* Moves as people write them. Gomoku moves are points, such as h8, in every notation. */
#ifndef QIYUAN_RECORD_NOTATION_H
#define QIYUAN_RECORD_NOTATION_H

#include "engine.h"

typedef enum {
    QY_NOTATION_CHINESE,     /* 炮二平五 马8进7 */
    QY_NOTATION_WXF,         /* C2=5 H8+7 */
    QY_NOTATION_ICCS,        /* h2e2 h9g7 */
    QY_NOTATION_TRADITIONAL, /* 炮二平五 馬8進7 */
    QY_NOTATION_PLAIN, /* only for the coach's sentences, to a beginner: “horse forward” */
} QyNotation;

enum { QY_NOTATION_SIZE = 24 };

/* Names a move that is about to be played in the position. Returns text. */
const char *qy_notation_write(const QyPosition *position, QyMove move, QyNotation notation,
                              char text[QY_NOTATION_SIZE]);

/* Names a line of moves from the position, separated by spaces. Free with g_free(). */
char *qy_notation_write_line(const QyPosition *position, const QyMove *moves, int count,
                             QyNotation notation);

typedef enum {
    QY_READ_MOVE,
    QY_READ_NOTHING,   /* the text does not start with a move */
    QY_READ_ILLEGAL,   /* it is written like a move, but none that can be played here */
    QY_READ_AMBIGUOUS, /* it fits more than one */
} QyReadStatus;

typedef struct {
    QyReadStatus status;
    QyMove move;
    const char *end;   /* past what was written like a move */
    QyRefusal refusal; /* why it is illegal; QY_ALLOWED if no piece fits */
} QyReading;

/* Ways of writing that look like the usual ones, but mean other moves. */
typedef enum {
    QY_DIALECT_USUAL,
    QY_DIALECT_RANKS_FROM_ONE, /* h3e3 and Rh10, as in pychess and Fairy-Stockfish */
    QY_DIALECT_VIETNAMESE,     /* P2-5 M8.7 */
    QY_DIALECT_COUNT
} QyDialect;

/* Reads one move in any notation, XBoard's included, from the start of UTF-8 text. */
QyReading qy_notation_read(const QyPosition *position, const char *text);
QyReading qy_notation_read_dialect(const QyPosition *position, QyDialect dialect, const char *text);

/* Full-width letters, digits and signs, and the look-alikes that word processors put in, as ASCII.
 * Other characters are unchanged. */
uint32_t qy_notation_fold(uint32_t character);

/* "chinese", "wxf", "iccs" and "traditional", as in commands and settings. */
const char *qy_notation_id(QyNotation notation);
bool qy_notation_from_id(const char *id, QyNotation *notation);

#endif
