/* Hands out a node's moves, likeliest first, generating no more than is asked for. A move may
 * still leave its general attacked. */
#ifndef QIYUAN_XIANGQI_MOVE_PICKER_H
#define QIYUAN_XIANGQI_MOVE_PICKER_H

#include "xiangqi/state.h"

typedef enum {
    STAGE_TABLE_MOVE,
    STAGE_FIND_CAPTURES,
    STAGE_GOOD_CAPTURES,
    STAGE_KILLER,
    STAGE_FIND_QUIETS,
    STAGE_QUIETS,
    STAGE_BAD_CAPTURES
} Stage;

typedef struct {
    XqSearch *search;
    int ply;
    Stage stage;
    QyMove table_move, killer;
    bool captures_only; /* all of them, in one stage */
    bool skip_quiets;   /* may be set at any time */
    bool checks_only;   /* of the quiet moves; may be set before the first move */
    int next, count, bad_count, next_bad;
    int32_t ranked[MAX_REAL_MOVES]; /* score above, move below: one comparison orders both */
    QyMove bad[MAX_REAL_MOVES];
    QyMove quiets[MAX_REAL_MOVES]; /* ranked by their index here */
    int32_t policy_gaps[MAX_REAL_MOVES];
    int policy_gap; /* how far the move just given is rated below the best quiet one; else 0 */
} Picker;

void xq_picker_init(Picker *picker, XqSearch *search, int ply, QyMove table_move,
                    bool captures_only);

/* QY_MOVE_NONE after the last. */
QyMove xq_picker_next(Picker *picker);

#endif
