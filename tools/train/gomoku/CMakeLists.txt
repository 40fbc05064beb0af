qiyuan_add_learner(gomoku-selfplay ../selfplay.c games.c boards.c)
qiyuan_add_tuner(gomoku "move_picker.c;root.c;search.c" trials.c games.c boards.c)
qiyuan_add_learner(gomoku-train train.c examples.c boards.c learn.c links.c traits.c weights.c)

# Left alone, GCC vectorises across the points of a board instead of along their channels.
target_compile_options(gomoku-train PRIVATE -ffinite-math-only
    $<$<C_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam -fno-loop-interchange -funroll-loops>)
