#include "record/spelling.h"

#include <string.h>

#include "base/autoptr.h"

enum { TO_FULL_WIDTH = 0xFF01 - '!' };

#define PYCHESS                                                                                    \
    {                                                                                              \
        QY_NOTATION_ICCS, QY_DIALECT_RANKS_FROM_ONE, QY_SPELLS_PIECES                              \
    }

/* The first four are in the order of QyNotation. */
static const QySpelling spellings[] = {
    {QY_NOTATION_CHINESE, QY_DIALECT_USUAL, QY_SPELLS_WIDE},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, QY_SPELLS_DOT},
    {QY_NOTATION_ICCS, QY_DIALECT_USUAL, QY_SPELLS_DASH},
    {QY_NOTATION_TRADITIONAL, QY_DIALECT_USUAL, QY_SPELLS_WIDE},
    {QY_NOTATION_CHINESE, QY_DIALECT_USUAL, 0},
    {QY_NOTATION_TRADITIONAL, QY_DIALECT_USUAL, 0},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, 0},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, QY_SPELLS_DOT | QY_SPELLS_SMALL_BLACK},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, QY_SPELLS_SMALL_BLACK},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, QY_SPELLS_WIDE},
    {QY_NOTATION_WXF, QY_DIALECT_USUAL, QY_SPELLS_WIDE | QY_SPELLS_DOT},
    {QY_NOTATION_WXF, QY_DIALECT_VIETNAMESE, 0},
    {QY_NOTATION_ICCS, QY_DIALECT_USUAL, 0},
    {QY_NOTATION_ICCS, QY_DIALECT_USUAL, QY_SPELLS_PIECES},
    {QY_NOTATION_ICCS, QY_DIALECT_RANKS_FROM_ONE, 0},
    PYCHESS};

QySpelling qy_spelling_of(QyNotation notation)
{
    return spellings[notation];
}

bool qy_spelling_from_id(const char *id, QySpelling *spelling)
{
    QyNotation notation = QY_NOTATION_CHINESE;
    const bool plain = qy_notation_from_id(id, &notation);
    *spelling = plain ? qy_spelling_of(notation) : (QySpelling)PYCHESS;
    return plain || g_ascii_strcasecmp(id, "pychess") == 0;
}

const QySpelling *qy_spellings(size_t *count)
{
    *count = G_N_ELEMENTS(spellings);
    return spellings;
}

static int first_rank(QySpelling spelling)
{
    return spelling.dialect == QY_DIALECT_RANKS_FROM_ONE;
}

static void write_points(QyMove move, QySpelling spelling, char *text)
{
    const QyPoint from = qy_move_from(QY_XIANGQI, move), to = qy_move_to(QY_XIANGQI, move);
    const bool dashed = (spelling.habits & QY_SPELLS_DASH) != 0;
    const int file = dashed ? 'A' : 'a', rank = first_rank(spelling);
    g_snprintf(text, QY_NOTATION_SIZE, "%c%d%s%c%d", file + from.x, rank + from.y,
               dashed ? "-" : "", file + to.x, rank + to.y);
}

/* With as little of the origin as tells the move from others. XBoard gives a soldier no letter. */
static bool write_piece(const QyPosition *position, QyMove move, QySpelling spelling, char *text)
{
    const QyPoint from = qy_move_from(QY_XIANGQI, move), to = qy_move_to(QY_XIANGQI, move);
    const QyKind kind = qy_position_piece(position, from).kind;
    const bool captures = qy_position_piece(position, to).kind != QY_EMPTY;
    const bool named = kind != QY_SOLDIER || first_rank(spelling) > 0;
    enum { FILE_GIVEN = 1, RANK_GIVEN = 2 };
    for (int given = !named && captures; given <= (FILE_GIVEN | RANK_GIVEN); given++) {
        g_autoptr(GString) name = g_string_new_len(&" KAEHRCP"[kind], named);
        if ((given & FILE_GIVEN) != 0)
            g_string_append_c(name, (char)('a' + from.x));
        if ((given & RANK_GIVEN) != 0)
            g_string_append_printf(name, "%d", first_rank(spelling) + from.y);
        g_snprintf(text, QY_NOTATION_SIZE, "%s%s%c%d", name->str, captures ? "x" : "", 'a' + to.x,
                   first_rank(spelling) + to.y);
        if (qy_notation_read_dialect(position, spelling.dialect, text).move == move)
            return true;
    }
    return false;
}

/* From WXF. False for the third soldier on a file and the like, which it has no word for. */
static bool put_into_vietnamese(char *text)
{
    static const char letters[] = "KAEHRCP";
    static const char *const names[] = {"Tg", "S", "T", "M", "X", "P", "B"};
    const char wxf[] = {text[0], text[1], text[2], text[3]};
    const bool stacked = wxf[0] == '+' || wxf[0] == '-';
    const char *letter = strchr(letters, wxf[stacked]);
    if (letter == NULL)
        return false;
    const int place = wxf[0] == '+' ? 't' : 's';
    const int direction = wxf[2] == '+' ? '.' : wxf[2] == '-' ? '/' : '-';
    g_snprintf(text, QY_NOTATION_SIZE, "%s%c%c%c", names[letter - letters],
               stacked ? place : wxf[1], direction, wxf[3]);
    return true;
}

static void apply_habits(QyHabits habits, QySide side, char *text)
{
    char plain[QY_NOTATION_SIZE];
    g_strlcpy(plain, text, sizeof plain);
    for (const char *p = plain; *p != '\0'; p = g_utf8_next_char(p)) {
        gunichar character = g_utf8_get_char(p);
        /* "27.8" would be taken for a move number. */
        if (character == '=' && (habits & QY_SPELLS_DOT) != 0 && !g_ascii_isdigit(*plain))
            character = '.';
        if (side == QY_SECOND && (habits & QY_SPELLS_SMALL_BLACK) != 0)
            character = g_unichar_tolower(character);
        if (character < 0x80 && (habits & QY_SPELLS_WIDE) != 0)
            character += TO_FULL_WIDTH;
        text += g_unichar_to_utf8(character, text);
    }
    *text = '\0';
}

const char *qy_spelling_write(const QyPosition *position, QyMove move, QySpelling spelling,
                              char text[QY_NOTATION_SIZE])
{
    if (spelling.notation == QY_NOTATION_ICCS) {
        if ((spelling.habits & QY_SPELLS_PIECES) == 0 ||
            !write_piece(position, move, spelling, text))
            write_points(move, spelling, text);
        return text;
    }
    qy_notation_write(position, move, spelling.notation, text);
    if (spelling.dialect == QY_DIALECT_VIETNAMESE && !put_into_vietnamese(text))
        write_points(move, spelling, text);
    apply_habits(spelling.habits, qy_position_side(position), text);
    return text;
}
