/* The ways to open a record in a window. */
#ifndef QIYUAN_STUDY_STUDY_H
#define QIYUAN_STUDY_STUDY_H

#include "app/window.h"
#include "document/draft_file.h"
#include "library/filter.h"
#include "widgets/dialogs.h"

/* ---- open.c ---- */

/* A window opens one thing at a time, on a worker thread. */
QyOpener *qy_opener_new(QyWindow *window);
void qy_opener_stop(QyOpener *opener);
void qy_opener_free(QyOpener *opener);

/* A file, or pasted text. Its games are listed if there are many. */
void qy_study_open_path(QyWindow *window, const char *path);
void qy_study_open_text(QyWindow *window, const char *text);

void qy_study_open_game(QyWindow *window, QyRecordFile *file, size_t index);

/* A game of the library, at the position or the material that the filter asks for. */
void qy_study_open_found(QyWindow *window, const char *path, size_t index, const QyFilter *filter);

/* The game that shows, read in another way. */
void qy_study_reopen(QyWindow *window, const QyLoadOptions *options);

/* Takes the draft. */
void qy_study_restore(QyWindow *window, QyDraftFile *draft, bool is_position);

/* ---- import.c ---- */

void qy_study_open_file(QyWindow *window, GFile *file);
/* Studies a record that has no file, at that node. If the study in view has none either, the copy
 * takes its place without a question. */
void qy_study_open_copy(QyWindow *window, const QyRecord *record, QyNode cursor);

/* An empty board. The menu's items activate win.new-study, whose target is (game, rule). */
void qy_study_open_blank(QyWindow *window, QyGame game, QyRule rule);
GMenuModel *qy_study_blank_menu_new(void);

void qy_study_choose_file(QyWindow *window);
void qy_study_paste(QyWindow *window);
void qy_study_accept_drops(QyWindow *window);

/* Matches the format's extensions; QY_FORMAT_COUNT matches every format's. */
GtkFileFilter *qy_study_filter_new(QyFormat format, const char *name);

/* The dialog for a file of records. Its data is the window. */
void qy_study_choose_record(QyWindow *window, const char *title, QyFilesFunc done);

/* ---- exploring.c ---- */

/* Shows the explorer with that filter: at its position, or else on a new board of that game. */
void qy_study_explore(QyWindow *window, QyGame game, const QyFilter *filter);

/* ---- recent.c ---- */

void qy_study_remember(const char *path);

/* Where files were last opened or saved, or else a likely folder. Free it. */
char *qy_study_folder(void);

/* A menu that keeps itself up to date. */
GMenuModel *qy_study_recent_menu_new(void);
void qy_study_forget_recent(void);

#endif
