# What "cmake --install" puts in a prefix. The programs find their catalogues at ../share/locale.
set(packaging "${CMAKE_CURRENT_LIST_DIR}")
set(application_id io.github.qiyuan.Qiyuan)

install(TARGETS qiyuan-engine DESTINATION bin)
install(PROGRAMS "$<TARGET_FILE:qiyuan-engine>" DESTINATION bin
        RENAME pbrain-qiyuan${CMAKE_EXECUTABLE_SUFFIX})
if(QIYUAN_ENGINE_ONLY)
    return()
endif()
install(TARGETS qiyuan qiyuan-cli DESTINATION bin)
install(DIRECTORY docs DESTINATION share/doc/qiyuan OPTIONAL)
install(FILES LICENSE DESTINATION share/doc/qiyuan)
file(GLOB readmes README*.md)
install(FILES ${readmes} DESTINATION share/doc/qiyuan)

if(WIN32)
    include("${packaging}/windows/programs.cmake")
    return()
endif()

install(FILES assets/icons/${application_id}.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES assets/icons/${application_id}-symbolic.svg
        DESTINATION share/icons/hicolor/symbolic/apps)
install(FILES "${packaging}/linux/${application_id}.xml" DESTINATION share/mime/packages)
install(FILES "${packaging}/linux/${application_id}.metainfo.xml" DESTINATION share/metainfo)
foreach(page qiyuan qiyuan-cli qiyuan-engine pbrain-qiyuan)
    install(FILES "${packaging}/linux/${page}.6" DESTINATION share/man/man6)
endforeach()
install(CODE "set(launcher \"${packaging}/linux/${application_id}.desktop\")")
install(SCRIPT "${packaging}/linux/register.cmake")
