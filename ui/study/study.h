/* What the parts of opening, saving and replaying records call in each other. */
#ifndef QIYUAN_STUDY_STUDY_H
#define QIYUAN_STUDY_STUDY_H

#include "app/window.h"
#include "document/draft_file.h"

/* ---- open.c ---- */

/* A file, or pasted text. Its games are listed if there are many. */
void qy_study_open_path(QyWindow *window, const char *path);
void qy_study_open_text(QyWindow *window, const char *text);

void qy_study_open_game(QyWindow *window, QyRecordFile *file, size_t index);

/* The game that shows, read in another way. */
void qy_study_reopen(QyWindow *window, const QyLoadOptions *options);

/* Takes the draft. */
void qy_study_restore(QyWindow *window, QyDraftFile *draft, bool is_position);
void qy_study_stop_opening(QyWindow *window);

/* ---- inlets.c ---- */

void qy_study_open_file(QyWindow *window, GFile *file);
void qy_study_choose_file(QyWindow *window);
void qy_study_paste(QyWindow *window);
void qy_study_accept_drops(QyWindow *window);

/* Matches the format's extensions; QY_FORMAT_COUNT matches every format's. */
GtkFileFilter *qy_study_filter_new(QyFormat format, const char *name);

/* ---- recent.c ---- */

void qy_study_remember(const char *path);

/* Where files were last opened or saved, or else a likely folder. Free it. */
char *qy_study_folder(void);

/* Adds the actions, and returns a menu that keeps itself up to date. */
GMenuModel *qy_study_recent_menu_new(QyWindow *window);

/* ---- save.c ---- */

void qy_study_save(QyWindow *window);
void qy_study_save_as(QyWindow *window);
bool qy_study_guard_edits(QyWindow *window, gpointer data);

/* ---- clipboard.c ---- */

void qy_study_copy_game(QyWindow *window);
void qy_study_copy_position(QyWindow *window);

/* ---- Pages and dialogs ---- */

void qy_study_list_games(QyWindow *window, QyRecordFile *file, size_t index);
void qy_study_show_my_games(QyWindow *window);
void qy_study_edit_details(QyWindow *window);
void qy_study_play_on(QyWindow *window);

void qy_study_show_labels(QyWindow *window);

/* A bar that offers the work which a crash or a logout left unsaved. */
GtkWidget *qy_study_recovery_new(QyWindow *window);

/* ---- Under the move list ---- */

GtkWidget *qy_study_branches_new(QyWindow *window);
GtkWidget *qy_study_comment_new(QyWindow *window);
GtkWidget *qy_study_replay_new(QyWindow *window);

/* A flat button with only an icon. */
GtkWidget *qy_study_button_new(const char *icon, const char *name, const char *action);

/* Calls changed(object) after every change of match, page, or anything in the match. */
void qy_study_observe(QyWindow *window, GCallback changed, gpointer object);

/* The match if the game page shows; otherwise NULL. */
QyMatch *qy_study_shown_match(QyWindow *window);

/* The file of the match, which may be NULL, and how many games it holds; NULL and 0 if it has none.
 */
QyRecordFile *qy_study_file_of(QyMatch *match);
size_t qy_study_count_games(QyMatch *match);

#endif
