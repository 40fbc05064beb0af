# Makes the table of Chinese characters from Unicode's data.
find_path(QIYUAN_UNIHAN_DIR NAMES Unihan_Readings.txt Unihan_Readings.txt.bz2
          PATHS /usr/share/unicode /usr/share/unicode/ucd /usr/share/unicode-character-database
          DOC "The folder with Unihan_Readings.txt and Unihan_Variants.txt, plain or as .bz2"
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GLOB unihan "${QIYUAN_UNIHAN_DIR}/Unihan_Readings.txt*"
                 "${QIYUAN_UNIHAN_DIR}/Unihan_Variants.txt*")
add_custom_command(OUTPUT han_table.c VERBATIM
    COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/han_table.sh" han_table.c ${unihan}
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/han_table.sh" ${unihan})
set_source_files_properties(han_table.c PROPERTIES COMPILE_OPTIONS -w)
target_sources(qiyuan-play PRIVATE han_table.c)
