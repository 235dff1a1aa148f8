# What the tests ask of the system: processes, sockets and permissions.
if(WIN32)
    add_library(system_testing STATIC windows/connection.cpp windows/process.cpp windows/read_only_folder.cpp)
    target_link_libraries(system_testing PRIVATE ws2_32)
    target_include_directories(system_testing PRIVATE ${PROJECT_SOURCE_DIR}/src)
else()
    add_library(system_testing STATIC linux/connection.cpp ../gui/harness/process.cpp linux/read_only_folder.cpp)
endif()
target_include_directories(system_testing PUBLIC ..)
target_compile_options(system_testing PRIVATE $<$<CONFIG:Release>:-Og>)
# The window's tests compile process.cpp themselves, and must be able to take the others without it.
set_target_properties(system_testing PROPERTIES UNITY_BUILD OFF)
