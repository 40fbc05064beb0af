#include "coach/motifs.h"

#include <glib/gi18n.h>

typedef enum {
    NONE,
    LOOSE,
    TACTICS,
    MATES,
    RULES,
    ENDINGS,
    GUARD,
    TRADES,
    SOLDIERS,
    DEVELOPMENT,
    HORSES,
    ACTIVITY,
    THREES,
    DOUBLES,
    FOURS,
    INITIATIVE,
    BLOCKING,
    SPENDING,
    SHAPE
} Subject;

static const char *const ADVICE[] = {
    [LOOSE] = N_("Before each move, look at what your opponent can take, and at what you can."),
    [TACTICS] = N_("Practise forks, pins and discovered attacks: follow each check and capture a "
                   "move further."),
    [MATES] = N_("Learn the mating patterns, so that you see them coming for both sides."),
    [RULES] = N_("Go over the rules that lose a game outright: perpetuals and forbidden points."),
    [ENDINGS] = N_("Learn which endings are won and which are drawn before you trade into them."),
    [GUARD] = N_("Keep your advisors and elephants together, and the central file covered."),
    [TRADES] = N_("Trade pieces when you are ahead, and keep them when you are behind."),
    [SOLDIERS] = N_("Mind the soldiers: one across the river is worth two at home."),
    [DEVELOPMENT] = N_("Bring out your chariots and horses early, and make every move count."),
    [HORSES] = N_("Give your horses room to jump, and block your opponent's."),
    [ACTIVITY] = N_("Look for your least active piece, and find it an open line."),
    [THREES] =
        N_("Before each stone, look for threes and fours: your opponent's first, then your own."),
    [DOUBLES] =
        N_("Watch the points where two lines cross: four-threes and double threes are made there."),
    [FOURS] = N_("Practise reading a run of fours and threes to its end, for both sides."),
    [INITIATIVE] = N_("Fight for the initiative: prefer a move that your opponent has to answer "
                      "and that leads to another."),
    [BLOCKING] =
        N_("When you block, compare both ends, and take the one that your opponent needs more."),
    [SPENDING] = N_("Keep your threes and fours until they lead somewhere."),
    [SHAPE] = N_("Play near your stones, where one stone serves two lines and has room to grow."),
};

/* The ids of the lessons on each, in xiangqi and in gomoku. */
static const char *const LESSONS[][2] = {
    [LOOSE] = {"protect"},
    [TACTICS] = {"fork"},
    [MATES] = {"stop-mate"},
    [RULES] = {"perpetual", "renju"},
    [ENDINGS] = {"chariot-advisors"},
    [GUARD] = {"guard"},
    [TRADES] = {"trading"},
    [SOLDIERS] = {"lone-soldier"},
    [DEVELOPMENT] = {"development"},
    [HORSES] = {"horse-lanes"},
    [ACTIVITY] = {"chariot-files"},
    [THREES] = {NULL, "block-three"},
    [DOUBLES] = {NULL, "four-three"},
    [FOURS] = {NULL, "fours"},
    [INITIATIVE] = {NULL, "winning-threats"},
    [BLOCKING] = {NULL, "blocking-side"},
    [SPENDING] = {NULL, "saving-threats"},
    [SHAPE] = {NULL, "two-lines"},
};

typedef struct {
    const char *id;
    Subject subject;
    const char *text;
} Motif;

static const Motif KINDS[QY_CLAIM_KINDS] = {
    [QY_CLAIM_LOSES_BY_RULE] = {"rule", RULES, NULL},
    [QY_CLAIM_FORCED_WIN] = {"forced-win", MATES, NULL},
    [QY_CLAIM_MATE] = {"mate", MATES, NULL},
    [QY_CLAIM_UNPROTECTED] = {"hanging", LOOSE, NULL},
    [QY_CLAIM_PINNED_PROTECTOR] = {"pin", TACTICS, NULL},
    [QY_CLAIM_FORK] = {"fork", TACTICS, NULL},
    [QY_CLAIM_PIN] = {"pin", TACTICS, NULL},
    [QY_CLAIM_DISCOVERED_CHECK] = {"discovered-check", TACTICS, NULL},
    [QY_CLAIM_DISCOVERED_ATTACK] = {"discovered-attack", TACTICS, NULL},
    [QY_CLAIM_MATERIAL] = {"material", LOOSE, NULL},
    [QY_CLAIM_FIVE] = {"five", THREES, NULL},
    [QY_CLAIM_OPEN_FOUR] = {"open-four", THREES, NULL},
    [QY_CLAIM_DOUBLE_FOUR] = {"double-four", DOUBLES, NULL},
    [QY_CLAIM_FOUR_THREE] = {"four-three", DOUBLES, NULL},
    [QY_CLAIM_DOUBLE_THREE] = {"double-three", DOUBLES, NULL},
    [QY_CLAIM_FORBIDDEN_TRAP] = {"forbidden-trap", RULES, NULL},
    [QY_CLAIM_FOURS] = {"fours", FOURS, NULL},
    [QY_CLAIM_ATTACK] = {"initiative", INITIATIVE, NULL},
    [QY_CLAIM_MATE_THREAT] = {"mate-threat", MATES, NULL},
    [QY_CLAIM_SMALLER_LOSS] = {"material", LOOSE, NULL},
};

static const Motif THEMES[QY_THEMES] = {
    [QY_THEME_WON_ENDING] = {"won-ending", ENDINGS,
                             N_("leads to an ending that is won as a rule: {given} against {won}")},
    [QY_THEME_DRAWN_ENDING] =
        {"drawn-ending", ENDINGS,
         N_("leads to an ending that is drawn as a rule: {won} against {given}")},
    [QY_THEME_MATE_THREAT] = {"mate-threat", MATES, N_("threatens mate with {threat}{finish}")},
    [QY_THEME_HOLLOW_CANNON] =
        {"hollow-cannon", GUARD,
         N_("sets up a hollow cannon (空头炮): nothing stands between it and the general, and any "
            "piece that steps in becomes its screen")},
    [QY_THEME_STOPS_MATE] = {"mate-defence", MATES,
                             N_("stops the mate that {loser} threatened with {threat}")},
    [QY_THEME_BREAKS_GUARD] = {"broken-guard", GUARD,
                               N_("takes {victim} and breaks the general's guard")},
    [QY_THEME_TRADES_AHEAD] = {"trade-ahead", TRADES,
                               N_("trades off {victim}, as suits the side that is ahead")},
    [QY_THEME_SOLDIER_CROSSES] = {"crossed-soldier", SOLDIERS,
                                  N_("gets {mover} safely across the river")},
    [QY_THEME_SAVES] = {"rescue", LOOSE, N_("keeps {victim} from being lost")},
    [QY_THEME_PINS] = {"pin", TACTICS, N_("pins {victim} to {other}")},
    [QY_THEME_TAKES_SOLDIER] = {"soldier-won", SOLDIERS, N_("picks up {victim}")},
    [QY_THEME_TEMPO] = {"tempo", DEVELOPMENT, N_("gains time by attacking {victim}")},
    [QY_THEME_CHARIOT_OUT] = {"chariot-at-home", DEVELOPMENT,
                              N_("brings out {mover}, still at home until then")},
    [QY_THEME_BLOCKS_HORSE] = {"blocked-horse", HORSES,
                               N_("blocks the leg of {victim}, so that it cannot jump forward")},
    [QY_THEME_TRADES_INTRUDER] = {"trade", TRADES,
                                  N_("trades off {victim}, which had crossed the river")},
    [QY_THEME_CENTRAL_CANNON] = {"central-cannon", ACTIVITY,
                                 N_("aims a cannon down the central file at the general")},
    [QY_THEME_BOTTOM_CANNON] = {"bottom-cannon", ACTIVITY,
                                N_("sinks a cannon to the back rank, in line with the general")},
    [QY_THEME_RIB_FILE] = {"rib-file", ACTIVITY,
                           N_("takes the rib file (肋道) with a chariot, bearing on the palace")},
    [QY_THEME_OPEN_FILE] = {"open-file", ACTIVITY, N_("gives {mover} an open file")},
    [QY_THEME_INVADES] = {"invasion", ACTIVITY,
                          N_("brings {mover} across the river to join the attack")},
    [QY_THEME_SOLDIER_NEARS] = {"crossed-soldier", SOLDIERS,
                                N_("brings {mover} closer to the general")},
    [QY_THEME_DEVELOPS] = {"development", DEVELOPMENT, N_("develops {mover}")},
    [QY_THEME_FREES_HORSE] = {"blocked-horse", HORSES, N_("clears the way for {victim}")},
    [QY_THEME_LINKS_GUARD] = {"guard", GUARD,
                              N_("links the two {actor}s, so that they protect each other")},
    [QY_THEME_ACTIVATES] = {"activity", ACTIVITY,
                            N_("frees {mover}: its moves go from {was} to {now}")},
    [QY_THEME_SACRIFICE] = {"sacrifice", NONE, N_("offers {mover} as a sacrifice")},
    [QY_THEME_WASTED_TRADE] = {"development", DEVELOPMENT,
                               N_("trades {mover} for a horse that has not moved yet, which does "
                                  "nothing for development")},
    [QY_THEME_PALACE_HORSE] = {"palace-horse", HORSES,
                               N_("puts the horse in the heart of the palace (窝心马), in the way "
                                  "of the general and the advisors")},
    [QY_THEME_TRADES_BEHIND] =
        {"trade-behind", TRADES,
         N_("trades pieces while behind in material, which suits the opponent")},
    [QY_THEME_LOOSENS_GUARD] = {"guard", GUARD,
                                N_("parts the two {actor}s, which no longer protect each other")},
    [QY_THEME_EXPOSES_GENERAL] =
        {"exposed-general", GUARD,
         N_("brings the general up while {loser} still has pieces to attack it")},
    [QY_THEME_BLOCKS_OWN_HORSE] = {"blocked-horse", HORSES,
                                   N_("stands in the way of {victim}, whose leg it blocks")},
    [QY_THEME_CRAMPS] = {"activity", ACTIVITY,
                         N_("shuts in {mover}: its moves go from {was} to {now}")},
    [QY_THEME_FOURS_THREAT] = {"fours-threat", FOURS,
                               N_("threatens to win by fours, from {threat}")},
    [QY_THEME_STOPS_FOURS] = {"fours-defence", FOURS,
                              N_("stops the win by fours that {loser} threatened from {threat}")},
    [QY_THEME_COUNTERS] =
        {"initiative", INITIATIVE,
         N_("takes a point that {loser} needs and makes an open three at the same time")},
    [QY_THEME_INITIATIVE] =
        {"initiative", INITIATIVE,
         N_("holds the initiative: it must be answered, and another threat follows at {point}")},
    [QY_THEME_KEY_POINT] = {"key-point", BLOCKING,
                            N_("takes the point where {loser} could make an open three")},
    [QY_THEME_TWO_LINES] = {"two-lines", SHAPE, N_("builds {lines} lines at once")},
    [QY_THEME_CUTS_LINES] = {"two-lines", SHAPE, N_("cuts {lines} of {loser}'s lines at once")},
    [QY_THEME_ONE_LINE] = {"room", SHAPE, N_("adds to a line that still has room for five")},
    [QY_THEME_CUTS_A_LINE] = {"room", SHAPE,
                              N_("takes room from a line that {loser} could still make five in")},
    [QY_THEME_WRONG_SIDE] = {"wrong-side", BLOCKING, N_("blocks the three on the wrong side")},
    [QY_THEME_SPENT_FOUR] =
        {"spent-four", SPENDING,
         N_("spends a four for nothing: once it is blocked, the attack is over")},
    [QY_THEME_SPENT_THREE] =
        {"spent-three", SPENDING,
         N_("spends a three for nothing: once it is answered, the attack is over")},
    [QY_THEME_ASTRAY] = {"far-away", SHAPE,
                         N_("is too far from the other stones to take part in the fight")},
    [QY_THEME_NO_ROOM] = {"room", SHAPE,
                          N_("has little room: the rows of five that can still pass through it "
                             "number {now}, against {was} for the better move")},
    [QY_THEME_EDGE] = {"room", SHAPE,
                       N_("lies near the edge, where its lines soon run out of room")},
};

static const Motif *motif_of(const QyClaim *claim)
{
    return claim->kind == QY_CLAIM_THEME ? &THEMES[claim->theme] : &KINDS[claim->kind];
}

const char *qy_claim_motif(const QyClaim *claim)
{
    return motif_of(claim)->id;
}

static void add_word(GPtrArray *words, const char *word)
{
    if (word && !g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
        g_ptr_array_add(words, (gpointer)word);
}

char *qy_judgement_motifs(const QyJudgement *judgement)
{
    const QyClaim *const claims[] = {&judgement->claim, &judgement->aside, &judgement->point};
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    add_word(words, judgement->is_placed ? "opening-rule" : NULL);
    add_word(words, judgement->is_only_move ? "only-move" : NULL);
    for (int i = 0; i < (judgement->verdict >= QY_VERDICT_INACCURACY ? 3 : 2); i++) {
        add_word(words, qy_claim_motif(claims[i]));
        add_word(words, qy_pattern_id(claims[i]->pattern));
    }
    g_ptr_array_add(words, NULL);
    return g_strjoinv(",", (char **)words->pdata);
}

const char *qy_theme_text(QyTheme theme)
{
    return theme == QY_THEME_NONE ? NULL : _(THEMES[theme].text);
}

static Subject subject_of(QyGame game, const QyClaim *claim)
{
    return game == QY_GOMOKU && claim->kind == QY_CLAIM_FORCED_WIN ? FOURS
                                                                   : motif_of(claim)->subject;
}

const char *qy_claim_advice(QyGame game, const QyClaim *claim)
{
    const Subject subject = subject_of(game, claim);
    return subject == NONE ? NULL : _(ADVICE[subject]);
}

const char *qy_claim_lesson(QyGame game, const QyClaim *claim)
{
    return LESSONS[subject_of(game, claim)][game];
}
