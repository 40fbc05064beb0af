/* Unsaved edits on the disk. docs/storage.md gives the format. */
#ifndef QIYUAN_DOCUMENT_DRAFTS_H
#define QIYUAN_DOCUMENT_DRAFTS_H

#include "document/document.h"
#include "document/draft_file.h"

/* From now on the document has a draft in that folder whenever it is modified. */
void qy_document_keep_draft(QyDocument *document, const char *folder);

/* The user does not want the edits so far. Unless more follow, closing removes the draft. */
void qy_document_abandon(QyDocument *document);

/* Writes what is due, and leaves the draft for the next start. Finalising does the same. */
void qy_document_close_draft(QyDocument *document);

/* The contents of a draft for a position that is being set up. */
GBytes *qy_draft_of_position(const QyPosition *position);

typedef struct {
    bool is_position;
    char *name; /* of its file; NULL if it has none */
} QyDraftSummary;

/* False, with the error set, for a draft that is damaged or from a later version. */
bool qy_draft_summarise(const char *path, QyDraftSummary *summary, GError **error);

/* The document with its edits and its file. Blocks. */
QyDocument *qy_draft_restore(const char *path, GCancellable *cancellable, GError **error);

/* Makes the draft that it was restored from the document's own. */
void qy_document_take_draft(QyDocument *document, QyDraftFile *draft);

#endif
