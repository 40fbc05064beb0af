add_compile_definitions(QY_ENGINE_INTERNALS)
qiyuan_add_suites(qiyuan-engine-lib)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND TARGET qiyuan-engine AND NOT CMAKE_CROSSCOMPILING)
    qiyuan_add_test(gomoku-protocol "${Python3_EXECUTABLE}" -B
                    "${CMAKE_CURRENT_SOURCE_DIR}/test_protocol.py")
endif()
