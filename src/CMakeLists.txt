file(GLOB sources CONFIGURE_DEPENDS protocol/*.c)
add_executable(qiyuan-engine cli/engine_main.c ${sources})
target_include_directories(qiyuan-engine PRIVATE .)
target_link_libraries(qiyuan-engine PRIVATE qiyuan-engine-lib)
target_link_options(qiyuan-engine PRIVATE $<$<BOOL:${WIN32}>:-static>)
qiyuan_check_types(qiyuan-engine)
add_custom_command(TARGET qiyuan-engine POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:qiyuan-engine>
            "${PROJECT_BINARY_DIR}/pbrain-qiyuan${CMAKE_EXECUTABLE_SUFFIX}")

if(QIYUAN_ENGINE_ONLY)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(GIO REQUIRED IMPORTED_TARGET GLOBAL gio-2.0>=2.74)
pkg_check_modules(ENCA REQUIRED IMPORTED_TARGET GLOBAL enca)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.36)

# Everything about playing that needs no window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(cli|protocol)/[^/]*$")
add_library(qiyuan-play STATIC ${sources})
target_include_directories(qiyuan-play PUBLIC .)
target_compile_definitions(qiyuan-play PUBLIC GETTEXT_PACKAGE="qiyuan" G_LOG_DOMAIN="qiyuan"
    GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74 GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74)
target_link_libraries(qiyuan-play PUBLIC qiyuan-engine-lib PkgConfig::GIO PkgConfig::ENCA
                      PkgConfig::SQLITE m $<$<BOOL:${WIN32}>:intl ws2_32 iphlpapi>)
qiyuan_check_types(qiyuan-play)

# Reading GIO's headers takes half the time that a file needs.
if(NOT WIN32)
    target_precompile_headers(qiyuan-play PRIVATE <gio/gio.h>)
endif()

# Compiles files of assets/FOLDER into the library, behind qy_FOLDER_get_resource().
find_program(GLIB_COMPILE_RESOURCES glib-compile-resources REQUIRED)
function(qiyuan_add_assets folder)
    set(place "${PROJECT_SOURCE_DIR}/assets/${folder}")
    list(JOIN ARGN "</file><file>" files)
    list(TRANSFORM ARGN PREPEND "${place}/" OUTPUT_VARIABLE paths)
    file(CONFIGURE OUTPUT ${folder}.xml CONTENT
         "<gresources><gresource prefix=\"/${folder}\"><file>${files}</file></gresource></gresources>\n")
    add_custom_command(OUTPUT ${folder}.c VERBATIM
        COMMAND "${GLIB_COMPILE_RESOURCES}" --generate-source --c-name qy_${folder}
                --sourcedir "${place}" --target ${folder}.c ${folder}.xml
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${folder}.xml" ${paths})
    set_source_files_properties(${folder}.c PROPERTIES COMPILE_OPTIONS -w)
    target_sources(qiyuan-play PRIVATE ${folder}.c)
endfunction()

qiyuan_add_assets(book xiangqi.txt)
qiyuan_add_assets(openings ecco.txt names.tsv)
qiyuan_add_assets(puzzles xiangqi.txt gomoku.txt endings.txt)

# A folder may add resources of its own to the library.
file(GLOB additions CONFIGURE_DEPENDS */*.cmake)
foreach(addition IN LISTS additions)
    include("${addition}")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER sources EXCLUDE REGEX "engine_main\\.c$")
add_executable(qiyuan-cli ${sources})
target_link_libraries(qiyuan-cli PRIVATE qiyuan-play)
qiyuan_check_types(qiyuan-cli)
