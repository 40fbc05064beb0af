#include "track.h"

enum { MAX_FOLDER_DEPTH = 8, MAX_ENTRIES_READ = 200000, MAX_TITLE_BYTES = 300 };

G_DEFINE_FINAL_TYPE(QyTrack, qy_track, G_TYPE_OBJECT)

static guint changed_signal;

static void qy_track_finalize(GObject *object)
{
    QyTrack *track = QY_TRACK(object);
    g_free(track->path);
    g_free(track->title);
    G_OBJECT_CLASS(qy_track_parent_class)->finalize(object);
}

static void qy_track_class_init(QyTrackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qy_track_finalize;
    changed_signal = g_signal_new("changed", QY_TYPE_TRACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void qy_track_init(G_GNUC_UNUSED QyTrack *track)
{
}

QyTrack *qy_track_new(const char *path)
{
    QyTrack *track = g_object_new(QY_TYPE_TRACK, NULL);
    track->path = g_strdup(path);
    track->title = g_filename_display_basename(path);
    char *extension = strrchr(track->title, '.');
    if (extension && extension != track->title)
        *extension = '\0';
    return track;
}

/* Old Chinese tags hold GBK or Big5 but claim Latin-1, and come out as runs of accented letters. */
static bool is_readable(const char *title)
{
    if (!title || !*title || strlen(title) > MAX_TITLE_BYTES || !g_utf8_validate(title, -1, NULL))
        return false;
    int run = 0;
    for (const char *at = title; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        run = letter >= 0x80 && letter <= 0xff ? run + 1 : 0;
        if (run > 2 || g_unichar_iscntrl(letter))
            return false;
    }
    return true;
}

void qy_track_learn(QyTrack *track, const char *title, double length)
{
    bool new_title = is_readable(title) && !g_str_equal(title, track->title);
    bool new_length = length > 0 && length < G_MAXINT && length != track->length;
    if (new_title) {
        g_free(track->title);
        track->title = g_strdup(title);
    }
    if (new_length)
        track->length = length;
    if (new_title || new_length)
        g_signal_emit(track, changed_signal, 0);
}

void qy_track_set_failed(QyTrack *track, bool failed)
{
    if (track->failed == failed)
        return;
    track->failed = failed;
    g_signal_emit(track, changed_signal, 0);
}

static const char *const system_extensions[] = {".wma", ".wmv", NULL};
const char *const qy_music_extensions[] = {".mp3",  ".wav", ".ogg", ".oga",
                                           ".flac", ".wma", ".wmv", NULL};

static bool has_extension(const char *path, const char *const *extensions)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(extensions, extension);
}

bool qy_track_needs_system_decoder(const QyTrack *track)
{
    return has_extension(track->path, system_extensions);
}

/* Keyed so that "2" comes before "10". */
static GTree *list_folder(const char *folder, int *budget)
{
    GTree *entries = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, g_free, g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && *budget > 0 && (name = g_dir_read_name(dir)); --*budget) {
        if (name[0] == '.')
            continue;
        g_autofree char *shown = g_filename_display_name(name);
        g_autofree char *key = g_utf8_collate_key_for_filename(shown, -1);
        g_tree_insert(entries, g_strconcat(key, name, NULL), g_build_filename(folder, name, NULL));
    }
    return entries;
}

static void find_below(const char *folder, int depth, int *budget, GPtrArray *found)
{
    g_autoptr(GTree) entries = list_folder(folder, budget);
    for (GTreeNode *node = g_tree_node_first(entries); node && found->len <= QY_MAX_TRACKS;
         node = g_tree_node_next(node)) {
        const char *path = g_tree_node_value(node);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (has_extension(path, qy_music_extensions))
                g_ptr_array_add(found, g_strdup(path));
        } else if (depth < MAX_FOLDER_DEPTH && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
            find_below(path, depth + 1, budget, found);
        }
    }
}

GPtrArray *qy_find_music(const char *const *paths)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    int budget = MAX_ENTRIES_READ;
    for (; *paths && found->len <= QY_MAX_TRACKS; paths++) {
        if (g_file_test(*paths, G_FILE_TEST_IS_DIR))
            find_below(*paths, 0, &budget, found);
        else
            g_ptr_array_add(found, g_strdup(*paths));
    }
    return found;
}
