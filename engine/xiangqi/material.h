/* What the material alone says of an ending, as scale factors and bonuses for the evaluation. A
 * network learnt from quick games counts a chariot against the full guard as a large lead, and a
 * win of forty exact moves as a small one. */
#ifndef QIYUAN_XIANGQI_MATERIAL_H
#define QIYUAN_XIANGQI_MATERIAL_H

#include "core/transposition_table.h"
#include "xiangqi/board.h"
#include "xiangqi/endgame_theory.h"

enum { MATERIAL_ENTRIES = 1024 };

typedef struct {
    Army armies[2];
    Verdict verdicts[2]; /* on each side's attempt to win */
} MaterialEntry;

/* The material hash table, one for each thread. All zeros is empty. */
typedef struct {
    MaterialEntry entries[MATERIAL_ENTRIES];
} MaterialTable;

/* On the mover's attempt to win, and on the other side's. */
typedef struct {
    Verdict own, other;
} Verdicts;

Army xq_army_of(const XqBoard *board, QySide side);
Verdicts xq_verdicts(MaterialTable *table, const XqBoard *board);

/* The mover's score, shrunk in a drawn ending and raised in a won one. Scores keep their order
 * within an ending, so the search still presses, and finds the exceptions when they win a piece. */
Score xq_score_by_verdicts(Verdicts verdicts, Score score);
Score xq_material_adjusted(MaterialTable *table, const XqBoard *board, Score score);

#endif
