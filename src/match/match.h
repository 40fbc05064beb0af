/* The referee of a game: its seats, turns, clocks and offers. It plays into a document, whose main
 * line is the game as it stands. Comments and details are edited there, and the document's cursor,
 * which follows the game unless it was moved away, is where the user looks.
 *
 * Signals, all on the thread that made the match:
 *   changed ()                  after anything at all, the document's changes too
 *   record-changed ()           moves, decisions, branches, comments or tags changed
 *   moved (guint move)          a move was made or redone
 *   acted (int seat, QyAction *)     an action of that seat was carried out
 *   intercept (int seat, QyAction *) -> gboolean
 *                               an action passed every check; return TRUE to take it over
 *   finished ()                 the game has a result
 *   reopened ()                 a finished game was taken back
 *   restarted ()                a new game, and a new document, in the same match
 *   closed ()                   qy_match_close() was called
 *   notice (const char *text)   plain text for a toast: a declined offer, an engine's failure */
#ifndef QIYUAN_MATCH_MATCH_H
#define QIYUAN_MATCH_MATCH_H

#include <gio/gio.h>

#include "document/document.h"
#include "games/result.h"
#include "match/seat.h"

#define QY_TYPE_MATCH (qy_match_get_type())
G_DECLARE_FINAL_TYPE(QyMatch, qy_match, QY, MATCH, GObject)

/* Messages are translated and can be shown as they are. */
#define QY_MATCH_ERROR (qy_match_error_quark())
GQuark qy_match_error_quark(void);

typedef enum {
    QY_MATCH_ERROR_ILLEGAL,
    QY_MATCH_ERROR_NOT_YOUR_TURN,
    QY_MATCH_ERROR_OVER,
    QY_MATCH_ERROR_LOOKING_BACK,
    QY_MATCH_ERROR_NOT_NOW
} QyMatchError;

/* ---- Starting ---- */

/* Nothing thinks and no clock runs until qy_match_start(). With a position, play goes on from it:
 * its moves become the record's, and its game, rule and size override the set-up's. */
QyMatch *qy_match_new(const QySetup *setup, const QyPosition *from);

/* Emits "notice", for a seat that has something to say. */
void qy_match_notice(QyMatch *match, const char *text);

/* Replaces the seat that the set-up gave. */
void qy_match_set_seat(QyMatch *match, int seat, QySeat *occupant);

/* The least time that a machine seems to take, so that its moves can be followed. At first 0. */
void qy_match_set_pace(QyMatch *match, int milliseconds);
int qy_match_pace(QyMatch *match);

/* Rules a repetition at its third occurrence, as is done between engines. */
void qy_match_set_strict(QyMatch *match);

void qy_match_start(QyMatch *match);

/* Stops seats and clocks for good and ends external engines. Call it when leaving a match. */
void qy_match_close(QyMatch *match);
bool qy_match_is_closed(QyMatch *match);

/* The same players and start, from the beginning, on the same sides or on swapped ones. */
void qy_match_restart(QyMatch *match, bool swap_sides);

/* ---- Who plays ---- */

const QySetup *qy_match_setup(QyMatch *match);
QyGame qy_match_game(QyMatch *match);
int qy_match_count_players(QyMatch *match, QyPlayerKind kind);

/* Seats are not sides: a swap and a rematch exchange them. */
int qy_match_seat_of(QyMatch *match, QySide side);
QySide qy_match_side_of(QyMatch *match, int seat);
int qy_match_opener(QyMatch *match);

/* Never empty. Lasts until the match next changes. */
const char *qy_match_name(QyMatch *match, int seat);

/* A new name, level or kind of player. A search in progress starts again if it is affected. */
void qy_match_set_player(QyMatch *match, int seat, const QyPlayer *player);

/* Says whose game it is, unless that is known. */
void qy_match_claim(QyMatch *match, int profile);

/* The person at this screen: the only one, or of two the one to act. QY_NO_SEAT for an onlooker. */
int qy_match_user_seat(QyMatch *match);

/* ---- Where the game stands ---- */

QyDocument *qy_match_document(QyMatch *match);
const QyRecord *qy_match_record(QyMatch *match);
QyNode qy_match_node(QyMatch *match);
const QyPosition *qy_match_position(QyMatch *match);
const QyOpening *qy_match_opening(QyMatch *match);
QyResult qy_match_result(QyMatch *match);
bool qy_match_is_over(QyMatch *match);

/* QY_NO_SEAT when the game is over. */
int qy_match_seat_to_act(QyMatch *match);

/* Whether a machine is working on its move. */
bool qy_match_is_thinking(QyMatch *match);

/* Games won by a seat, or drawn for QY_NO_SEAT, over this match's restarts. */
int qy_match_tally(QyMatch *match, int seat);

/* Whether the seat has made a move or a choice in this game. */
bool qy_match_has_acted(QyMatch *match, int seat);

/* Whether that has happened since the game began. Play may begin from a given position. */
bool qy_match_has_begun(QyMatch *match);

typedef struct {
    bool given_start;    /* play began from a position that the user gave */
    bool assisted;       /* the game has seen a hint or an undo */
    bool rated;          /* it has had a result that stands, whatever is undone later */
    bool rates_this_one; /* that is the present result */
} QyRatingFacts;

QyRatingFacts qy_match_rating_facts(QyMatch *match);

/* ---- Clocks. They run from the first move. No signal ticks: redraw on a timer.
 * Time in which the computer sleeps is not charged, and a local game is paused after it ---- */

QyClock qy_match_clock(QyMatch *match, int seat);
int qy_match_running_clock(QyMatch *match); /* a seat, or QY_NO_SEAT */

/* ---- Acting ---- */

/* Everything that a seat does. Checks the turn, the opening rule and the rules of play. */
bool qy_match_act(QyMatch *match, int seat, const QyAction *action, GError **error);

/* For an arbiter with grounds of its own: a forfeit, an adjudication, or a clock that it keeps. */
void qy_match_end(QyMatch *match, QyResult result);

/* Whether the document's cursor is away from where the game stands. */
bool qy_match_is_looking_back(QyMatch *match);

/* Renju allows it, once the opening and the first three stones are over. */
bool qy_match_may_pass(QyMatch *match);

/* Whether the user could move on the position looked at, and if not, why. */
bool qy_match_can_play(QyMatch *match, GError **error);

/* The user's actions. Between two people here, or against a machine, an offer of a take-back or
 * rematch is carried out at once. While fifth moves are to be offered, to play one offers it. */
bool qy_match_play(QyMatch *match, QyMove move, GError **error);
bool qy_match_decide(QyMatch *match, QyOpeningValue value, GError **error);
bool qy_match_resign(QyMatch *match, GError **error);
bool qy_match_make_offer(QyMatch *match, QyOffer offer, GError **error);
bool qy_match_answer(QyMatch *match, bool accept, GError **error);

/* The offer that awaits an answer; *seat, if given, made it. Any move ends an offer, except a
 * draw offer's maker's own. An offer that crosses the same offer accepts it. */
QyOffer qy_match_offer(QyMatch *match, int *seat);

/* Against a machine, back or forward to the user's turn; against a remote player undo offers a
 * take-back; between machines it also pauses. */
bool qy_match_can_undo(QyMatch *match);
bool qy_match_can_redo(QyMatch *match);
bool qy_match_undo(QyMatch *match);
bool qy_match_redo(QyMatch *match);

/* When a machine has resigned to the user, they may play on to the end. */
bool qy_match_can_play_on(QyMatch *match);
void qy_match_play_on(QyMatch *match);
bool qy_match_is_played_out(QyMatch *match);

void qy_match_move_now(QyMatch *match);

/* Stops clocks and machines. The user's own move ends a pause. Ignored with a remote player. */
void qy_match_set_paused(QyMatch *match, bool paused);
bool qy_match_is_paused(QyMatch *match);

/* The same for a moment, which does not show as a pause. An undo or a restart ends it. */
void qy_match_hold(QyMatch *match, bool held);

/* Lets a machine make one move, and pauses. */
void qy_match_step(QyMatch *match);

/* Tells of a hint or of analysis: a win then counts for less in the rating. */
void qy_match_note_help(QyMatch *match);

/* When locked, hints and analysis are not allowed until the game is over. */
void qy_match_lock_help(QyMatch *match, bool locked);
bool qy_match_help_allowed(QyMatch *match);

/* ---- Mirroring a match that is refereed elsewhere ---- */

/* All but the moves, which are qy_match_position()'s. */
typedef struct {
    int game_number; /* counts restarts */
    int opener;
    QyDecisions decisions;
    QyResult result;
    QyClock clocks[QY_SEATS];
    bool clocks_held;
    QyOffer offer;
    int offer_seat;
    int wins[QY_SEATS];
    int draws;
} QyMatchState;

QyMatchState qy_match_state(QyMatch *match);

/* Becomes that state, with those moves from the start position, and emits what changed. False, and
 * no change, if a move is illegal or the state is out of range or contradicts the moves. */
bool qy_match_adopt(QyMatch *match, const QyMatchState *state, const QyMove *moves, int count,
                    GError **error);

/* What the record notes of the last mover's clock: "0:04:07.000", with "-2" after it if two periods
 * of byo-yomi are left. Empty if nothing. Free it. A mirror takes the referee's for its own. */
char *qy_match_clock_note(QyMatch *match);
void qy_match_adopt_clock_note(QyMatch *match, const char *note);

/* A mirror's clocks run down to zero, but never end the game. */
void qy_match_set_mirror(QyMatch *match, bool mirror);

/* The referee has heard from the remote player. A silence longer than usual is not charged to them,
 * and their flag falls only once they have been heard from after it. True if time was given back.
 */
bool qy_match_hear_remote(QyMatch *match, int usual_silence_ms);

/* Stops both clocks, as while a link is down. */
void qy_match_hold_clocks(QyMatch *match, bool held);

#endif
