qiyuan_add_suites(qiyuan-play)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
qiyuan_add_test(records-commands "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/test_commands.py")
