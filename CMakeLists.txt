cmake_minimum_required(VERSION 3.20)
project(qiyuan VERSION 0.2.0 LANGUAGES C)

option(QIYUAN_ENGINE_ONLY "Build only what needs nothing but C and threads" OFF)
option(QIYUAN_TESTS "Build the tests, benchmarks and training tools" OFF)
option(QIYUAN_STRICT "Treat warnings in the source as errors" OFF)
set(QIYUAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
include(GNUInstallDirs)

add_compile_definitions(QY_VERSION="${PROJECT_VERSION}")
if(QIYUAN_SANITIZE)
    add_compile_options(-fsanitize=${QIYUAN_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${QIYUAN_SANITIZE})
endif()

# The type check, for every target but the tests.
function(qiyuan_check_types target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wformat=2
                           -Wstrict-prototypes -Wmissing-prototypes
                           $<$<BOOL:${QIYUAN_STRICT}>:-Werror>)
endfunction()

add_subdirectory(engine)
add_subdirectory(src)
if(NOT QIYUAN_ENGINE_ONLY)
    add_subdirectory(ui)
endif()
include(tools/packaging/install.cmake)
if(QIYUAN_TESTS)
    enable_testing()
    add_subdirectory(tools)
    add_subdirectory(tests)
endif()
