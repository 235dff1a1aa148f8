# What every target of the program's build for Windows has. A definition that only some had would cost those the
# precompiled header.
if(NOT MINGW OR NOT DIECAST_APP)
    return()
endif()

add_compile_definitions(NOMINMAX UNICODE _WIN32_WINNT=0x0A00)
# A unity batch has more sections than an ordinary object file can hold.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Each thread gets the 8 MiB of stack that it has on Linux, for which the limits on nesting were chosen.
add_link_options(LINKER:--stack,8388608)
# The compiler's own libraries go into each program, so that no DLL of theirs need be shipped.
add_link_options(-static)

if(CMAKE_CROSSCOMPILING)
    # MinGW's own linker takes over a minute for each program. GCC looks for "ld" in the folder after -B.
    find_program(DIECAST_LLD NAMES ld.lld-22 ld.lld REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/linker)
    file(CREATE_LINK ${DIECAST_LLD} ${PROJECT_BINARY_DIR}/linker/ld SYMBOLIC)
    add_link_options(-B${PROJECT_BINARY_DIR}/linker/ -fno-use-linker-plugin)
endif()
