# Runs while installing. The launcher names the program by its whole path, since a prefix such as
# ~/.local need not be on the desktop's PATH.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
get_filename_component(name "${launcher}" NAME)
file(READ "${launcher}" text)
if(NOT prefix STREQUAL "/usr")
    string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" program "${prefix}/bin/qiyuan")
    string(REPLACE "%" "%%" program "${program}")
    string(REPLACE "Exec=qiyuan" "Exec=\"${program}\"" text "${text}")
endif()
set(folder "$ENV{DESTDIR}${prefix}/share")
message(STATUS "Installing: ${folder}/applications/${name}")
file(WRITE "${folder}/applications/${name}" "${text}")
list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${prefix}/share/applications/${name}")

# A package's own triggers do this. Neither tool is required.
if("$ENV{DESTDIR}" STREQUAL "")
    execute_process(COMMAND update-mime-database "${folder}/mime" OUTPUT_QUIET ERROR_QUIET)
    execute_process(COMMAND update-desktop-database "${folder}/applications" ERROR_QUIET)
endif()
