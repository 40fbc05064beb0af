/* The study's own actions. */
#include <glib/gi18n.h>

#include "coach/review.h"
#include "coach/review_text.h"
#include "document/annotating.h"
#include "document/merging.h"
#include "learn/guess_screen.h"
#include "learn/rehearsal_screen.h"
#include "library/game_list.h"
#include "record/derived.h"
#include "record/outline.h"
#include "sound/move_sound.h"
#include "study/study.h"
#include "study/study_private.h"

static QyDocument *document_of(gpointer screen)
{
    return qy_game_screen_document(screen);
}

static size_t count_games(gpointer screen)
{
    QyRecordFile *file = qy_document_file(document_of(screen));
    return file != NULL ? qy_record_file_count(file) : 0;
}

static bool can_undo(gpointer screen)
{
    return qy_document_can_undo(document_of(screen));
}

static bool can_redo(gpointer screen)
{
    return qy_document_can_redo(document_of(screen));
}

static bool can_promote(gpointer screen)
{
    return !qy_record_on_main_line(qy_game_screen_record(screen), qy_game_screen_cursor(screen));
}

static bool can_delete(gpointer screen)
{
    return qy_game_screen_cursor(screen) != QY_ROOT;
}

bool qy_study_has_many_games(gpointer screen)
{
    return count_games(screen) > 1;
}

static bool has_file(gpointer screen)
{
    return count_games(screen) > 0;
}

static bool has_previous_game(gpointer screen)
{
    return qy_study_has_many_games(screen) && qy_document_index(document_of(screen)) > 0;
}

static bool has_next_game(gpointer screen)
{
    return qy_document_index(document_of(screen)) + 1 < count_games(screen);
}

static void undo(gpointer screen)
{
    qy_window_withdraw_offers(qy_window_of(screen));
    qy_document_undo(document_of(screen));
}

static void redo(gpointer screen)
{
    qy_document_redo(document_of(screen));
}

static void promote(gpointer screen)
{
    if (qy_document_promote(document_of(screen), qy_game_screen_cursor(screen)))
        qy_game_screen_say(screen, _("This is now the main line."));
}

static void delete_moves(gpointer screen)
{
    if (qy_document_delete(document_of(screen), qy_game_screen_cursor(screen)))
        qy_window_toast_action(qy_window_of(screen), _("Deleted from that move on"),
                               C_("toast", "Undo"), "game.undo");
}

static void list_games(gpointer screen)
{
    QyDocument *document = document_of(screen);
    qy_window_push(qy_window_of(screen), qy_game_list_screen_new(qy_document_file(document),
                                                                 qy_document_index(document)));
}

static void previous_game(gpointer screen)
{
    QyDocument *document = document_of(screen);
    qy_study_open_game(qy_window_of(screen), qy_document_file(document),
                       qy_document_index(document) - 1);
}

static void next_game(gpointer screen)
{
    QyDocument *document = document_of(screen);
    qy_study_open_game(qy_window_of(screen), qy_document_file(document),
                       qy_document_index(document) + 1);
}

static void print(gpointer screen)
{
    gtk_widget_activate_action(screen, "game.print", NULL);
}

static void toggle_side(gpointer screen)
{
    qy_desk_layout_toggle_side(QY_STUDY_SCREEN(screen)->desk);
}

/* ---- The arrow keys. At an end they do nothing, and do not move the focus ---- */

static void back(gpointer screen)
{
    qy_document_step(document_of(screen), -1);
}

static void on(gpointer screen)
{
    qy_document_step(document_of(screen), 1);
}

static void up(gpointer screen)
{
    gtk_widget_activate_action(screen, "game.previous-alternative", NULL);
}

static void down(gpointer screen)
{
    gtk_widget_activate_action(screen, "game.next-alternative", NULL);
}

/* ---- Variations ---- */

/* At a move that has alternatives, that move; otherwise the first of its variation. */
static QyNode variation_at_cursor(gpointer screen)
{
    const QyRecord *record = qy_game_screen_record(screen);
    const QyNode cursor = qy_game_screen_cursor(screen);
    return qy_record_next_sibling(record, cursor) != QY_NO_NODE
               ? cursor
               : qy_record_variation_start(record, cursor);
}

static bool can_raise(gpointer screen)
{
    return variation_at_cursor(screen) != QY_NO_NODE &&
           qy_record_previous_sibling(qy_game_screen_record(screen), variation_at_cursor(screen)) !=
               QY_NO_NODE;
}

static bool can_lower(gpointer screen)
{
    return variation_at_cursor(screen) != QY_NO_NODE &&
           qy_record_next_sibling(qy_game_screen_record(screen), variation_at_cursor(screen)) !=
               QY_NO_NODE;
}

static void raise_variation(gpointer screen)
{
    qy_document_reorder(document_of(screen), variation_at_cursor(screen), true);
}

static void lower_variation(gpointer screen)
{
    qy_document_reorder(document_of(screen), variation_at_cursor(screen), false);
}

static void fold(gpointer screen)
{
    qy_move_flow_toggle_fold(QY_STUDY_SCREEN(screen)->flow);
}

static QyNode transposition(gpointer screen)
{
    return qy_move_flow_transposition(QY_STUDY_SCREEN(screen)->flow, qy_game_screen_cursor(screen));
}

static bool transposes(gpointer screen)
{
    return transposition(screen) != QY_NO_NODE;
}

static void follow_transposition(gpointer screen)
{
    qy_document_go_to(document_of(screen), transposition(screen));
}

static void copy_branch(gpointer screen)
{
    g_autoptr(QyRecord) branch =
        qy_record_branch(qy_game_screen_record(screen), qy_game_screen_cursor(screen));
    qy_copy_record(qy_window_of(screen), branch, _("Branch copied"));
}

static void mark_good(gpointer screen)
{
    gtk_widget_activate_action(screen, "study.sign", "i", 1);
}

static void mark_bad(gpointer screen)
{
    gtk_widget_activate_action(screen, "study.sign", "i", 2);
}

static void clear_drawings(gpointer screen)
{
    qy_document_clear_drawings(document_of(screen), qy_game_screen_cursor(screen));
}

/* ---- Bringing moves in ---- */

static bool merge_text(gpointer screen, const char *text, QyMerge *merge)
{
    g_autoptr(GError) error = NULL;
    if (!qy_document_merge_text(document_of(screen), text, merge, &error)) {
        qy_game_screen_say(screen, error->message);
        qy_sound_play(QY_SOUND_REFUSED);
        return false;
    }
    qy_document_go_to(document_of(screen), merge->end);
    return true;
}

static void type_moves(gpointer screen)
{
    gtk_widget_set_visible(QY_STUDY_SCREEN(screen)->entry, true);
    gtk_widget_grab_focus(QY_STUDY_SCREEN(screen)->entry);
}

void qy_study_on_typed(QyStudyScreen *screen)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(screen->entry));
    QyMerge merge;
    if (*text == '\0' || !merge_text(screen, text, &merge))
        return;
    gtk_editable_set_text(GTK_EDITABLE(screen->entry), "");
    qy_sound_play(qy_sound_of_last_move(qy_game_screen_position(QY_GAME_SCREEN(screen))));
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(QyGameScreen) screen = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    QyMerge merge;
    if (document_of(screen) == NULL || !merge_text(screen, text != NULL ? text : "", &merge))
        return;
    g_autofree char *message = g_strdup_printf(_("Merged. New moves: %u"), merge.added);
    qy_window_toast_action(qy_window_of(screen), message, C_("toast", "Undo"), "game.undo");
}

static void paste_into(gpointer screen)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(screen), NULL, on_pasted,
                                  g_object_ref(screen));
}

/* ---- The whole record ---- */

static bool has_review(gpointer screen)
{
    QyRating rating;
    const QyRecord *record = qy_game_screen_record(screen);
    const QyNode first = qy_record_child(record, QY_ROOT);
    return first != QY_NO_NODE && qy_review_rating(record, first, &rating);
}

static void write_review_out(gpointer screen)
{
    qy_review_spell_out(document_of(screen), qy_game_screen_notation(screen));
}

static void transform(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *how)
{
    QyGameScreen *screen = QY_GAME_SCREEN(widget);
    QyNode cursor = qy_game_screen_cursor(screen);
    g_autoptr(GError) error = NULL;
    g_autoptr(QyRecord) record = qy_record_transformed(
        qy_game_screen_record(screen), (QyTransform)g_variant_get_int32(how), &cursor, &error);
    if (record != NULL)
        qy_study_open_copy(qy_window_of(screen), record, cursor);
    else
        qy_game_screen_say(screen, error->message);
}

static bool has_moves(gpointer screen)
{
    return qy_record_child(qy_game_screen_record(screen), QY_ROOT) != QY_NO_NODE;
}

static void guess_moves(gpointer screen)
{
    qy_window_push(qy_window_of(screen), qy_guess_screen_new(qy_game_screen_record(screen),
                                                             qy_game_screen_cursor(screen)));
}

static void rehearse(gpointer screen)
{
    qy_window_push(qy_window_of(screen), qy_rehearsal_screen_new(document_of(screen)));
}

const QyCommand qy_study_commands[] = {
    {"game.undo", undo, can_undo, "<Control>z", NULL},
    {"game.redo", redo, can_redo, "<Control><Shift>z|<Control>y", NULL},
    {"study.back", back, NULL, "Left|KP_Left", NULL},
    {"study.on", on, NULL, "Right|KP_Right", NULL},
    {"study.up", up, NULL, "Up|KP_Up", NULL},
    {"study.down", down, NULL, "Down|KP_Down", NULL},
    {"study.promote", promote, can_promote, "<Control>Up", N_("Make This the Main Line")},
    {"study.raise", raise_variation, can_raise, "<Shift>Up", N_("Move the Variation Up")},
    {"study.lower", lower_variation, can_lower, "<Shift>Down", N_("Move the Variation Down")},
    {"study.fold", fold, can_promote, "minus|KP_Subtract", N_("Fold or Unfold")},
    {"study.delete", delete_moves, can_delete, "Delete", N_("Delete from This Move On")},
    {"study.transpose", follow_transposition, transposes, "<Control>j",
     N_("Go to the Transposition")},
    {"study.good", mark_good, NULL, "exclam", N_("Strong move")},
    {"study.bad", mark_bad, NULL, "question", N_("Bad move")},
    {"study.clear-drawings", clear_drawings, NULL, NULL, NULL},
    {"study.type", type_moves, NULL, "F3", N_("Type Moves")},
    {"study.paste", paste_into, NULL, "<Control><Shift>v", N_("Paste into This Game")},
    {"study.copy-branch", copy_branch, can_delete, "<Control>b", N_("Copy This Branch")},
    {"study.write-review", write_review_out, has_review, NULL, NULL},
    {"study.print", print, NULL, "<Control>p", N_("Print…")},
    {"study.guess", guess_moves, has_moves, NULL, NULL},
    {"study.rehearse", rehearse, has_moves, NULL, NULL},
    {"study.side", toggle_side, NULL, "F9", N_("Side Pane")},
    {"study.list-games", list_games, has_file, "<Control><Shift>l", N_("All Games in the File")},
    {"study.previous-game", previous_game, has_previous_game, "<Control>Page_Up",
     N_("Previous Game")},
    {"study.next-game", next_game, has_next_game, "<Control>Page_Down", N_("Next Game")},
    {0}};

QY_DEFINE_COMMAND_RUNNER(run_command, qy_study_commands)

void qy_study_install_commands(GtkWidgetClass *class)
{
    qy_commands_install(qy_study_commands, class, run_command);
    gtk_widget_class_install_action(class, "study.transform", "i", transform);
    gtk_widget_class_install_action(class, "study.turn", "i", transform);
}
