diecast_tests(gui)
add_dependencies(test_gui diecast)
target_compile_definitions(test_gui PRIVATE DIECAST_PROGRAM="$<TARGET_FILE:diecast>")
