diecast_tests(net diecast::net diecast::platform)
target_sources(test_net PRIVATE ../gui/harness/process.cpp)
add_dependencies(test_net diecast)
target_compile_definitions(test_net PRIVATE DIECAST_PROGRAM="$<TARGET_FILE:diecast>")
