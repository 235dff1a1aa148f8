# One Catch2 main serves every test program. Tests compile much faster with little optimisation.
add_library(diecast_test_main INTERFACE)
target_link_libraries(diecast_test_main INTERFACE Catch2::Catch2WithMain system_testing third_party::compat)
target_include_directories(diecast_test_main INTERFACE .)
target_compile_options(diecast_test_main INTERFACE $<$<CONFIG:Release>:-Og>)

# Each folder here mirrors one of the product's.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
    # Windows looks for a program beside the one that starts it, and the tests are copied into the package's folder.
    set(diecast_program diecast.exe)
    list(FILTER lists INCLUDE REGEX "/(dice|text|notes|characters|character_rules|store|server|cli|fixtures|platform|audio|support)/[^/]+$")
else()
    set(diecast_program $<TARGET_FILE:diecast>)
endif()
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
