#include "xiangqi/material.h"

enum {
    FIRST_LOW_RANK = 7, /* the top of the enemy's palace */
    DRAW_KNEE = 64,     /* a smaller lead is not scaled, so that it is still worth keeping */
    DRAW_DIVISOR = 5,
    DRAWISH_DIVISOR = 2,
    WIN_BONUS_AT_ZERO = 40,
    WIN_BONUS_LIMIT = 200
};

static Army soldier_at(QySide side, int cell)
{
    const int rank = side == QY_FIRST ? rank_of(cell) : RANKS - 1 - rank_of(cell);
    return rank < FIRST_LOW_RANK ? ARMY_HIGH_SOLDIER
           : rank < RANKS - 1    ? ARMY_LOW_SOLDIER
                                 : ARMY_BOTTOM_SOLDIER;
}

Army xq_army_of(const XqBoard *board, QySide side)
{
    const uint8_t *counts = board->counts + side_bit(side);
    Army army = (Army)(counts[QY_CHARIOT] * ARMY_CHARIOT + counts[QY_HORSE] * ARMY_HORSE +
                       counts[QY_CANNON] * ARMY_CANNON + counts[QY_ADVISOR] * ARMY_ADVISOR +
                       counts[QY_ELEPHANT] * ARMY_ELEPHANT);
    for (uint32_t slots = living(board, side, QY_SOLDIER); slots;)
        army += soldier_at(side, board->cell_of[side][take_lowest_bit(&slots)]);
    return army;
}

static const MaterialEntry *probe(MaterialTable *table, Army first, Army second)
{
    MaterialEntry *entry =
        &table->entries[scramble((uint64_t)first << 32 | second) % MATERIAL_ENTRIES];
    if (entry->armies[QY_FIRST] != first || entry->armies[QY_SECOND] != second)
        *entry = (MaterialEntry){{first, second},
                                 {xq_verdict(first, second), xq_verdict(second, first)}};
    return entry;
}

/* It grows with the winner's score: a network that sees no lead may have seen an exception. */
static Score win_bonus(Score score)
{
    return clamp_int(WIN_BONUS_AT_ZERO + score, 0, WIN_BONUS_LIMIT);
}

static Score scaled(Score score, int divisor)
{
    const Score kept = clamp_int(score, -DRAW_KNEE, DRAW_KNEE);
    return kept + (score - kept) / divisor;
}

Verdicts xq_verdicts(MaterialTable *table, const XqBoard *board)
{
    if (min_int(major_pieces(board, QY_FIRST), major_pieces(board, QY_SECOND)) > THEORY_MAJORS)
        return (Verdicts){VERDICT_UNKNOWN, VERDICT_UNKNOWN};
    const MaterialEntry *entry =
        probe(table, xq_army_of(board, QY_FIRST), xq_army_of(board, QY_SECOND));
    return (Verdicts){entry->verdicts[board->side], entry->verdicts[qy_other_side(board->side)]};
}

Score xq_score_by_verdicts(Verdicts verdicts, Score score)
{
    if (verdicts.own == VERDICT_WIN)
        return score + win_bonus(score);
    if (verdicts.other == VERDICT_WIN)
        return score - win_bonus(-score);
    const Verdict leaders = score > 0 ? verdicts.own : verdicts.other;
    return leaders == VERDICT_DRAW      ? scaled(score, DRAW_DIVISOR)
           : leaders == VERDICT_DRAWISH ? scaled(score, DRAWISH_DIVISOR)
                                        : score;
}

Score xq_material_adjusted(MaterialTable *table, const XqBoard *board, Score score)
{
    return xq_score_by_verdicts(xq_verdicts(table, board), score);
}
