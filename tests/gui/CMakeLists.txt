diecast_tests(gui diecast::platform diecast::store third_party::gio third_party::x11)
add_dependencies(test_gui diecast)
target_compile_definitions(test_gui PRIVATE DIECAST_PROGRAM="$<TARGET_FILE:diecast>"
    DIECAST_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
target_sources(test_gui PRIVATE ../discord/stand_in.cpp)
target_link_libraries(test_gui PRIVATE diecast::verify nlohmann_json::nlohmann_json)
diecast_compile_alone(harness/x_server.cpp harness/picture.cpp)
set_tests_properties(gui PROPERTIES TIMEOUT 1500)
