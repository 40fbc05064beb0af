/* Reading moves: the text describes a piece and where it goes, and exactly one legal move must fit.
 */
#include "record/notation_private.h"

#include <stdlib.h>
#include <string.h>

#include "base/autoptr.h"

enum { LOOKAHEAD = 10, HORSE_REACH = 3, MAX_SOLDIERS = 5 };

/* The start of the text, with every character reduced to one ASCII symbol. */
typedef struct {
    char symbols[LOOKAHEAD + 1];
    const char *after[LOOKAHEAD];
    bool chinese;
} Symbols;

/* Symbols for 前, 中 and 后, which unlike + and - are never directions. */
enum { FRONT = '^', MIDDLE = '|', REAR = '_', UNKNOWN = '?' };

uint32_t qy_notation_fold(uint32_t character)
{
    if (character >= 0xFF01 && character <= 0xFF5E)
        return character - 0xFF01 + '!';
    if (character == 0x3000 || character == 0xA0 || character == 0x202F || character == 0xFEFF ||
        (character >= 0x2000 && character <= 0x200B))
        return ' ';
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        return '-';
    return character == 0x201C || character == 0x201D ? '"' : character;
}

static char chinese_symbol(gunichar character)
{
    static const struct {
        char symbol;
        gunichar characters[8];
    } meanings[] = {
        {'=', U"平"},       {'+', U"进進上"},   {'-', U"退下"}, {'R', U"车車俥伡硨砗"},
        {'H', U"马馬傌㐷"}, {'C', U"炮砲包礮"}, {'P', U"兵卒"}, {'E', U"相象"},
        {'A', U"仕士"},     {'K', U"帅将帥將"}, {'1', U"一壹"}, {'2', U"二贰貳"},
        {'3', U"三叁參"},   {'4', U"四肆"},     {'5', U"五伍"}, {'6', U"六陆陸"},
        {'7', U"七柒"},     {'8', U"八捌"},     {'9', U"九玖"}, {FRONT, U"前"},
        {MIDDLE, U"中"},    {REAR, U"后後"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++)
        for (const gunichar *known = meanings[i].characters; *known != 0; known++)
            if (*known == character)
                return meanings[i].symbol;
    return UNKNOWN;
}

/* A Chinese move may be typed with spaces in it, as in "马 8 进 7". */
static Symbols reduce(const char *text)
{
    Symbols reduced = {0};
    int count = 0;
    while (*text != '\0' && count < (reduced.chinese ? 5 : LOOKAHEAD)) {
        const gunichar character = qy_notation_fold(g_utf8_get_char(text));
        text = g_utf8_next_char(text);
        if (character == ' ' && reduced.chinese)
            continue;
        char symbol = (char)character;
        if (character >= 0x80) {
            symbol = chinese_symbol(character);
            reduced.chinese |= count == 0 && symbol != UNKNOWN;
        } else if (symbol == FRONT || symbol == MIDDLE || symbol == REAR) {
            symbol = UNKNOWN;
        }
        reduced.after[count] = text;
        reduced.symbols[count++] = symbol;
        if (symbol == UNKNOWN || g_ascii_isspace(symbol))
            break;
    }
    return reduced;
}

static QyKind kind_of_letter(char letter)
{
    static const char letters[] = "KAEHRCPBN";
    static const QyKind kinds[] = {QY_GENERAL, QY_ADVISOR, QY_ELEPHANT, QY_HORSE, QY_CHARIOT,
                                   QY_CANNON,  QY_SOLDIER, QY_ELEPHANT, QY_HORSE};
    const char *found = letter != '\0' ? strchr(letters, g_ascii_toupper(letter)) : NULL;
    return found != NULL ? kinds[found - letters] : QY_EMPTY;
}

static int number_of(char symbol)
{
    return symbol >= '1' && symbol <= '9' ? symbol - '0' : 0;
}

/* The legal moves that fit a description. */
typedef struct {
    QyMove move;
    int count;
    QyRefusal refusal; /* the most telling among the others */
} Fits;

static void consider(Fits *fits, const QyPosition *position, QyPoint from, QyPoint to)
{
    const QyMove move = qy_xiangqi_move(from, to);
    if (move == QY_MOVE_NONE || move == fits->move)
        return;
    const QyRefusal refusal = qy_position_refusal(position, move);
    fits->refusal = MAX(fits->refusal, refusal);
    if (refusal != QY_ALLOWED)
        return;
    fits->move = move;
    fits->count++;
}

static QyReading conclude(Fits fits, const char *end)
{
    if (fits.count == 1)
        return (QyReading){QY_READ_MOVE, fits.move, end, QY_ALLOWED};
    if (fits.count == 0)
        return (QyReading){QY_READ_ILLEGAL, QY_MOVE_NONE, end, fits.refusal};
    return (QyReading){QY_READ_AMBIGUOUS, QY_MOVE_NONE, end, QY_ALLOWED};
}

/* The mover's pieces of a kind, on one file or, with -1, on all. Returns how many. */
static int find_pieces(const QyPosition *position, QyKind kind, int x, QyPoint found[FILES * RANKS])
{
    const QySide side = qy_position_side(position);
    int count = 0;
    for (int file = MAX(x, 0); file <= (x < 0 ? FILES - 1 : x); file++) {
        for (int y = 0; y < RANKS; y++) {
            const QyPiece piece = qy_position_piece(position, (QyPoint){file, y});
            if (piece.kind == kind && piece.side == side)
                found[count++] = (QyPoint){file, y};
        }
    }
    return count;
}

/* ---- Chinese and WXF ---- */

/* Zero stands for a part that is not given. */
typedef struct {
    QyKind kind;
    int file;
    char mark;
    int place;
    int running_place;
    int direction; /* 1 forward, -1 back */
    int number;
} Description;

static char mark_of(char symbol)
{
    if (symbol == '+' || symbol == FRONT)
        return FRONT;
    if (symbol == '-' || symbol == REAR)
        return REAR;
    return symbol == MIDDLE ? MIDDLE : 0;
}

/* Reads the symbols that say which piece moves, and returns how many they are, or 0. */
static int describe_piece(const char *s, Description *piece)
{
    if (kind_of_letter(s[0]) != QY_EMPTY) {
        const char letter = g_ascii_tolower(s[1]);
        piece->kind = kind_of_letter(s[0]);
        piece->file = number_of(s[1]);
        piece->mark = s[1] == '.' || s[1] == '=' ? MIDDLE : mark_of(s[1]);
        if (piece->kind == QY_SOLDIER && letter >= 'a' && letter < 'a' + MAX_SOLDIERS)
            piece->running_place = letter - 'a' + 1;
        return piece->file || piece->mark || piece->running_place ? 2 : 0;
    }
    piece->mark = mark_of(s[0]);
    if (piece->mark == 0 && number_of(s[0]) == 0)
        return 0;
    if (number_of(s[1]) != 0) {
        *piece = (Description){QY_SOLDIER, number_of(s[1]), piece->mark, number_of(s[0]), 0, 0, 0};
        /* "12.3" is more likely a move number, and "12-31" a date. */
        const bool bare = piece->mark == 0;
        const bool doubtful = s[2] == '.' || (s[2] == '-' && bare) || piece->place > MAX_SOLDIERS;
        return doubtful && bare ? 0 : 2;
    }
    piece->kind = kind_of_letter(s[1]);
    piece->file = number_of(s[2]);
    if (piece->kind == QY_EMPTY || (piece->mark == 0 && piece->kind != QY_SOLDIER))
        return 0;
    *(piece->file != 0 ? &piece->place : &piece->running_place) = number_of(s[0]);
    return piece->file != 0 ? 3 : 2;
}

static int describe(const char *symbols, Description *move)
{
    const int length = describe_piece(symbols, move);
    const char direction = symbols[length];
    if (length == 0 || direction == '\0' || strchr("+-=.", direction) == NULL)
        return 0;
    move->direction = (direction == '+') - (direction == '-');
    move->number = number_of(symbols[length + 1]);
    return move->number != 0 ? length + 2 : 0;
}

static bool stands_as_described(const QyPosition *position, QyPoint point, const Description *move)
{
    if (move->mark == 0 && move->place == 0 && move->running_place == 0)
        return true;
    const QyStacking stacking = qy_notation_stacking(position, point);
    if (stacking.stacked < 2)
        return false;
    if (move->running_place != 0)
        return stacking.running_place == move->running_place;
    if (move->place != 0)
        return stacking.place == move->place;
    if (move->mark == MIDDLE)
        return 2 * stacking.place == stacking.stacked + 1;
    return stacking.place == (move->mark == FRONT ? 1 : stacking.stacked);
}

static QyPoint destination(QySide side, QyPoint from, const Description *move)
{
    const int step = move->direction * forward_step(side);
    const int x = file_x(side, move->number);
    if (step == 0)
        return (QyPoint){x, from.y};
    if (!moves_aslant(move->kind))
        return (QyPoint){from.x, from.y + step * move->number};
    const int across = abs(x - from.x);
    const int along = move->kind == QY_HORSE ? MAX(HORSE_REACH - across, 0) : across;
    return (QyPoint){x, from.y + step * along};
}

static Fits fit_description(const QyPosition *position, const Description *move)
{
    const QySide side = qy_position_side(position);
    QyPoint pieces[FILES * RANKS];
    const int count =
        find_pieces(position, move->kind, move->file != 0 ? file_x(side, move->file) : -1, pieces);
    Fits fits = {0};
    for (int i = 0; i < count; i++)
        if (stands_as_described(position, pieces[i], move))
            consider(&fits, position, pieces[i], destination(side, pieces[i], move));

    /* People also say front and rear of two pieces on different files. */
    if (count == 2 && pieces[0].x != pieces[1].x && pieces[0].y != pieces[1].y &&
        (move->mark == FRONT || move->mark == REAR)) {
        const bool second_in_front = (pieces[1].y - pieces[0].y) * forward_step(side) > 0;
        const QyPoint from = pieces[second_in_front == (move->mark == FRONT)];
        consider(&fits, position, from, destination(side, from, move));
    }
    return fits;
}

/* ---- Vietnamese ---- */

static int describe_in_vietnamese(const char *s, Description *move)
{
    static const char letters[] = "XMTVSPBC", places[] = "tgs", marks[] = {FRONT, MIDDLE, REAR};
    static const QyKind kinds[] = {QY_CHARIOT, QY_HORSE,  QY_ELEPHANT, QY_ELEPHANT,
                                   QY_ADVISOR, QY_CANNON, QY_SOLDIER,  QY_SOLDIER};
    const char *letter = s[0] != '\0' ? strchr(letters, g_ascii_toupper(s[0])) : NULL;
    if (letter == NULL || s[1] == '\0')
        return 0;
    *move = (Description){.kind = kinds[letter - letters]};
    const char *place = strchr(places, g_ascii_tolower(s[1]));
    if (*letter == 'T' && place != NULL && *place == 'g')
        move->kind = QY_GENERAL;
    else if (place != NULL)
        move->mark = marks[place - places];
    int length = place != NULL ? 2 : 1;
    if ((move->file = number_of(s[length])) != 0)
        length++;
    if ((move->file == 0 && move->mark == 0) || s[length] == '\0' || !strchr("./-", s[length]))
        return 0;
    move->direction = (s[length] == '.') - (s[length] == '/');
    move->number = number_of(s[length + 1]);
    return move->number != 0 ? length + 2 : 0;
}

/* Some write T for the general too, whose moves no elephant's description fits. */
static QyReading read_vietnamese(const QyPosition *position, const Symbols *text)
{
    Description move;
    const int length = text->chinese ? 0 : describe_in_vietnamese(text->symbols, &move);
    if (length == 0)
        return (QyReading){0};
    Fits fits = fit_description(position, &move);
    if (fits.count == 0 && move.kind == QY_ELEPHANT) {
        move.kind = QY_GENERAL;
        const Fits general = fit_description(position, &move);
        fits = general.count > 0 ? general : fits;
    }
    return conclude(fits, text->after[length - 1]);
}

/* ---- ICCS and XBoard ---- */

/* -1 stands for a part that is not given. */
typedef struct {
    QyPoint from, to;
    int target, length; /* where the target's file stands, and where the move ends */
} Coordinates;

static int x_of(char symbol)
{
    const char letter = g_ascii_tolower(symbol);
    return letter >= 'a' && letter < 'a' + FILES ? letter - 'a' : -1;
}

/* Steps past the rank, and gives -1 if there is none. */
static int take_rank(const char *s, int *index, QyDialect dialect)
{
    const int digit = g_ascii_digit_value(s[(*index)++]);
    if (dialect != QY_DIALECT_RANKS_FROM_ONE || digit < 0)
        return digit;
    const bool tenth = digit == 1 && s[*index] == '0';
    *index += tenth;
    return tenth ? RANKS - 1 : digit - 1;
}

/* Reads [file][rank][x]file rank. The length is 0 if that is not there. */
static Coordinates read_coordinates(const char *s, QyDialect dialect)
{
    for (int given = 3; given >= 0; given--) {
        Coordinates move = {{-1, -1}, {-1, -1}, 0, 0};
        int i = 0;
        if ((given & 2) != 0 && (move.from.x = x_of(s[i++])) < 0)
            continue;
        if ((given & 1) != 0 && (move.from.y = take_rank(s, &i, dialect)) < 0)
            continue;
        i += g_ascii_tolower(s[i]) == 'x' || (s[i] == '-' && given == 3);
        move.target = i;
        if ((move.to.x = x_of(s[i++])) < 0 || (move.to.y = take_rank(s, &i, dialect)) < 0)
            continue;
        move.length = i;
        return move;
    }
    return (Coordinates){0};
}

static void fit_coordinates(Fits *fits, const QyPosition *position, QyKind kind, Coordinates move)
{
    QyPoint pieces[FILES * RANKS];
    const int count = move.length > 0 ? find_pieces(position, kind, move.from.x, pieces) : 0;
    for (int i = 0; i < count; i++)
        if (move.from.y < 0 || pieces[i].y == move.from.y)
            consider(fits, position, pieces[i], move.to);
}

/* A rank is given only to tell two pieces apart, which keeps a bad h0g2 from passing as H0g2. */
static bool needs_its_rank(const QyPosition *position, QyKind kind, Coordinates move)
{
    Fits fits = {0};
    move.from.y = -1;
    fit_coordinates(&fits, position, kind, move);
    return fits.count > 1;
}

/* The first letter may be a piece or a file. Its case decides, unless the text has lost it. */
static QyReading read_algebraic(const QyPosition *position, QyDialect dialect, const Symbols *text)
{
    const char *s = text->symbols;
    const QyKind kind = kind_of_letter(s[0]);
    const Coordinates bare = x_of(s[0]) >= 0 ? read_coordinates(s, dialect) : (Coordinates){0};
    const Coordinates named =
        kind != QY_EMPTY ? read_coordinates(s + 1, dialect) : (Coordinates){0};
    const int length = MAX(bare.length, named.length > 0 ? named.length + 1 : 0);
    if (length == 0 || text->chinese)
        return (QyReading){0};

    Fits as_file = {0};
    Fits as_piece = {0};
    const bool iccs = bare.length == length && bare.from.x >= 0 && bare.from.y >= 0;
    if (iccs)
        consider(&as_file, position, bare.from, bare.to);
    else if (bare.length == length && bare.from.x >= 0)
        fit_coordinates(&as_file, position, QY_SOLDIER, bare);
    else if (bare.length == length)
        consider(&as_file, position,
                 (QyPoint){bare.to.x, bare.to.y - forward_step(qy_position_side(position))},
                 bare.to);
    if (!iccs && bare.from.x < 0 && as_file.count > 0 &&
        qy_position_piece(position, qy_move_from(QY_XIANGQI, as_file.move)).kind != QY_SOLDIER)
        as_file = (Fits){0};

    const bool upper = g_ascii_isupper(s[0]);
    const bool piece_case =
        upper && g_ascii_islower(s[bare.length == length ? bare.target : named.target + 1]);
    const bool settled = as_file.count > 0 && !piece_case && (iccs || !upper);
    if (!settled && named.length + 1 == length &&
        (!iccs || piece_case || needs_its_rank(position, kind, named)))
        fit_coordinates(&as_piece, position, kind, named);

    Fits fits = as_piece.count > 0 ? as_piece : as_file;
    if (!piece_case && as_piece.count > 0 && as_piece.move != as_file.move)
        fits.count += as_file.count;
    if (piece_case && !iccs && kind != QY_EMPTY)
        fits = as_piece;
    return conclude(fits, text->after[length - 1]);
}

static QyReading read_point(const QyPosition *position, const Symbols *text)
{
    const char *end = NULL;
    const QyMove move = qy_move_parse(QY_GOMOKU, text->symbols, &end);
    if (move == QY_MOVE_NONE || text->chinese)
        return (QyReading){0};
    const QyRefusal refusal = qy_position_refusal(position, move);
    const bool refused = refusal == QY_REFUSED_OFF_BOARD || refusal == QY_REFUSED_POINT_TAKEN;
    return conclude((Fits){move, !refused, refusal}, text->after[end - text->symbols - 1]);
}

static QyReading read_xiangqi(const QyPosition *position, QyDialect dialect, const Symbols *text)
{
    QyReading reading = {0};
    if (dialect == QY_DIALECT_VIETNAMESE && (reading = read_vietnamese(position, text)).end != NULL)
        return reading;
    Description move = {0};
    const int length = describe(text->symbols, &move);
    if (length > 0)
        return conclude(fit_description(position, &move), text->after[length - 1]);
    reading = read_algebraic(position, dialect, text);
    /* What can be nothing else is Vietnamese in any dialect, so that such text is seen as moves. */
    const bool may_be_vietnamese = reading.end == NULL && g_ascii_isupper(text->symbols[0]);
    return may_be_vietnamese ? read_vietnamese(position, text) : reading;
}

QyReading qy_notation_read_dialect(const QyPosition *position, QyDialect dialect, const char *text)
{
    const Symbols reduced = reduce(text);
    const QyReading reading = qy_position_game(position) == QY_GOMOKU
                                  ? read_point(position, &reduced)
                                  : read_xiangqi(position, dialect, &reduced);
    return reading.end != NULL ? reading : (QyReading){.status = QY_READ_NOTHING, .end = text};
}

QyReading qy_notation_read(const QyPosition *position, const char *text)
{
    return qy_notation_read_dialect(position, QY_DIALECT_USUAL, text);
}
