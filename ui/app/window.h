/* The main window. It holds the home screen, at most one match or study, and other screens laid
 * over them.
 *
 * Properties:
 *   "notation" (string)   the qy_notation_id() of the notation that the user chose
 *   "muted" (boolean) */
#ifndef QIYUAN_APP_WINDOW_H
#define QIYUAN_APP_WINDOW_H

#include "app/commands.h"
#include "app/screen.h"
#include "board/board.h"
#include "match/match.h"
#include "record/notation.h"

#define QY_TYPE_WINDOW (qy_window_get_type())
G_DECLARE_FINAL_TYPE(QyWindow, qy_window, QY, WINDOW, AdwApplicationWindow)

typedef struct _QyGameScreen QyGameScreen;
typedef struct _QyLan QyLan;
typedef struct QyOpener QyOpener;

extern const QyCommand qy_window_commands[];

QyWindow *qy_window_new(GtkApplication *application);

/* Closes the match and the window, asking nobody. */
void qy_window_shut(QyWindow *window);

/* True from then on, for work that ends later. */
bool qy_window_is_shut(QyWindow *window);

/* Brings it to the front. */
void qy_window_raise(QyWindow *window);

/* The language's own, until the user chooses another. */
QyNotation qy_usual_notation(void);

QyNotation qy_window_get_notation(QyWindow *window);
QyLan *qy_window_get_lan(QyWindow *window);
QyOpener *qy_window_get_opener(QyWindow *window);

/* ---- The match or the study. Each is NULL if there is none ---- */

QyGameScreen *qy_window_get_game_screen(QyWindow *window);
QyMatch *qy_window_get_match(QyWindow *window);
QyDocument *qy_window_get_document(QyWindow *window);

/* Theirs, or else the one played last. */
QyGame qy_window_get_game(QyWindow *window);

/* Each takes a reference, closes what was there, and shows its screen. A match is kept in My Games,
 * scored and started. Nobody is asked about unsaved edits: see qy_window_confirm_leave(). */
void qy_window_set_match(QyWindow *window, QyMatch *match);
void qy_window_set_study(QyWindow *window, QyDocument *document);

/* Asks, and then starts a new game. */
void qy_window_start_game(QyWindow *window, const QySetup *setup);

/* The window that has that game of the file open or in play, or with QY_ANY_GAME any; or NULL. */
#define QY_ANY_GAME G_MAXSIZE
QyWindow *qy_window_showing(GtkApplication *application, const char *path, size_t index);

/* Calls proceed once no edit would be lost, which may be at once or never. Data is freed either
 * way; destroy may be NULL. */
typedef void (*QyProceedFunc)(QyWindow *window, gpointer data);

void qy_window_confirm_leave(QyWindow *window, QyProceedFunc proceed, gpointer data,
                             GDestroyNotify destroy);

/* The edits have been saved or given up. */
void qy_window_go_on_leaving(QyWindow *window);

/* ---- Screens ---- */

QyScreen *qy_window_get_screen(QyWindow *window);

/* Lays a new screen over the others. Going back, or a new match or study, drops it. */
void qy_window_push(QyWindow *window, QyScreen *screen);
void qy_window_pop(QyWindow *window);
bool qy_window_has_screens_laid_over(QyWindow *window);

/* Each drops what was laid over. The second needs a match or a study. */
void qy_window_show_home(QyWindow *window);
void qy_window_show_game(QyWindow *window);

/* Opens the editor on a position from a draft. */
void qy_window_restore_position(QyWindow *window, const QyPosition *position);

/* With the screen's own part, which may be NULL. */
GMenuModel *qy_main_menu_new(GMenuModel *own);

/* ---- Messages: all plain text ---- */

void qy_window_toast(QyWindow *window, const char *text);

/* With a button that activates an action of the window, or of the screen that shows. */
void qy_window_toast_action(QyWindow *window, const char *text, const char *label,
                            const char *action);

/* Removes the toasts with a button, whose action would now mean something else. */
void qy_window_withdraw_offers(QyWindow *window);

#endif
