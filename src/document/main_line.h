/* What a referee does to its document. The main line is always the game as it stands, and nothing
 * that is taken back is lost: it waits, to come back as a variation or to be played again.
 *
 * None of these tells the document's observers, since the referee does that once all is settled. */
#ifndef QIYUAN_DOCUMENT_MAIN_LINE_H
#define QIYUAN_DOCUMENT_MAIN_LINE_H

#include "document/document.h"

/* Each is given the end of the main line, and returns the new one. */
QyNode qy_document_play(QyDocument *document, QyNode end, QyMove move);
QyNode qy_document_take_back(QyDocument *document, QyNode end);

void qy_document_set_cursor(QyDocument *document, QyNode node);

/* A copy of the record with what waits: below a twin of the last move or, if the game has no move,
 * as the main line. */
QyRecord *qy_document_snapshot(QyDocument *document);

#endif
