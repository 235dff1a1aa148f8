cmake_minimum_required(VERSION 3.25)
project(diecast VERSION 0.1.0 DESCRIPTION "A 3D dice table for tabletop games" LANGUAGES C CXX)

option(DIECAST_TESTS "Build the tests" OFF)
option(DIECAST_BENCHMARKS "Build the benchmarks" OFF)
option(DIECAST_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay in: a wrong face is worse than a slow one.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/targets.cmake)
add_subdirectory(third_party)

# A folder is a target, and includes only folders above it.
add_subdirectory(engine/dice)
add_subdirectory(assets)
add_subdirectory(src/platform)
add_subdirectory(src/solids)
add_subdirectory(src/physics)
add_subdirectory(src/scene)
add_subdirectory(src/render)
add_subdirectory(src/audio)
add_subdirectory(src/store)
add_subdirectory(src/table)
add_subdirectory(src/host)
add_subdirectory(src/ui)
add_subdirectory(src/cli)

if(DIECAST_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
