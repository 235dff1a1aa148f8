# The headers that most sources include, parsed once for the whole program. Only GCC can share such a header among
# targets that are optimised differently. A build without unity batches has none, and so shows a missing #include.
if(CMAKE_DISABLE_PRECOMPILE_HEADERS OR NOT DIECAST_APP OR NOT DIECAST_UNITY
        OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
endif()

# The header can be used only under the macros that it was compiled with, and the first two flags change those.
add_library(diecast_precompiled_flags INTERFACE)
target_link_libraries(diecast_precompiled_flags INTERFACE fmt::fmt glm::glm nlohmann_json::nlohmann_json)
target_compile_options(diecast_precompiled_flags INTERFACE -pthread -Wpedantic -fpch-preprocess)
# Since GCC 13, -O2 sets these options, and the header is refused where they differ. They do nothing at the lower levels.
if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13 AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(diecast_precompiled_flags INTERFACE -munroll-only-small-loops -mvzeroupper)
endif()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(diecast_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
diecast_compile_alone(${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(diecast_precompiled PRIVATE diecast_precompiled_flags)
target_precompile_headers(diecast_precompiled PRIVATE
    <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <condition_variable> <deque> <filesystem> <functional>
    <map> <memory> <mutex> <numeric> <optional> <ranges> <set> <span> <sstream> <string> <thread> <variant> <vector>
    <fmt/format.h> <fmt/ranges.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp>)
