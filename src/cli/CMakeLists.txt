diecast_library(cli PUBLIC diecast::dice PRIVATE diecast::audio diecast::base diecast::server diecast::notes diecast::packs diecast::platform diecast::print
    diecast::render diecast::themes diecast::store diecast::typeset diecast::ui CLI11::CLI11 fmt::fmt)
target_compile_definitions(diecast_cli PRIVATE DIECAST_VERSION="${PROJECT_VERSION}")
diecast_compile_alone(command_line.cpp)

add_executable(diecast WIN32 ../main.cpp)
target_link_libraries(diecast PRIVATE diecast::cli diecast::platform)
set_target_properties(diecast PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
diecast_warnings(diecast)
if(WIN32)
    add_dependencies(diecast diecast_launcher)
endif()
