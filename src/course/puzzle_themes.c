#include "course/puzzle_themes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "coach/mate.h"
#include "coach/rows.h"
#include "games/game.h"

G_STATIC_ASSERT(QY_PUZZLE_THEMES <= 64);

enum { ENDING_PIECES = 12, THREAT_NODES = 2000 };

static const struct {
    const char *id, *name;
} THEMES[QY_ABOUT_FIRST_PATTERN] = {
    [QY_ABOUT_MATE_IN_1] = {"mate-in-1", N_("Mate in one")},
    [QY_ABOUT_MATE_IN_2] = {"mate-in-2", N_("Mate in two")},
    [QY_ABOUT_MATE_IN_3] = {"mate-in-3", N_("Mate in three")},
    [QY_ABOUT_LONG_MATE] = {"long-mate", N_("Longer mates")},
    [QY_ABOUT_HANGING] = {"hanging", N_("Unprotected pieces")},
    [QY_ABOUT_FORK] = {"fork", N_("Forks")},
    [QY_ABOUT_PIN] = {"pin", N_("Pins")},
    [QY_ABOUT_DISCOVERY] = {"discovered-attack", N_("Discovered attacks")},
    [QY_ABOUT_COMBINATION] = {"material", N_("Winning material")},
    [QY_ABOUT_FIVE] = {"five", N_("Five in a row")},
    [QY_ABOUT_OPEN_FOUR] = {"open-four", N_("The open four")},
    [QY_ABOUT_FOUR_THREE] = {"four-three", N_("The four-three")},
    [QY_ABOUT_DOUBLE_THREE] = {"double-three", N_("The double three")},
    [QY_ABOUT_DOUBLE_FOUR] = {"double-four", N_("The double four")},
    [QY_ABOUT_FOURS] = {"fours", N_("Winning by fours")},
    [QY_ABOUT_THREATS] = {"threats", N_("Winning by threats")},
    [QY_ABOUT_TRAP] = {"forbidden-trap", N_("Forbidden-point traps")},
    [QY_ABOUT_DEFENCE] = {"defence", N_("Defence")},
    [QY_ABOUT_SACRIFICE] = {"sacrifice", N_("Sacrifices")},
    [QY_ABOUT_QUIET_MOVE] = {"quiet-move", N_("Quiet moves")},
    [QY_ABOUT_ENDING] = {"ending", N_("Few pieces")},
    [QY_ABOUT_RENJU] = {"renju", N_("Renju")},
};

/* ---- From the board ---- */

bool qy_threatened_win(const QyPosition *position, QyLine *line)
{
    if (qy_game_of(position)->in_check != NULL)
        return qy_mate_threat(position, line);
    g_autoptr(QyPosition) passed = qy_position_passed(position);
    line->length = qy_gomoku_forced_win(passed, QY_BY_FOURS, THREAT_NODES, line->moves);
    return line->length > 0;
}

static QyThemeSet theme_of_claim(const QyPosition *position, const QyClaim *claim)
{
    const int moves = (claim->proof.line.length + 1) / 2;
    QyLine threat;
    switch (claim->kind) {
    case QY_CLAIM_MATE:
        return qy_theme_bit((QyPuzzleTheme)MIN(QY_ABOUT_MATE_IN_1 + moves - 1, QY_ABOUT_LONG_MATE));
    case QY_CLAIM_FORCED_WIN:
        return qy_theme_bit(qy_game_of(position)->pieces_move ? QY_ABOUT_LONG_MATE
                                                              : QY_ABOUT_THREATS);
    case QY_CLAIM_UNPROTECTED:
        return qy_theme_bit(QY_ABOUT_HANGING);
    case QY_CLAIM_FORK:
        return qy_theme_bit(QY_ABOUT_FORK);
    case QY_CLAIM_PIN:
    case QY_CLAIM_PINNED_PROTECTOR:
        return qy_theme_bit(QY_ABOUT_PIN);
    case QY_CLAIM_DISCOVERED_CHECK:
    case QY_CLAIM_DISCOVERED_ATTACK:
        return qy_theme_bit(QY_ABOUT_DISCOVERY);
    case QY_CLAIM_MATERIAL:
    case QY_CLAIM_MATE_THREAT:
        return qy_theme_bit(QY_ABOUT_COMBINATION);
    case QY_CLAIM_FIVE:
        return qy_theme_bit(QY_ABOUT_FIVE);
    case QY_CLAIM_OPEN_FOUR:
        return qy_theme_bit(QY_ABOUT_OPEN_FOUR);
    case QY_CLAIM_DOUBLE_FOUR:
        return qy_theme_bit(QY_ABOUT_DOUBLE_FOUR);
    case QY_CLAIM_FOUR_THREE:
        return qy_theme_bit(QY_ABOUT_FOUR_THREE);
    case QY_CLAIM_DOUBLE_THREE:
        return qy_theme_bit(QY_ABOUT_DOUBLE_THREE);
    case QY_CLAIM_FORBIDDEN_TRAP:
        return qy_theme_bit(QY_ABOUT_TRAP);
    case QY_CLAIM_FOURS:
        return qy_theme_bit(QY_ABOUT_FOURS);
    default:
        return qy_threatened_win(position, &threat) ? qy_theme_bit(QY_ABOUT_DEFENCE) : 0;
    }
}

static bool is_capture(const QyPosition *position, QyMove move)
{
    return qy_position_piece(position, qy_move_to(QY_XIANGQI, move)).kind != QY_EMPTY;
}

static bool starts_quietly(const QyPosition *position, QyMove first)
{
    if (!qy_game_of(position)->pieces_move)
        return !qy_makes_threat(position, first);
    g_autoptr(QyPosition) after = qy_position_after(position, first);
    return !qy_in_check(after) && !is_capture(position, first);
}

/* The defender is a horse or more better off at some point than at the start. */
static bool gives_material(const QyPosition *position, const QyLine *line)
{
    const QySide side = qy_position_side(position);
    for (int plies = 2; plies < line->length; plies += 2) {
        g_autoptr(QyPosition) later = qy_position_along(position, line, plies);
        if (qy_material_lead(later, side) <= qy_material_lead(position, side) - QY_HORSE_WORTH)
            return true;
    }
    return false;
}

QyThemeSet qy_puzzle_themes_of(const QyPosition *position, const QyProof *solution)
{
    const QyClaim claim = qy_claim_describe(position, QY_MOVE_NONE, QY_FRAME_MISSED, solution);
    const bool pieces_move = qy_game_of(position)->pieces_move;
    QyThemeSet themes = theme_of_claim(position, &claim);
    if (claim.kind == QY_CLAIM_MATE && claim.pattern != QY_PATTERN_NONE)
        themes |= qy_theme_bit((QyPuzzleTheme)(QY_ABOUT_FIRST_PATTERN + claim.pattern - 1));
    if (solution->kind >= QY_PROOF_WIN && solution->line.length > 1 &&
        starts_quietly(position, solution->line.moves[0]))
        themes |= qy_theme_bit(QY_ABOUT_QUIET_MOVE);
    if (pieces_move && solution->kind >= QY_PROOF_WIN && gives_material(position, &solution->line))
        themes |= qy_theme_bit(QY_ABOUT_SACRIFICE);
    if (pieces_move && qy_pieces_on_board(position) <= ENDING_PIECES)
        themes |= qy_theme_bit(QY_ABOUT_ENDING);
    if (!pieces_move && qy_position_rule(position) == QY_RENJU)
        themes |= qy_theme_bit(QY_ABOUT_RENJU);
    return themes;
}

/* ---- In words ---- */

QyPuzzleTheme qy_first_theme(QyThemeSet themes)
{
    return (QyPuzzleTheme)__builtin_ctzll(themes);
}

static QyPattern pattern_of(QyPuzzleTheme theme)
{
    return (QyPattern)(theme - QY_ABOUT_FIRST_PATTERN + 1);
}

const char *qy_puzzle_theme_id(QyPuzzleTheme theme)
{
    return theme < QY_ABOUT_FIRST_PATTERN ? THEMES[theme].id : qy_pattern_id(pattern_of(theme));
}

char *qy_themes_to_text(QyThemeSet themes)
{
    GString *text = g_string_new(NULL);
    for (; themes != 0; themes &= themes - 1)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "," : "",
                               qy_puzzle_theme_id(qy_first_theme(themes)));
    return g_string_free(text, FALSE);
}

QyThemeSet qy_themes_from_text(const char *text)
{
    QyThemeSet themes = 0;
    while (*text != '\0') {
        const size_t length = strcspn(text, ",");
        for (QyPuzzleTheme theme = 0; theme < QY_PUZZLE_THEMES; theme++) {
            const char *id = qy_puzzle_theme_id(theme);
            if (*id == *text && strncmp(id, text, length) == 0 && id[length] == '\0')
                themes |= qy_theme_bit(theme);
        }
        text += length + (text[length] == ',');
    }
    return themes;
}

char *qy_puzzle_theme_name(QyPuzzleTheme theme)
{
    char *name = g_strdup(theme < QY_ABOUT_FIRST_PATTERN ? _(THEMES[theme].name)
                                                         : qy_pattern_phrase(pattern_of(theme)));
    name[0] = g_ascii_toupper(name[0]);
    return name;
}

char *qy_themes_caption(QyThemeSet themes)
{
    GString *text = g_string_new(NULL);
    for (; themes != 0; themes &= themes - 1) {
        g_autofree char *name = qy_puzzle_theme_name(qy_first_theme(themes));
        g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", name);
    }
    return g_string_free(text, FALSE);
}
