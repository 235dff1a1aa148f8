# Strict warnings, for the product's own source.
function(diecast_warnings target)
    if(MSVC)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        # Settings structs have working defaults, and callers name only what differs.
        -Wno-missing-field-initializers
        # GCC 12 reports overlaps that cannot happen inside std::string (GCC bug 105329).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
        # In a unity batch, GCC takes each source for a header, where a type in an unnamed namespace would be a fault.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
        # Clang blames the caller for what GCC 12's std::stable_sort uses within.
        $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
        $<$<BOOL:${DIECAST_WERROR}>:-Werror>)
endfunction()

# Has a target share the one precompiled header of the program's build.
function(diecast_use_precompiled_header target)
    if(TARGET diecast_precompiled)
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:diecast_precompiled_flags>)
        target_precompile_headers(${target} REUSE_FROM diecast_precompiled)
    endif()
endfunction()

# Makes the calling folder the library diecast_<name>. The other arguments go to target_link_libraries.
function(diecast_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
    add_library(diecast_${name} STATIC ${sources})
    add_library(diecast::${name} ALIAS diecast_${name})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)
    target_include_directories(diecast_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
    target_link_libraries(diecast_${name} ${ARGN})
    diecast_warnings(diecast_${name})
    diecast_instrument(diecast_${name} ${name})
    diecast_use_precompiled_header(diecast_${name})
    # The other folders spend their time in libraries or waiting, and compile a third faster with less optimisation.
    if(PROJECT_IS_TOP_LEVEL AND NOT MSVC AND NOT name MATCHES "^(dice|text|notes|solids|physics|scene|engraving|render)$")
        target_compile_options(diecast_${name} PRIVATE $<$<CONFIG:Release>:-O1>
            # At that level GCC takes an empty std::optional for an uninitialised value (GCC bug 80635).
            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# The same for a folder of the engine, of which other projects see only include/.
function(diecast_engine_library name)
    diecast_library(${name} ${ARGN})
    if(NOT DIECAST_APP)
        set_property(TARGET diecast_${name} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
    endif()
    target_include_directories(diecast_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    target_compile_features(diecast_${name} PUBLIC cxx_std_20)
    set_target_properties(diecast_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

# Makes the calling folder the test program test_<name>, linked to the other arguments. Its folders linux/ and windows/
# are built only for that system.
function(diecast_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.hpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "^linux/")
    else()
        list(FILTER sources EXCLUDE REGEX "^windows/")
    endif()
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE diecast_test_main ${ARGN})
    diecast_use_precompiled_header(test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# Keeps sources out of the unity batches: those that are slow to compile, which an edit to a neighbour should not
# have to wait for; those whose headers define macros with common names, as Xlib's do; and those that the linter
# must treat apart, such as generated ones.
function(diecast_compile_alone)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
