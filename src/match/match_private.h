/* What the files of the match share. A change marks what it touched in `news` and ends in
 * qy_match_commit(), so that observers only ever see a settled match. */
#ifndef QIYUAN_MATCH_MATCH_PRIVATE_H
#define QIYUAN_MATCH_MATCH_PRIVATE_H

#include "document/main_line.h"
#include "match/match.h"

typedef enum {
    QY_NEWS_RESTARTED = 1 << 0,
    QY_NEWS_RECORD = 1 << 1,
    QY_NEWS_REOPENED = 1 << 2,
    QY_NEWS_MOVED = 1 << 3,
    QY_NEWS_ACTED = 1 << 4,
    QY_NEWS_FINISHED = 1 << 5
} QyNewsFlags;

typedef struct {
    unsigned flags;
    QyMove move;
    int seat;
    QyAction action;
} QyNews;

struct _QyMatch {
    GObject parent_instance;

    QySetup setup;
    QyPosition *origin; /* NULL unless play began from a given position */
    QySeat *seats[QY_SEATS];
    char *names[QY_SEATS];
    int pace_ms;
    bool started, closed, mirror, strict, help_locked;
    bool paused, stepping;
    bool held;       /* while the user's last move is looked over */
    bool played_out; /* the user has declined a resignation in this game */
    bool assisted;   /* this game has seen a hint or an undo */
    bool rated;      /* it has had a result that stands for the rating, whatever is undone later */
    bool result_is_rated; /* that is the present one */
    gint64 played_at;     /* when a move or the result last changed */

    QyDocument *document;
    QyRecord *record; /* the document's */
    QyNode head;
    QyPosition *position;
    QyMatchState state; /* its clocks are as of clock_since */
    QyOpening opening;  /* follows from the moves and the state */
    int asked_seat;

    int running_clock;
    gint64 clock_since;
    gint64 awake_at, awake_at_real; /* when the clock last ticked, by both of the system's clocks */
    gint64 heard_at;                /* the remote player's last sign of life; 0 if nobody listens */
    GSource *clock_timer;

    GPtrArray *redo_steps;
    QyNews news;
};

static inline bool qy_match_seat_is(const QyMatch *match, int seat, QyPlayerKind kind)
{
    return seat != QY_NO_SEAT && match->setup.players[seat].kind == kind;
}

/* The moves that were on the board before this game began. */
static inline int qy_match_given_plies(const QyMatch *match)
{
    return match->origin ? qy_position_plies(match->origin) : 0;
}

/* match.c */
void qy_match_commit(QyMatch *match);

/* A game in that record, which stands at the end of its main line. */
void qy_match_set_record(QyMatch *match, QyRecord *record);
bool qy_match_intercepted(QyMatch *match, int seat, const QyAction *action);
void qy_match_withdraw_question(QyMatch *match);
QyPosition *qy_match_first_position(const QyMatch *match, int opener);
void qy_match_begin_game(QyMatch *match, int opener);

/* Always false, to be returned. */
bool qy_match_refuse(GError **error, QyMatchError code, const char *text);

/* players.c */
void qy_match_name_players(QyMatch *match);

/* Follows the names in the record, which the user has edited. */
void qy_match_read_names(QyMatch *match);

/* turns.c */
void qy_match_push_move(QyMatch *match, QyMove move);
void qy_match_set_result(QyMatch *match, QyResult result);

/* After the moves or the decisions have changed. */
void qy_match_follow_opening(QyMatch *match);

/* offers.c */
bool qy_match_check_offer(QyMatch *match, int seat, const QyAction *action, GError **error);
void qy_match_apply_offer(QyMatch *match, int seat, const QyAction *action);

/* undo.c */
int qy_match_seat_of_ply(QyMatch *match, int ply);
void qy_match_take_back(QyMatch *match, int seat);
void qy_match_forget_redo(QyMatch *match);
void qy_match_pop_move(QyMatch *match);

/* clocks.c */
void qy_match_stop_clock(QyMatch *match);
void qy_match_run_clock(QyMatch *match);
void qy_match_press_clock(QyMatch *match, int seat, bool moved);
void qy_match_rewind_clocks(QyMatch *match);

/* True if that has ended or paused the game, or restarted the clock. */
bool qy_match_check_flag(QyMatch *match);

/* mirror.c */
bool qy_match_state_fits(const QyMatch *match, const QyMatchState *state,
                         const QyPosition *position);

#endif
