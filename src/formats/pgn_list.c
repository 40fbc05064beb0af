/* Finds where each game of a PGN file or move text begins, without reading its moves. */
#include <string.h>

#include "formats/codec.h"
#include "formats/pgn_token.h"
#include "formats/text.h"

typedef struct {
    const char *start;
    uint64_t seen_tags;
    bool tagged, has_position, has_body, past_first_move, ended, too_deep;
    int depth;
    QyOutcome result;
} Game;

typedef struct {
    QyListing *listing;
    const QyPosition *probe;
    Game game;
} Scan;

static void begin_game(Scan *scan, const char *start)
{
    const Game *game = &scan->game;
    if (game->tagged || game->has_position || game->has_body) {
        QyEntry *entry = qy_listing_add(scan->listing, game->start, start);
        if (entry != NULL) {
            entry->too_deep = game->too_deep;
            if (entry->summary.result == QY_UNDECIDED)
                entry->summary.result = game->result;
        }
    }
    scan->game = (Game){.start = start};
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
            begin_game(scan, line);
        game->has_position = true;
    } else if (game->tagged) {
        game->has_body |= token.kind == QY_TOKEN_NUMBER || token.kind == QY_TOKEN_MOVE;
    } else if (qy_pgn_moves_begin(scan->probe, line)) {
        const int number = token.kind == QY_TOKEN_NUMBER ? token.number : 0;
        if (game->depth == 0 && game->has_body &&
            ((game->ended && number <= 1) || (number == 1 && game->past_first_move)))
            begin_game(scan, line);
        game->past_first_move |= number > 1;
        game->has_body = true;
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
    const QyCollection *file = scan->listing->collection;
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
    const char *line = listing->collection->data;
    Scan scan = {listing, probe, {.start = line}};
    while (*line != '\0' && listing->error == NULL)
        line = take_line(&scan, qy_text_skip_space(line));
    begin_game(&scan, line);
}
