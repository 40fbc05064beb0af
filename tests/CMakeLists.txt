find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)

# Tests spend their time in the code that they test, and compile a third faster so.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(test-support STATIC support/support.c)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC PkgConfig::CHECK)
if(NOT QIYUAN_ENGINE_ONLY)
    target_sources(test-support PRIVATE support/scratch.c $<$<NOT:$<BOOL:${WIN32}>>:support/namespace.c>)
    target_link_libraries(test-support PUBLIC PkgConfig::GIO)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # where Wine shows this machine's files
endif()

# qiyuan_add_test(NAME COMMAND...): tells the test where things are; exit status 77 is a skip.
function(qiyuan_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300 ENVIRONMENT
        "QY_SOURCE_DIR=${drive}${PROJECT_SOURCE_DIR};QY_BUILD_DIR=${drive}${PROJECT_BINARY_DIR};G_DEBUG=fatal-criticals")
    # The long ones start first, so that none is left running alone at the end.
    if(name MATCHES "storm|ui-play-")
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()
endfunction()

# qiyuan_add_suites(LIBRARY...): each test_NAME.c of this folder becomes a test named for its path,
# such as src-match-NAME, and is built with the folder's other C files.
function(qiyuan_add_suites)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE / - folder "${folder}")
    file(GLOB suites CONFIGURE_DEPENDS test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*\\.c$")
    set(libraries ${ARGN} test-support)
    if(helpers)
        add_library(${folder}-helpers STATIC ${helpers})
        target_link_libraries(${folder}-helpers PUBLIC ${libraries})
        set(libraries ${folder}-helpers)
    endif()
    foreach(suite IN LISTS suites)
        string(REGEX REPLACE ".*/test_(.*)\\.c" "${folder}-\\1" name "${suite}")
        add_executable(${name} "${suite}")
        target_link_libraries(${name} PRIVATE ${libraries})
        qiyuan_add_test(${name} ${name})
    endforeach()
endfunction()

if(QIYUAN_ENGINE_ONLY)
    set(patterns engine/*/ src/protocol/ tools/train/)
else()
    set(patterns */*/ tools/)
endif()
list(TRANSFORM patterns APPEND CMakeLists.txt)
file(GLOB lists CONFIGURE_DEPENDS ${patterns})
foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
