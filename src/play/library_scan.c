#include "play/library_scan.h"

#include <string.h>

#include "formats/formats.h"
#include "play/game_file.h"
#include "play/match_private.h"

static void entry_free(gpointer data)
{
    QyLibraryEntry *entry = data;
    g_free(entry->path);
    g_free(entry->names[QY_FIRST]);
    g_free(entry->names[QY_SECOND]);
    g_date_time_unref(entry->modified);
    g_free(entry);
}

static int latest_first(gconstpointer left, gconstpointer right)
{
    const QyLibraryEntry *a = *(QyLibraryEntry *const *)left, *b = *(QyLibraryEntry *const *)right;
    const int order = g_date_time_compare(b->modified, a->modified);
    return order != 0 ? order : strcmp(b->path, a->path);
}

GPtrArray *qy_library_scan(const char *folder)
{
    qy_game_files_recover(folder);
    GPtrArray *entries = g_ptr_array_new_with_free_func(entry_free);
    g_autoptr(GFile) root = g_vfs_get_file_for_path(g_vfs_get_local(), folder);
    g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
        root, "standard::name,time::modified,time::modified-usec", 0, NULL, NULL);
    GFileInfo *info = NULL;
    while (children && g_file_enumerator_iterate(children, &info, NULL, NULL, NULL) && info) {
        const char *name = g_file_info_get_name(info);
        if (*name == '.' || (!g_str_has_suffix(name, ".pgn") && !g_str_has_suffix(name, ".sgf")))
            continue;
        g_autoptr(GDateTime) modified = g_file_info_get_modification_date_time(info);
        if (!modified)
            continue;
        QyLibraryEntry *entry = g_new0(QyLibraryEntry, 1);
        entry->path = g_build_filename(folder, name, NULL);
        entry->modified = g_date_time_to_local(modified);
        g_ptr_array_add(entries, entry);
    }
    g_ptr_array_sort(entries, latest_first);
    return entries;
}

bool qy_library_entry_read(QyLibraryEntry *entry)
{
    g_autoptr(QyRecord) record = qy_record_load(entry->path, NULL, NULL);
    if (!record)
        return false;
    entry->setup = qy_stored_setup(record);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++)
        entry->names[side] = qy_one_line(qy_record_player(record, side), QY_NAME_SIZE);
    entry->outcome = qy_record_result(record);
    entry->plies = qy_record_ply(record, qy_record_line_end(record, QY_ROOT));
    return true;
}
