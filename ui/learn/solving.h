/* One puzzle being solved in an exercise view. */
#ifndef QIYUAN_LEARN_SOLVING_H
#define QIYUAN_LEARN_SOLVING_H

#include "coach/query.h"
#include "learn/exercise_view.h"

typedef struct {
    /* Once for each start: at the first slip or help, or else when it is solved. May be NULL. */
    void (*judged)(gpointer owner, bool solved);

    /* The card has spoken, and waits for its buttons. */
    void (*finished)(gpointer owner);

    const char *skip_action; /* NULL if it cannot be skipped */
} QySolvingHooks;

typedef struct {
    QyExerciseView *view;
    const QySolvingHooks *hooks;
    gpointer owner;
    GSimpleActionGroup *actions;

    QyPuzzle *puzzle; /* NULL between puzzles */
    char *heading, *introduction;
    QyPosition *position; /* with the solver to move */
    QyProof rest;
    QyAnswer answer; /* to the move on the board */
    QyLine showing;  /* the moves that are still to be shown */
    int hints;       /* given for this move */
    bool aided, judged;
    bool was_shown; /* the solution was, since the board was last set up */
    GCancellable *checking;
    guint timer;
} QySolving;

/* Gives the view the actions "solving.hint", "solution", "retry" and "again", and takes its moves
 * while there is a puzzle. It stops when the view leaves the window. */
void qy_solving_attach(QySolving *solving, QyExerciseView *view, const QySolvingHooks *hooks,
                       gpointer owner);

/* Takes the puzzle over. Without a heading or an introduction, it has words of its own. */
void qy_solving_start(QySolving *solving, QyPuzzle *puzzle, const char *heading,
                      const char *introduction);
void qy_solving_stop(QySolving *solving);

#endif
