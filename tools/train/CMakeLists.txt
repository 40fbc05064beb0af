# Self-play, training and the opening book. These run where they are built.
add_library(qiyuan-learn STATIC arguments.c shard.c playing.c optimiser.c)
target_include_directories(qiyuan-learn PUBLIC .)
target_compile_definitions(qiyuan-learn PUBLIC QY_ENGINE_INTERNALS)
target_link_libraries(qiyuan-learn PUBLIC qiyuan-engine-lib)
target_compile_options(qiyuan-learn PUBLIC -O3 -fno-math-errno -fno-trapping-math
    -fassociative-math -fno-signed-zeros $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:-march=native>)
qiyuan_check_types(qiyuan-learn)

function(qiyuan_add_learner name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE qiyuan-learn)
    qiyuan_check_types(${name})
endfunction()

# A tuner's own copy of the search, in which the settings vary, stands in for the library's.
function(qiyuan_add_tuner game searching)
    list(TRANSFORM searching PREPEND ${PROJECT_SOURCE_DIR}/engine/${game}/)
    set(shared ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    qiyuan_add_learner(${game}-tune ${shared}/tune.c ${shared}/trials.c ${searching} ${ARGN})
    target_compile_definitions(${game}-tune PRIVATE QY_TUNING="${game}/tuning.h")
endfunction()

qiyuan_add_tuner(xiangqi "move_picker.c;quiescence.c;root.c;search.c" xiangqi_trials.c
    xiangqi_games.c starts.c)
qiyuan_add_learner(xiangqi-selfplay selfplay.c xiangqi_games.c starts.c)
qiyuan_add_learner(xiangqi-sidelines sidelines.c replay.c)
qiyuan_add_learner(xiangqi-label-endings label_endings.c replay.c starts.c)
qiyuan_add_learner(xiangqi-train train.c samples.c model.c replay.c)
qiyuan_add_learner(xiangqi-train-policy train_policy.c choices.c policy_model.c replay.c)
add_subdirectory(gomoku)
add_subdirectory(chances)
qiyuan_add_learner(xiangqi-book book.c)
