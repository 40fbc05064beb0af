# Merges assets/po/LANGUAGE/*.po into share/locale in the build folder, where i18n.c looks.
find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

set(catalogues "")
foreach(language zh_CN zh_TW)
    file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/po/${language}/*.po")
    set(merged "${PROJECT_BINARY_DIR}/${language}.po")
    set(folder "${PROJECT_BINARY_DIR}/share/locale/${language}/LC_MESSAGES")
    add_custom_command(OUTPUT "${folder}/qiyuan.mo" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${MSGCAT}" --use-first -o "${merged}" ${parts}
        COMMAND "${MSGFMT}" -o "${folder}/qiyuan.mo" "${merged}"
        DEPENDS ${parts})
    list(APPEND catalogues "${folder}/qiyuan.mo")
endforeach()
add_custom_target(qiyuan-catalogues ALL DEPENDS ${catalogues})
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/locale" DESTINATION share)
