/* Prints assets/puzzles/endings.txt: for each drill, scattered positions in which the search sees a
 * mate that is not too near, or which it holds against itself. */
#include <stdio.h>
#include <string.h>

#include "course/drill.h"
#include "course/puzzle.h"

enum { STARTS = 8, TRIES = 200, NODES = 200000, PLAY_OUT_NODES = 25000, FILES = 9, RANKS = 10 };
enum { SHORTEST_WIN = 3, SHORTEST_WIN_AGAINST_PIECES = 7, LONGEST_WIN = 41 };

static QyPiece piece_of(char letter)
{
    static const char letters[] = " kabnrcp";
    return (QyPiece){(QyKind)(strchr(letters, g_ascii_tolower(letter)) - letters),
                     g_ascii_isupper(letter) ? QY_FIRST : QY_SECOND};
}

/* Soldiers stay high, where the textbook's verdicts hold. */
static bool suits(const QyPosition *position, QyPiece piece, QyPoint point)
{
    const int advance = piece.side == QY_FIRST ? point.y : RANKS - 1 - point.y;
    const bool in_palace = advance <= 2 && ABS(point.x - FILES / 2) <= 1;
    if (qy_position_piece(position, point).kind != QY_EMPTY)
        return false;
    switch (piece.kind) {
    case QY_GENERAL:
        return in_palace;
    case QY_ADVISOR:
        return in_palace && (point.x + advance) % 2 == 1;
    case QY_ELEPHANT:
        return advance <= 4 && advance % 2 == 0 && (point.x + advance) % 4 == 2;
    case QY_SOLDIER:
        return advance == 5 || advance == 6;
    default:
        return advance <= 6;
    }
}

static QyPosition *scatter(const QyDrill *drill, GRand *random)
{
    QyPosition *position = qy_position_new_xiangqi();
    qy_position_clear(position);
    g_autofree char *letters = g_strconcat("Kk", drill->pieces, NULL);
    for (const char *letter = letters; *letter != '\0';) {
        const int place = g_rand_int_range(random, 0, FILES * RANKS);
        const QyPoint point = {place % FILES, place / FILES};
        if (suits(position, piece_of(*letter), point))
            qy_position_put(position, point, piece_of(*letter++));
    }
    return position;
}

static bool is_held(const QyDrill *drill, const QyAnalyst *deep, const QyPosition *start)
{
    const QyAnalyst quick = {deep->searcher, PLAY_OUT_NODES, NULL};
    g_autoptr(QyPosition) position = qy_position_copy(start);
    for (;;) {
        const QyLine best =
            qy_analyst_assess(qy_position_plies(position) < 2 ? deep : &quick, position, NULL);
        const QyDrillState state = qy_drill_state(drill, position, best.score);
        if (state != QY_DRILL_GOES_ON)
            return state == QY_DRILL_PASSED &&
                   qy_material_lead(position, QY_FIRST) == qy_material_lead(start, QY_FIRST);
        qy_position_play(position, best.moves[0]);
    }
}

static bool is_fair(const QyDrill *drill, const QyAnalyst *deep, const QyPosition *position)
{
    if (qy_position_problem(position).kind != QY_PROBLEM_NONE || qy_position_is_over(position) ||
        qy_xiangqi_in_check(position) ||
        qy_settled_lead(position, QY_FIRST, NULL) != qy_material_lead(position, QY_FIRST))
        return false;
    if (!drill->to_win)
        return is_held(drill, deep, position);
    const int plies = QY_SCORE_MATE - qy_analyst_assess(deep, position, NULL).score;
    return plies >= (strlen(drill->pieces) > 1 ? SHORTEST_WIN_AGAINST_PIECES : SHORTEST_WIN) &&
           plies <= LONGEST_WIN;
}

int main(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(QyAnalyst) deep;
    qy_analyst_init(&deep, NODES, NULL);
    int count;
    const QyDrill *drills = qy_drills(QY_XIANGQI, &count);
    puts("# Starting positions of the ending drills, from find-endings: DRILL|POSITION.");
    for (const QyDrill *drill = drills; drill < drills + count; drill++)
        for (int found = 0, tries = 0; found < STARTS && tries < TRIES; tries++) {
            g_autoptr(QyPosition) position = scatter(drill, random);
            if (!is_fair(drill, &deep, position))
                continue;
            g_autofree char *diagram = qy_position_to_diagram(position);
            printf("%s|%s\n", drill->id, diagram);
            (void)fflush(stdout);
            found++;
        }
    return 0;
}
