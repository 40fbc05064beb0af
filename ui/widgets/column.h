/* Centres its child, up to a "width" that grows with the text: it is given for the usual font. */
#ifndef QIYUAN_WIDGETS_COLUMN_H
#define QIYUAN_WIDGETS_COLUMN_H

#include <adwaita.h>

#define QY_TYPE_COLUMN (qy_column_get_type())
G_DECLARE_FINAL_TYPE(QyColumn, qy_column, QY, COLUMN, AdwBin)

#endif
