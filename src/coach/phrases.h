/* The parts from which the coach's sentences are built, in the user's language. */
#ifndef QIYUAN_COACH_PHRASES_H
#define QIYUAN_COACH_PHRASES_H

#include "coach/claim.h"
#include "record/notation.h"

/* Fills each {name} of a text from pairs of name and value, so that a translation may order them
 * freely or leave some out. */
char *qy_fill(const char *text, ...) G_GNUC_NULL_TERMINATED;

/* "three". */
char *qy_count_phrase(int count);

/* Moves in that notation, or in plain words. */
char *qy_line_phrase(const QyPosition *position, const QyMove *moves, int count,
                     QyNotation notation);
char *qy_move_phrase(const QyPosition *position, QyMove move, QyNotation notation);

/* "c2" or "j9". */
char *qy_point_phrase(QyGame game, QyPoint point);

/* "the horse on c2" or "the horse on file 7", as the notation counts and the board is labelled. */
char *qy_piece_phrase(const QyPosition *position, QyPoint point, QyNotation notation);

/* "a chariot and two soldiers", of that side; NULL if every count is 0. */
char *qy_pieces_phrase(const int counts[QY_STONE], QySide side);

/* "a fork", "a four-three"; NULL for a kind that has no such name. */
const char *qy_motif_phrase(QyClaimKind kind);

#endif
