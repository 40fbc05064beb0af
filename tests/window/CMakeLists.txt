# The harness drives an X server. On Windows only the suites that do without it can be built.
if(WIN32)
    add_library(window-helpers INTERFACE)
    target_link_libraries(window-helpers INTERFACE qiyuan-ui)
    return()
endif()

qiyuan_add_suites(qiyuan-ui)
add_dependencies(window-helpers qiyuan qiyuan-catalogues)
qiyuan_add_test(translations "${PROJECT_SOURCE_DIR}/tools/translations")
qiyuan_add_test(translations-tool python3 "${CMAKE_CURRENT_SOURCE_DIR}/translations_tool.py")
