#include "protocol/gomocup.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "protocol/gomocup_settings.h"
#include "protocol/gomocup_stones.h"
#include "protocol/lines.h"

enum { END_GRACE_MS = 300, POINT_TEXT_SIZE = 24, SHOWN_MOVES = 16 };

typedef enum { LISTING_NOTHING, LISTING_BOARD, LISTING_SWAP2 } Listing;

/* While a search runs, only its done function touches the stones and settings. */
typedef struct {
    QySearcher *searcher;
    QyTicket ticket;
    atomic_bool is_thinking;
    Settings settings;
    QyRule rule;
    Stones stones;
    Listing listing;
    Stones listed;              /* replaces the stones at DONE, if nothing was wrong with it */
    const char *listing_fault;  /* the first thing wrong */
    const char *info_complaint; /* due as the reply to the next other command */
} Brain;

/* Returns a complaint, or NULL if the command has been or will be answered. */
typedef const char *(*Command)(Brain *brain, const char *arguments);

static const char *point_text(const Brain *brain, QyPoint point, char text[POINT_TEXT_SIZE])
{
    snprintf(text, POINT_TEXT_SIZE, "%d,%d", point.x, brain->stones.size - 1 - point.y);
    return text;
}

static void send_thoughts(const QyReport *report)
{
    const QyLine *line = &report->lines[0];
    char moves[SHOWN_MOVES * QY_MOVE_TEXT_SIZE] = "", move[QY_MOVE_TEXT_SIZE];
    for (int i = 0; i < line->length && i < SHOWN_MOVES; i++)
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), " %s",
                 qy_move_text(QY_GOMOKU, line->moves[i], move));
    line_send("MESSAGE depth %d-%d eval %d nodes %.0f ms %.0f pv%s", report->depth,
              report->selective_depth, line->score, (double)report->nodes,
              (double)report->elapsed_ms, moves);
}

static void answer(const QyReport *report, void *data)
{
    Brain *brain = data;
    const bool found = report->best != QY_MOVE_NONE && report->best != QY_MOVE_PASS;
    const QyPoint point =
        found ? qy_move_to(QY_GOMOKU, report->best) : stones_any_empty(&brain->stones, brain->rule);
    if (found && report->depth > 0)
        send_thoughts(report);
    stones_add(&brain->stones, point, true);
    settings_spend(&brain->settings, report->elapsed_ms + 1);
    char text[POINT_TEXT_SIZE];
    line_send("%s", point_text(brain, point, text));
    atomic_store(&brain->is_thinking, false);
}

static const char *think(Brain *brain)
{
    if (brain->stones.count == brain->stones.size * brain->stones.size)
        return "the board is full";
    const QyLimits limits = settings_apply(&brain->settings, brain->searcher);
    QyPosition *position = stones_position(&brain->stones, brain->rule);
    atomic_store(&brain->is_thinking, true);
    brain->ticket = qy_searcher_submit(brain->searcher, position, &limits, NULL, answer, brain);
    qy_position_free(position);
    return NULL;
}

static const char *decide_swap2(Brain *brain)
{
    Stones *stones = &brain->stones;
    const QyLimits limits = settings_apply(&brain->settings, brain->searcher);
    for (int i = 0; i < stones->count; i++)
        stones->list[i].is_ours = i % 2;
    QyPosition *position = stones_position(stones, brain->rule);
    const QySwap2Choice choice = qy_gomoku_swap2(brain->searcher, position, &limits);
    qy_position_free(position);

    char reply[3 * POINT_TEXT_SIZE] = "", text[POINT_TEXT_SIZE];
    for (int i = 0; i < choice.stone_count; i++) {
        const QyPoint point = qy_move_to(QY_GOMOKU, choice.stones[i]);
        stones_add(stones, point, false);
        snprintf(reply + strlen(reply), sizeof reply - strlen(reply), "%s%s", i ? " " : "",
                 point_text(brain, point, text));
    }

    /* If the other player has yet to choose, a TURN can only mean that they took White. */
    for (int i = 0; i < stones->count; i++)
        stones->list[i].is_ours = i % 2 == (choice.action == QY_SWAP2_TAKE_WHITE);
    line_send("%s", choice.action == QY_SWAP2_TAKE_BLACK ? "SWAP" : reply);
    return NULL;
}

static const char *new_game(Brain *brain, int64_t size)
{
    if (size < QY_GOMOKU_MIN_SIZE || size > QY_GOMOKU_MAX_SIZE)
        return "the size must be from 9 to 22";
    brain->stones.size = (int)size;
    brain->stones.count = 0;
    brain->settings.seed ^= (int64_t)brain->ticket << 40;
    settings_new_game(&brain->settings);
    qy_searcher_forget(brain->searcher);
    qy_searcher_warm_up(brain->searcher, QY_GOMOKU);
    line_send("OK");
    return NULL;
}

static const char *on_start(Brain *brain, const char *arguments)
{
    int64_t size;
    return new_game(brain, line_take_number(&arguments, &size) && !*arguments ? size : 0);
}

static const char *on_rectstart(Brain *brain, const char *arguments)
{
    int64_t width, height;
    if (!line_take_number(&arguments, &width) || *arguments++ != ',' ||
        !line_take_number(&arguments, &height) || *arguments || width != height)
        return "the board must be square";
    return new_game(brain, width);
}

static const char *on_restart(Brain *brain, const char *arguments)
{
    (void)arguments;
    return new_game(brain, brain->stones.size);
}

static const char *on_about(Brain *brain, const char *arguments)
{
    (void)brain, (void)arguments;
    line_send("name=\"Qiyuan\", version=\"" QY_VERSION "\"");
    return NULL;
}

static const char *on_begin(Brain *brain, const char *arguments)
{
    (void)arguments;
    return think(brain);
}

static const char *only_point(const Brain *brain, const char *text, QyPoint *point)
{
    const char *complaint = stones_take_point(&brain->stones, &text, point);
    return !complaint && *text ? "a point is written X,Y" : complaint;
}

static const char *on_turn(Brain *brain, const char *arguments)
{
    QyPoint point;
    const char *complaint = only_point(brain, arguments, &point);
    if (!complaint)
        complaint = stones_add(&brain->stones, point, false);
    return complaint ? complaint : think(brain);
}

static const char *on_takeback(Brain *brain, const char *arguments)
{
    QyPoint point;
    const char *complaint = only_point(brain, arguments, &point);
    if (!complaint)
        complaint = stones_remove(&brain->stones, point);
    if (!complaint)
        line_send("OK");
    return complaint;
}

static const char *on_play(Brain *brain, const char *arguments)
{
    QyPoint point;
    char text[POINT_TEXT_SIZE];
    const char *complaint = only_point(brain, arguments, &point);
    if (!complaint)
        complaint = stones_add(&brain->stones, point, true);
    if (!complaint)
        line_send("%s", point_text(brain, point, text));
    return complaint;
}

static const char *list_stone(Brain *brain, const char *text)
{
    QyPoint point;
    int64_t owner = brain->listing == LISTING_SWAP2 ? 1 : 0;
    const char *complaint = stones_take_point(&brain->listed, &text, &point);
    if (complaint)
        return complaint;
    if (*text == ',') {
        text++;
        line_take_number(&text, &owner);
    }
    if (*text || (owner != 1 && owner != 2))
        return "a stone is written X,Y,1 or X,Y,2";
    return stones_add(&brain->listed, point, owner == 1);
}

static const char *finish_listing(Brain *brain)
{
    const Listing listing = brain->listing;
    const int count = brain->listed.count;
    brain->listing = LISTING_NOTHING;
    if (brain->listing_fault)
        return brain->listing_fault;
    if (listing == LISTING_SWAP2 && count != 0 && count != 3 && count != 5)
        return "Swap2 is decided on zero, three or five stones";
    brain->stones = brain->listed;
    return listing == LISTING_SWAP2 ? decide_swap2(brain) : think(brain);
}

typedef enum { NEEDS_NOTHING, NEEDS_BOARD, NEEDS_RULE } Need;

static const char *obstacle(Brain *brain, Need need)
{
    const char *complaint = brain->info_complaint;
    brain->info_complaint = NULL;
    if (complaint)
        return complaint;
    if (need >= NEEDS_BOARD && !brain->stones.size)
        return "START must come first";
    if (need >= NEEDS_RULE && !settings_rule(&brain->settings, &brain->rule))
        return "the rule must be 0 (freestyle), 1 (exactly five) or 4 (renju)";
    return NULL;
}

static void start_listing(Brain *brain, Listing listing)
{
    brain->listing = listing;
    brain->listed.size = brain->stones.size;
    brain->listed.count = 0;
    brain->listing_fault = obstacle(brain, NEEDS_RULE);
}

static const char *run_command(Brain *brain, const char *line)
{
    static const struct {
        const char *name;
        Command run;
        Need need;
    } commands[] = {
        {"START", on_start, NEEDS_NOTHING},     {"RECTSTART", on_rectstart, NEEDS_NOTHING},
        {"ABOUT", on_about, NEEDS_NOTHING},     {"RESTART", on_restart, NEEDS_BOARD},
        {"TAKEBACK", on_takeback, NEEDS_BOARD}, {"PLAY", on_play, NEEDS_BOARD},
        {"BEGIN", on_begin, NEEDS_RULE},        {"TURN", on_turn, NEEDS_RULE},
    };
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++)
        if (line_take_word(&line, commands[i].name)) {
            const char *complaint = obstacle(brain, commands[i].need);
            return complaint ? complaint : commands[i].run(brain, line);
        }
    line_send("UNKNOWN no such command");
    return NULL;
}

static const char *obey(Brain *brain, const char *line)
{
    if (line_take_word(&line, "INFO")) {
        const char *complaint = settings_read(&brain->settings, line);
        brain->info_complaint = brain->info_complaint ? brain->info_complaint : complaint;
    } else if (brain->listing != LISTING_NOTHING) {
        if (line_take_word(&line, "DONE"))
            return finish_listing(brain);
        if (!brain->listing_fault)
            brain->listing_fault = list_stone(brain, line);
    } else if (line_take_word(&line, "BOARD")) {
        start_listing(brain, LISTING_BOARD);
    } else if (line_take_word(&line, "SWAP2BOARD")) {
        start_listing(brain, LISTING_SWAP2);
    } else {
        return run_command(brain, line);
    }
    return NULL;
}

/* A script may send END straight after its question, so a short search is left to finish. */
static void wind_up(Brain *brain)
{
    const struct timespec moment = {.tv_nsec = 5000000};
    for (int waited = 0; waited < END_GRACE_MS && atomic_load(&brain->is_thinking); waited += 5)
        nanosleep(&moment, NULL);
    qy_searcher_stop(brain->searcher, brain->ticket);
}

int gomocup_run(const char *first_line)
{
    Brain brain = {.searcher = qy_searcher_new(), .settings = settings_default()};
    for (const char *line = first_line; line; line = line_read()) {
        if (line_take_word(&line, "END")) {
            wind_up(&brain);
            break;
        }
        if (line_take_word(&line, "STOP") || line_take_word(&line, "YXSTOP")) {
            qy_searcher_stop(brain.searcher, brain.ticket);
            continue;
        }
        qy_searcher_wait(brain.searcher);
        const char *complaint = obey(&brain, line);
        if (complaint)
            line_send("ERROR %s", complaint);
    }
    qy_searcher_wait(brain.searcher);
    qy_searcher_free(brain.searcher);
    return 0;
}
