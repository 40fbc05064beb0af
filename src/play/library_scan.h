/* Finding the games in the library's folder. Any thread may do it. */
#ifndef QIYUAN_PLAY_LIBRARY_SCAN_H
#define QIYUAN_PLAY_LIBRARY_SCAN_H

#include "play/library.h"

/* QyLibraryEntry with only path and time filled in, latest first. The array frees them. */
GPtrArray *qy_library_scan(const char *folder);

/* Fills in the rest. False if the file holds no game. */
bool qy_library_entry_read(QyLibraryEntry *entry);
void qy_library_entry_free(gpointer data);

#endif
