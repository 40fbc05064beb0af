/* The file that holds one piece of unsaved work. It is locked while its owner lives, so one that
 * can be claimed was left behind by a crash or a logout. */
#ifndef QIYUAN_DOCUMENT_DRAFT_FILE_H
#define QIYUAN_DOCUMENT_DRAFT_FILE_H

#include <gio/gio.h>
#include <stdbool.h>

typedef struct QyDraftFile QyDraftFile;

typedef struct {
    GBytes *(*contents)(void *data);
    void (*failed)(const char *text, void *data); /* once, until a write succeeds */
    void *data;
} QyDraftOwner;

/* qiyuan/drafts in the data folder. */
const char *qy_drafts_folder(void);

/* Nothing is on the disk until it is touched. */
QyDraftFile *qy_draft_file_new(const char *folder);

/* The next that was left behind, latest first, leaving out those that are claimed; or NULL. */
QyDraftFile *qy_draft_file_claim_next(const char *folder);

const char *qy_draft_file_path(const QyDraftFile *file);

/* Has the owner's contents written within half a second. */
void qy_draft_file_touch(QyDraftFile *file, const QyDraftOwner *owner);

/* Writes what is due, and waits for it. */
void qy_draft_file_flush(QyDraftFile *file);

/* Both wait for the disk. The first writes what is due, and leaves the file for the next start. */
void qy_draft_file_close(QyDraftFile *file);
void qy_draft_file_remove(QyDraftFile *file);

#endif
