pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET GLOBAL SDL2_mixer>=2.6)
if(WIN32)
    # SDL's own flags would bring a second entry point.
    list(FILTER MIXER_LDFLAGS EXCLUDE REGEX "SDL2main|mingw32|mwindows")
    target_include_directories(qiyuan-ui SYSTEM PRIVATE ${MIXER_INCLUDE_DIRS})
    target_link_libraries(qiyuan-ui PRIVATE ${MIXER_LDFLAGS} ole32)
else()
    target_link_libraries(qiyuan-ui PRIVATE PkgConfig::MIXER ${CMAKE_DL_LIBS})
endif()
