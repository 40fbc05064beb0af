/* The editor's tools: one button for each piece, and the others. Signal: "changed" (). */
#ifndef QIYUAN_EDITOR_PALETTE_H
#define QIYUAN_EDITOR_PALETTE_H

#include <gtk/gtk.h>

#include "board/painter.h"

#define QY_TYPE_PALETTE (qy_palette_get_type())
G_DECLARE_FINAL_TYPE(QyPalette, qy_palette, QY, PALETTE, GtkGrid)

typedef struct {
    enum { QY_TOOL_MOVE, QY_TOOL_ERASE, QY_TOOL_IN_TURN, QY_TOOL_PIECE } kind;
    QyPiece piece;
} QyTool;

QyPalette *qy_palette_new(QyGame game, const QyLook *look);
QyTool qy_palette_get_tool(QyPalette *palette);

#endif
