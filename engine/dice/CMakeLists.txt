diecast_engine_library(dice PRIVATE third_party::sodium fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Only at this level does GCC vectorise the convolutions of the odds.
set_source_files_properties(odds/keep_drop.cpp odds/pmf.cpp
    PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)

file(GLOB packs CONFIGURE_DEPENDS packs/data/*.json)
add_custom_command(OUTPUT packs.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${packs}" -DOUTPUT=packs.cpp -DHEADER=dice/packs/embedded.hpp
        -DNAMESPACE=diecast::dice::embedded -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${packs} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
target_sources(diecast_dice PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/packs.cpp)
diecast_compile_alone(${CMAKE_CURRENT_BINARY_DIR}/packs.cpp)
