# The tests at the top of this folder hold for every system.
diecast_tests(platform diecast::platform diecast::text third_party::pango)
get_target_property(sources test_platform SOURCES)
list(REMOVE_ITEM sources probe.cpp)
set_target_properties(test_platform PROPERTIES SOURCES "${sources}")
add_executable(platform_probe probe.cpp)
set(probes platform_probe)

if(WIN32)
    target_link_libraries(test_platform PRIVATE glfw winspool)
    add_dependencies(test_platform diecast_launcher)
    # Windows's headers are read in another way there.
    diecast_compile_alone(windows/desktop_test.cpp)
else()
    target_link_libraries(test_platform PRIVATE third_party::gio)
    target_sources(test_platform PRIVATE ../gui/harness/private_desktop.cpp ../gui/harness/stand_in.cpp)
    # GSettings reads its environment once in a process, so each test of it needs a process of its own.
    add_executable(motion_probe ../support/motion_probe.cpp)
    list(APPEND probes motion_probe)
    set_source_files_properties(linux/motion_setting_test.cpp PROPERTIES
        COMPILE_DEFINITIONS MOTION_PROBE="$<TARGET_FILE:motion_probe>")
endif()

foreach(probe IN LISTS probes)
    target_link_libraries(${probe} PRIVATE diecast::platform)
    target_compile_options(${probe} PRIVATE -Og)
    add_dependencies(test_platform ${probe})
endforeach()
