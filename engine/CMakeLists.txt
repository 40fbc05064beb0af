find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(qiyuan-engine-lib STATIC ${sources})
set_target_properties(qiyuan-engine-lib PROPERTIES OUTPUT_NAME qiyuan-engine)
target_include_directories(qiyuan-engine-lib PUBLIC .)
target_compile_definitions(qiyuan-engine-lib PRIVATE QY_ENGINE_INTERNALS)
target_link_libraries(qiyuan-engine-lib PUBLIC Threads::Threads m)
qiyuan_check_types(qiyuan-engine-lib)

# An unoptimised engine is too slow to debug anything else with.
target_compile_options(qiyuan-engine-lib PRIVATE $<$<CONFIG:Debug>:-O2>)

# Files named *_data.c compile assets in with EMBED_ASSET.
file(GLOB assets CONFIGURE_DEPENDS ../assets/networks/* ../assets/book/*)
list(FILTER sources INCLUDE REGEX "_data\\.c$")
set_source_files_properties(${sources} PROPERTIES
    OBJECT_DEPENDS "${assets}" COMPILE_OPTIONS "-Wa,-I${PROJECT_SOURCE_DIR}/assets")
