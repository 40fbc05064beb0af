/* Finds where each game of a PGN file or move text begins, without reading its moves. */
#include <string.h>

#include "formats/codec.h"
#include "formats/pgn_dialect.h"
#include "formats/pgn_token.h"
#include "formats/text.h"

enum { MAX_REPLAYED_BYTES = 4096 };

typedef struct {
    const char *start;
    uint64_t seen_tags;
    bool tagged, has_position, has_body, past_first_move, ended, too_deep, at_branch;
    int depth;
    QyOutcome result;
    const char *moves; /* where they begin, if they begin a line */
} Game;

typedef struct {
    QyListing *listing;
    const QyPosition *probe;
    Game game;
    const char *heading; /* the prose since the last blank line, if no move has followed */
    const char *prose;   /* the same since the last move, with no blank line in or after it */
} Scan;

static void begin_game(Scan *scan, const char *start)
{
    const Game *game = &scan->game;
    if (game->tagged || game->has_position || game->has_body) {
        QySpan *span = qy_listing_add(scan->listing, game->start, start);
        if (span != NULL) {
            span->too_deep = game->too_deep;
            span->result = game->result;
        }
    }
    scan->game = (Game){.start = start};
    scan->heading = scan->prose = NULL;
}

static bool follows_blank_line(const Scan *scan, const char *line)
{
    int line_ends = 0;
    for (; line > scan->game.start && g_ascii_isspace(line[-1]); line--)
        line_ends += line[-1] == '\n';
    return line_ends > 1;
}

static bool plays_from(const QyPosition *position, const char *line, const char *end)
{
    bool whole = false;
    const QyDialect dialect = qy_pgn_dialect(position, line, end, QY_DIALECT_USUAL);
    return qy_pgn_playable_moves(position, dialect, line, end, &whole) > 0 && whole;
}

/* Whether the moves can open a game, and cannot go on with the one above them. */
static bool starts_afresh(const Scan *scan, const char *line)
{
    const Game *game = &scan->game;
    if (game->moves == NULL || game->has_position || line - game->moves > MAX_REPLAYED_BYTES)
        return false;
    const char *end = line;
    do
        end = qy_text_line_end(end + 1);
    while (*end != '\0' && end - line < MAX_REPLAYED_BYTES && !g_str_has_prefix(end, "\n1.") &&
           qy_pgn_moves_begin(scan->probe, end + 1));
    if (!plays_from(scan->probe, line, end))
        return false;
    g_autoptr(QyPosition) position = qy_position_copy(scan->probe);
    const QyDialect dialect = qy_pgn_dialect(position, game->moves, line, QY_DIALECT_USUAL);
    for (const char *p = game->moves; p < line; p = qy_text_skip_space(qy_text_line_end(p)))
        for (QyToken token = {.end = p};
             (token.start != NULL || qy_pgn_moves_begin(position, p)) &&
             (token = qy_pgn_token_in(position, dialect, token.end)).kind > QY_TOKEN_LINE_END;)
            if (token.kind == QY_TOKEN_MOVE)
                qy_position_play(position, token.reading.move);
    return !plays_from(position, line, end);
}

/* A line of moves in text with no tags. The title lines above a game are its own. */
static void take_move_line(Scan *scan, const char *line, int number)
{
    Game *game = &scan->game;
    if (scan->heading == NULL && !follows_blank_line(scan, line))
        scan->heading = scan->prose;
    if (game->depth == 0 && game->has_body && !game->at_branch && number <= 1 &&
        (game->ended || (number == 1 && game->past_first_move) ||
         ((scan->heading != NULL || number == 1) && starts_afresh(scan, line))))
        begin_game(scan, scan->heading != NULL ? scan->heading : line);
    game->moves = game->has_body ? game->moves : line;
    game->past_first_move |= number > 1;
    game->has_body = true;
    game->at_branch = false;
    scan->heading = scan->prose = NULL;
}

/* A second Event or FEN begins a game even where the last had no moves. */
static void take_tag(Scan *scan, const QyToken *tag)
{
    Game *game = &scan->game;
    const char *name = tag->number != QY_UNKNOWN_TAG ? qy_pgn_tag_name(tag->number) : "";
    const uint64_t bit = *name != '\0' ? UINT64_C(1) << tag->number : 0;
    const bool repeated = (game->seen_tags & bit) != 0;
    const bool position = g_str_equal(name, "FEN") && tag->value < tag->value_end;
    if (tag->kind == QY_TOKEN_LABEL) {
        if (repeated ? game->has_body || game->has_position : position && game->has_body)
            begin_game(scan, tag->start);
    } else if (game->has_body || game->ended || !game->tagged ||
               (repeated &&
                (position || g_str_equal(name, "Event") || g_str_equal(name, "Game")))) {
        begin_game(scan, tag->start);
    }
    game->seen_tags |= bit;
    game->tagged |= tag->kind == QY_TOKEN_TAG;
    game->has_position |= position;
}

/* Looks at how a line begins, and returns where to go on. */
static const char *take_line_start(Scan *scan, const char *line)
{
    Game *game = &scan->game;
    if (game->tagged && game->has_body && !game->ended && g_ascii_isdigit(*line))
        return line;
    QyToken token = {0};
    if (!game->tagged && qy_pgn_label(scan->probe, line, &token)) {
        take_tag(scan, &token);
        return token.end;
    }
    token = qy_pgn_token(scan->probe, line);
    while (token.kind == QY_TOKEN_FILLER)
        token = qy_pgn_token(scan->probe, token.end);
    if (token.kind == QY_TOKEN_TAG) {
        take_tag(scan, &token);
        return token.end;
    }
    if (token.kind == QY_TOKEN_FEN && !(game->tagged && game->has_body)) {
        if (game->has_position || game->has_body)
            begin_game(scan, scan->heading != NULL ? scan->heading : line);
        game->has_position = true;
    } else if (game->tagged) {
        game->has_body |= token.kind == QY_TOKEN_NUMBER || token.kind == QY_TOKEN_MOVE;
    } else if (qy_pgn_moves_begin(scan->probe, line)) {
        take_move_line(scan, line, token.kind == QY_TOKEN_NUMBER ? token.number : 0);
    } else if (qy_pgn_branch_heading(line, &(QyBranchHeading){0})) {
        game->at_branch = true;
        game->ended = false;
    } else if (token.kind == QY_TOKEN_WORD && follows_blank_line(scan, line)) {
        scan->heading = line;
    } else if (token.kind == QY_TOKEN_WORD && scan->prose == NULL && game->has_body) {
        scan->prose = line;
    }
    return line;
}

static void take_last_word(Game *game, const char *start, const char *end)
{
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    const char *word = end;
    while (word > start && !g_ascii_isspace(word[-1]))
        word--;
    if (word < end && game->depth == 0 && !game->ended && (game->has_body || game->tagged) &&
        qy_text_result(word, &game->result) != NULL)
        game->ended = true;
}

/* Move text that follows a title or a comment on its line. */
static void look_for_first_move(Scan *scan, const char *p, const char *end)
{
    for (; !scan->game.has_body && (p = memchr(p, '1', (size_t)(end - p))) != NULL; p++)
        scan->game.has_body = p[1] == '.' && qy_pgn_moves_begin(scan->probe, p);
}

/* Skips to the next game's tags, so that a refusal takes no longer than it must. */
static const char *give_up_game(Scan *scan, const char *p)
{
    const QyListing *file = scan->listing;
    const char *tags = qy_text_find(p, file->data + file->size, "\n[");
    scan->game.too_deep = scan->game.has_body = true;
    return tags != NULL ? tags : file->data + file->size;
}

/* Returns the start of the next line. */
static const char *take_line(Scan *scan, const char *line)
{
    Game *game = &scan->game;
    const char *p = take_line_start(scan, line);
    for (bool header = p != line; scan->listing->error == NULL;) {
        /* The moves may begin right after a tag or a comment. */
        for (const char *last = NULL; header && *p != '\n' && p != last;)
            p = take_line_start(scan, last = p);
        const char *sign = p + strcspn(p, "\n(){[;");
        look_for_first_move(scan, p, sign);
        if (*sign == '\n' || *sign == '\0') {
            take_last_word(game, p, sign);
            return sign + (*sign == '\n');
        }
        p = sign + 1;
        header = false;
        if (*sign == '(') {
            if (++game->depth > QY_MAX_VARIATION_DEPTH && !game->ended)
                return give_up_game(scan, p);
        } else if (*sign == ')') {
            game->depth = MAX(game->depth - 1, 0);
        } else {
            const QyToken token = qy_pgn_token(scan->probe, sign);
            if (token.kind == QY_TOKEN_TAG)
                take_tag(scan, &token);
            p = token.end;
            header = !game->has_body && token.kind != QY_TOKEN_FILLER;
        }
    }
    return line;
}

void qy_pgn_list(QyListing *listing)
{
    g_autoptr(QyPosition) probe = qy_position_new_xiangqi();
    const char *line = listing->data;
    Scan scan = {listing, probe, {.start = line}, NULL, NULL};
    while (*line != '\0' && listing->error == NULL)
        line = take_line(&scan, qy_text_skip_space(line));
    begin_game(&scan, line);
}
