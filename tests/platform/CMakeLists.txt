diecast_tests(platform diecast::platform third_party::gio)
target_sources(test_platform PRIVATE
    ../gui/harness/private_desktop.cpp ../gui/harness/process.cpp ../gui/harness/stand_in.cpp)

# GSettings reads its environment once in a process, so each test of it needs a process of its own.
add_executable(motion_probe ../support/motion_probe.cpp)
target_link_libraries(motion_probe PRIVATE diecast::platform)
target_compile_options(motion_probe PRIVATE -Og)
add_dependencies(test_platform motion_probe)
target_compile_definitions(test_platform PRIVATE MOTION_PROBE="$<TARGET_FILE:motion_probe>")
