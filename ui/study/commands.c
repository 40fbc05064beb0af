#include "study/commands.h"

#include <glib/gi18n.h>

#include "app/commands.h"
#include "app/widgets.h"
#include "study/study.h"

/* ---- When a command applies ---- */

static bool has_earlier(QyMatch *match)
{
    return qy_match_view_node(match) != QY_ROOT;
}

static bool has_later(QyMatch *match)
{
    return qy_record_child(qy_match_record(match), qy_match_view_node(match)) != QY_NO_NODE;
}

static bool in_variation(QyMatch *match)
{
    return !qy_record_on_main_line(qy_match_record(match), qy_match_view_node(match));
}

static bool can_promote(QyMatch *match)
{
    return qy_match_is_study(match) && in_variation(match);
}

static bool can_delete(QyMatch *match)
{
    return qy_match_is_study(match) && has_earlier(match);
}

static bool can_branch_off(QyMatch *match)
{
    return qy_match_is_over(match) || !qy_has_remote_player(match);
}

static bool can_study(QyMatch *match)
{
    return !qy_match_is_study(match) && can_branch_off(match);
}

static bool has_many_games(QyMatch *match)
{
    return qy_source_count(qy_source_of(match)) > 1;
}

static bool has_previous_game(QyMatch *match)
{
    return has_many_games(match) && qy_source_of(match)->index > 0;
}

static bool has_next_game(QyMatch *match)
{
    const QySource *source = qy_source_of(match);
    return has_many_games(match) && source->index + 1 < qy_source_count(source);
}

/* ---- What it does ---- */

static void look_first(QyWindow *window)
{
    qy_match_look_by(qy_window_get_match(window), G_MININT);
}

static void look_back(QyWindow *window)
{
    qy_match_look_by(qy_window_get_match(window), -1);
}

static void look_on(QyWindow *window)
{
    qy_match_look_by(qy_window_get_match(window), 1);
}

static void look_last(QyWindow *window)
{
    qy_match_look_by(qy_window_get_match(window), G_MAXINT);
}

static void next_alternative(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    qy_match_look_at(match,
                     qy_record_next_sibling(qy_match_record(match), qy_match_view_node(match)));
}

static void previous_alternative(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    qy_match_look_at(match,
                     qy_record_previous_sibling(qy_match_record(match), qy_match_view_node(match)));
}

static void leave_variation(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    const QyRecord *record = qy_match_record(match);
    QyNode fork = qy_match_view_node(match);
    for (QyNode node = fork; node != QY_ROOT; node = qy_record_parent(record, node))
        if (qy_record_previous_sibling(record, node) != QY_NO_NODE)
            fork = qy_record_parent(record, node);
    qy_match_look_at(match, qy_record_child(record, fork));
}

static void promote(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    if (qy_match_promote(match, qy_match_view_node(match)))
        qy_window_say(window, _("This is now the main line."));
}

static void delete_moves(QyWindow *window)
{
    QyMatch *match = qy_window_get_match(window);
    if (qy_match_delete(match, qy_match_view_node(match)))
        qy_window_toast_action(window, _("Deleted from that move on"), _("Undo"), "win.undo");
}

static void begin_study(QyWindow *window, gpointer data G_GNUC_UNUSED)
{
    QyMatch *game = qy_window_get_match(window);
    g_autoptr(QyRecord) record = qy_record_copy(qy_match_record(game));
    g_autoptr(QyMatch) study = qy_match_new_study(record);
    qy_match_look_at(study, qy_match_view_node(game));
    qy_window_set_match(window, study);
    qy_window_say(window, _("Move for either side to try other lines."));
}

static void study_game(QyWindow *window)
{
    qy_window_confirm_leave(window, begin_study, NULL, NULL);
}

static void list_games(QyWindow *window)
{
    qy_study_list_games(window, qy_source_of(qy_window_get_match(window)));
}

static void previous_game(QyWindow *window)
{
    QySource *source = qy_source_copy(qy_source_of(qy_window_get_match(window)));
    source->index--;
    qy_study_open_game(window, source);
}

static void next_game(QyWindow *window)
{
    QySource *source = qy_source_copy(qy_source_of(qy_window_get_match(window)));
    source->index++;
    qy_study_open_game(window, source);
}

static const QyCommand commands[] = {
    {"open", qy_study_choose_file, NULL, "<Control>o", N_("Open a Record")},
    {"paste", qy_study_paste, NULL, "<Control>v", N_("Paste a Game or Position")},
    {"my-games", qy_study_show_my_games, NULL, "<Control>l", N_("My Games")},
    {"save", qy_study_save, qy_any_game, "<Control>s", N_("Save")},
    {"save-as", qy_study_save_as, qy_any_game, "<Control><Shift>s", N_("Save As…")},
    {"copy-game", qy_study_copy_game, qy_any_game, "<Control>c", N_("Copy the Game")},
    {"copy-position", qy_study_copy_position, qy_any_game, "<Control><Shift>c",
     N_("Copy the Position")},
    {"details", qy_study_edit_details, qy_any_game, "<Control>i", N_("Game Details")},
    {"look-back", look_back, has_earlier, "Page_Up|<Alt>Left", N_("One Move Back")},
    {"look-on", look_on, has_later, "Page_Down|<Alt>Right", N_("One Move On")},
    {"look-first", look_first, has_earlier, "Home", N_("To the Start")},
    {"look-last", look_last, has_later, "End", N_("To the End")},
    {"previous-alternative", previous_alternative, has_earlier, "<Alt>Up",
     N_("Previous Variation")},
    {"next-alternative", next_alternative, has_earlier, "<Alt>Down", N_("Next Variation")},
    {"main-line", leave_variation, in_variation, "<Alt>Home", N_("Back to the Main Line")},
    {"promote", promote, can_promote, "<Control>Up", N_("Make This the Main Line")},
    {"delete-moves", delete_moves, can_delete, "Delete", N_("Delete from This Move On")},
    {"play-on", qy_study_play_on, can_branch_off, "<Control><Shift>p", N_("Play On from Here")},
    {"study", study_game, can_study, NULL, NULL},
    {"list-games", list_games, has_many_games, "<Control><Shift>l", N_("All Games in the File")},
    {"previous-game", previous_game, has_previous_game, "<Control>Page_Up", N_("Previous Game")},
    {"next-game", next_game, has_next_game, "<Control>Page_Down", N_("Next Game")},
};

/* ---- Reading a file again in another way ---- */

static void on_reread(GSimpleAction *action, GVariant *choice, gpointer window)
{
    QySource *source = qy_source_copy(qy_source_of(qy_window_get_match(window)));
    g_clear_pointer(&source->collection, qy_collection_unref);
    if (g_str_equal(g_action_get_name(G_ACTION(action)), "encoding")) {
        source->options.encoding = (QyEncoding)g_variant_get_int32(choice);
    } else {
        source->options.force_rule = true;
        source->options.rule = (QyRule)g_variant_get_int32(choice);
    }
    qy_study_open_game(window, source);
}

static void update(QyWindow *window)
{
    QyMatch *match = qy_study_shown_match(window);
    g_autofree char *page = NULL;
    g_object_get(window, "page", &page, NULL);
    for (const QyCommand *command = commands; command < commands + G_N_ELEMENTS(commands);
         command++)
        qy_window_enable(window, command->name,
                         command->allowed != NULL ? match != NULL && command->allowed(match)
                                                  : !g_str_equal(page, "extra"));
    qy_window_enable(window, "open", true);

    const QySource *source = match != NULL && qy_match_is_study(match) ? qy_source_of(match) : NULL;
    const QyRule rule = match != NULL ? qy_position_rule(qy_match_position(match)) : QY_FREESTYLE;
    g_simple_action_set_state(
        qy_window_enable(window, "encoding", source != NULL && source->path != NULL),
        g_variant_new_int32(source != NULL ? (int)source->options.encoding : QY_ENCODING_AUTO));
    g_simple_action_set_state(
        qy_window_enable(window, "rule", source != NULL && qy_match_game(match) == QY_GOMOKU),
        g_variant_new_int32((int)rule));
}

void qy_study_add_commands(QyWindow *window)
{
    static const GActionEntry readings[] = {
        {.name = "encoding", .activate = on_reread, .parameter_type = "i", .state = "0"},
        {.name = "rule", .activate = on_reread, .parameter_type = "i", .state = "0"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), readings, G_N_ELEMENTS(readings), window);
    qy_window_add_commands(window, commands, G_N_ELEMENTS(commands), QY_SHORTCUTS_STUDY,
                           QY_SHORTCUTS_STUDY);
    qy_study_observe(window, G_CALLBACK(update), window);
}
