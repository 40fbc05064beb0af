#include "learn/learn.h"

#include <glib/gi18n.h>

#include "coach/card.h"
#include "course/path.h"
#include "course/practice.h"
#include "learn/drill_screen.h"
#include "learn/learn_screen.h"
#include "learn/lesson_screen.h"
#include "learn/puzzle_set_screen.h"
#include "learn/puzzles_screen.h"
#include "storage/settings.h"
#include "study/study.h"
#include "widgets/dialogs.h"

#define KEY_GAME "coach.learning-game"

QyGame qy_learn_get_game(QyWindow *window)
{
    const int game = qy_settings_get_int(qy_settings_get_default(), KEY_GAME, -1);
    return game < 0 || game >= QY_GAMES || qy_window_get_document(window) != NULL
               ? qy_window_get_game(window)
               : (QyGame)game;
}

void qy_learn_set_game(QyGame game)
{
    qy_settings_set_int(qy_settings_get_default(), KEY_GAME, (int)game);
}

void qy_learn_show(QyWindow *window, QyGame game)
{
    while (qy_window_has_screens_laid_over(window))
        qy_window_pop(window);
    qy_window_push(window, qy_learn_screen_new(game));
}

void qy_learn_open_lesson(QyWindow *window, QyGame game, int lesson)
{
    qy_learn_set_game(game);
    qy_window_push(window, qy_lesson_screen_new(game, lesson));
}

void qy_learn_go_on(QyWindow *window, QyGame game)
{
    const int lesson = qy_path_next_lesson(qy_progress_get_default(), game);
    if (lesson >= 0)
        qy_learn_open_lesson(window, game, lesson);
    else
        qy_learn_show(window, game);
}

void qy_learn_practise(QyWindow *window, QyGame game, const QyLesson *lesson)
{
    qy_window_push(window, lesson->drill != NULL
                               ? qy_drill_screen_new(lesson->drill)
                               : qy_puzzles_screen_new((QyTraining){
                                     game, QY_TRAIN_THEME,
                                     qy_first_theme(qy_themes_from_text(lesson->theme))}));
}

static void on_problems_chosen(GListModel *files, int filter G_GNUC_UNUSED, gpointer window)
{
    g_autoptr(GFile) file = files != NULL ? g_list_model_get_item(files, 0) : NULL;
    g_autofree char *path = file != NULL ? g_file_get_path(file) : NULL;
    if (path != NULL)
        qy_window_push(window, qy_problems_screen_new(path));
    else if (file != NULL)
        qy_window_toast(window, _("Only files on this computer can be opened. Download it first."));
}

void qy_learn_choose_problems(QyWindow *window)
{
    qy_study_choose_record(window, _("Problems from a File"), on_problems_chosen);
}

GtkWidget *qy_step_badge_new(int number, bool done)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    GtkWidget *badge =
        g_object_new(GTK_TYPE_LABEL, "label", done ? "✓" : text, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(badge, "learn-badge");
    qy_set_css_class(badge, "done", done);
    return badge;
}

GtkWidget *qy_step_button_new(int number, const char *title, bool done, bool current,
                              const char *action)
{
    GtkWidget *row = qy_box_new(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    qy_append(row, qy_step_badge_new(number, done));
    qy_append(row, qy_paragraph_new(title, NULL));
    GtkWidget *button = qy_button_new(title, NULL, action, "flat learn-step");
    g_autofree char *name = done ? g_strdup_printf(_("%s, done"), title) : g_strdup(title);
    gtk_button_set_child(GTK_BUTTON(button), row);
    qy_set_accessible_name(button, name);
    qy_set_css_class(button, "current", current);
    return button;
}

GtkWidget *qy_lesson_button_new(QyGame game, int lesson, bool current, const char *action)
{
    const QyLesson *shown = &qy_course(game)->lessons[lesson];
    return qy_step_button_new(lesson + 1, _(shown->title),
                              qy_practice_is_done(qy_progress_get_default(), shown->id), current,
                              action);
}
