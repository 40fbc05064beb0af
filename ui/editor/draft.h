/* A position being set up, with every earlier state of it kept for undo. */
#ifndef QIYUAN_EDITOR_DRAFT_H
#define QIYUAN_EDITOR_DRAFT_H

#include "base/autoptr.h"

typedef struct QyDraft QyDraft;

QyDraft *qy_draft_new(const QyPosition *start);
void qy_draft_free(QyDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QyDraft, qy_draft_free)

/* Called after each change. */
void qy_draft_watch(QyDraft *draft, void (*changed)(void *data), void *data);

/* It has no moves behind it, and lasts until the next change. */
const QyPosition *qy_draft_position(const QyDraft *draft);

/* Each is one step to undo, unless it changes nothing. */
void qy_draft_replace(QyDraft *draft, const QyPosition *position);
void qy_draft_set_side(QyDraft *draft, QySide side);
void qy_draft_clear(QyDraft *draft);

/* Putting a piece where the same one stands removes it. A general is moved, not doubled. */
void qy_draft_put(QyDraft *draft, QyPoint point, QyPiece piece);

/* A stone of the side to move, after which it is the other side's turn; or removes the one there.
 */
void qy_draft_put_in_turn(QyDraft *draft, QyPoint point);

/* A piece carried off the board is removed. */
void qy_draft_carry(QyDraft *draft, QyPoint from, QyPoint to);

/* The stones keep their places round the centre; those that no longer fit are dropped. */
void qy_draft_set_grid(QyDraft *draft, int size, QyRule rule);

bool qy_draft_can_undo(const QyDraft *draft);
bool qy_draft_can_redo(const QyDraft *draft);
void qy_draft_undo(QyDraft *draft);
void qy_draft_redo(QyDraft *draft);

#endif
