#include "course/drill.h"

#include <glib/gi18n.h>
#include <string.h>

#include "course/puzzle_bank.h"
#include "games/game.h"
#include "storage/profiles.h"
#include "storage/progress_sql.h"

enum { FILES = 9, RANKS = 10 };

/* In thousandths: the attacker's chance under which a win is gone, and over which a hold is. */
enum { WIN_GONE = 250, HOLD_GONE = 850 };

static const QyDrill DRILLS[] = {
    {"chariot", N_("Chariot against the general"),
     N_("Take the central file with your general, and check from the front."), "R", true},
    {"soldier", N_("Soldier against the general"),
     N_("Take the central file with your general. Keep the soldier off the last rank."), "P", true},
    {"horse", N_("Horse against the general"),
     N_("Take the central file with your general, and leave Black no move."), "N", true},
    {"cannon", N_("Cannon and advisor against the general"),
     N_("Use your own advisor as the screen."), "CA", true},
    {"chariot-advisors", N_("Chariot against two advisors"),
     N_("Pin an advisor in the centre with your general, and attack it."), "Raa", true},
    {"chariot-elephants", N_("Chariot against two elephants"),
     N_("Block an elephant's eye with the chariot, and win the other one."), "Rbb", true},
    {"two-soldiers", N_("Two soldiers against two advisors"),
     N_("Bring a soldier to each side of the palace, and trade one for both advisors."), "PPaa",
     true},
    {"chariot-horse", N_("Chariot against a horse"),
     N_("Keep the horse away from the central file, and win it with a check."), "Rn", true},
    {"horse-advisor", N_("Horse against an advisor"),
     N_("Tie the general down, so that the advisor has to move to where you can win it."), "Na",
     true},
    {"hold-soldier", N_("Hold with an advisor against a soldier"),
     N_("Keep the advisor protected, and always keep a spare move."), "Ap", false},
    {"hold-horse", N_("Hold with an elephant against a horse"),
     N_("Keep the general and the elephant on different sides of the board."), "Bn", false},
    {"hold-chariot", N_("Hold with the full guard against a chariot"),
     N_("Keep both pairs linked, with the elephants in the centre."), "AABBr", false},
};

const QyDrill *qy_drills(QyGame game, int *count)
{
    *count = qy_game_info(game)->pieces_move ? (int)G_N_ELEMENTS(DRILLS) : 0;
    return DRILLS;
}

static QyPosition *mirror_image(const QyPosition *position)
{
    QyPosition *image = qy_position_copy(position);
    for (int i = 0; i < FILES * RANKS; i++)
        qy_position_put(image, (QyPoint){i % FILES, i / FILES},
                        qy_position_piece(position, (QyPoint){FILES - 1 - i % FILES, i / FILES}));
    return image;
}

GPtrArray *qy_drill_starts(const QyDrill *drill)
{
    g_auto(GStrv) lines = qy_puzzle_file_lines("endings");
    g_autofree char *prefix = g_strconcat(drill->id, "|", NULL);
    GPtrArray *starts = g_ptr_array_new_with_free_func((GDestroyNotify)qy_position_free);
    for (char **line = lines; *line; line++) {
        if (!g_str_has_prefix(*line, prefix))
            continue;
        QyPosition *start = qy_position_from_diagram(*line + strlen(prefix));
        g_ptr_array_add(starts, start);
        g_ptr_array_add(starts, mirror_image(start));
    }
    return starts;
}

QyDrillState qy_drill_state(const QyDrill *drill, const QyPosition *position, int score)
{
    const QyOutcome outcome = qy_position_ruling(position).outcome;
    if (outcome != QY_UNDECIDED)
        return outcome == QY_FIRST_WINS || (outcome == QY_DRAWN && !drill->to_win)
                   ? QY_DRILL_PASSED
                   : QY_DRILL_SPOILT;
    const QyChances chances = qy_chances(position, score);
    const bool attacker_moves = (qy_position_side(position) == QY_FIRST) == drill->to_win;
    const int attacker_wins = attacker_moves ? chances.win : chances.loss;
    if (drill->to_win ? attacker_wins < WIN_GONE : attacker_wins > HOLD_GONE)
        return QY_DRILL_SPOILT;
    return !drill->to_win && qy_position_plies(position) >= 2 * QY_MOVES_TO_HOLD - 1
               ? QY_DRILL_PASSED
               : QY_DRILL_GOES_ON;
}

static char *stored_id(const QyDrill *drill)
{
    return g_strconcat("drill-", drill->id, NULL);
}

void qy_drill_note_pass(QyProgress *progress, const QyDrill *drill)
{
    g_autofree char *id = stored_id(drill);
    qy_progress_edit(progress, QY_TOPIC_PRACTICE, QY_EDIT_ADD_ATTEMPT,
                     g_variant_new("(isxsisi)", qy_profile_current(progress),
                                   qy_game_id(QY_XIANGQI), g_get_real_time() / G_USEC_PER_SEC, id,
                                   QY_UNRATED, "", 1));
}

int qy_drill_passes(QyProgress *progress, const QyDrill *drill)
{
    g_autofree char *id = stored_id(drill);
    return qy_database_number(qy_progress_tables(progress),
                              "SELECT count(*) FROM attempts WHERE profile = ?1 AND id = ?2",
                              g_variant_new("(is)", qy_profile_current(progress), id));
}
