if(NOT CMAKE_CROSSCOMPILING)
    set(learn "${PROJECT_SOURCE_DIR}/tools/train")
    add_library(xiangqi-model STATIC "${learn}/model.c" "${learn}/samples.c" "${learn}/starts.c"
                "${learn}/trials.c" "${learn}/replay.c" "${learn}/choices.c"
                "${learn}/policy_model.c")
    set_source_files_properties("${learn}/trials.c" test_trials.c PROPERTIES
                                COMPILE_DEFINITIONS QY_TUNING="xiangqi/tuning.h")
    target_link_libraries(xiangqi-model PUBLIC qiyuan-learn)
    qiyuan_add_suites(xiangqi-model)

    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    qiyuan_add_test(tools-train-programs "${Python3_EXECUTABLE}" -B
                    "${CMAKE_CURRENT_SOURCE_DIR}/test_programs.py")
endif()
