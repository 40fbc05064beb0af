/* The page on which a position is set up. */
#ifndef QIYUAN_EDITOR_EDITOR_H
#define QIYUAN_EDITOR_EDITOR_H

#include "app/window.h"
#include "editor/draft.h"

#define QY_TYPE_EDITOR (qy_editor_get_type())
G_DECLARE_FINAL_TYPE(QyEditor, qy_editor, QY, EDITOR, GtkBox)

/* The window and the draft must outlast the page. */
GtkWidget *qy_editor_new(QyWindow *window, QyDraft *draft);

#endif
