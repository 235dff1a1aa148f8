diecast_tests(gui diecast::platform diecast::store third_party::gio third_party::x11)
add_dependencies(test_gui diecast)
target_compile_definitions(test_gui PRIVATE DIECAST_PROGRAM="$<TARGET_FILE:diecast>")
