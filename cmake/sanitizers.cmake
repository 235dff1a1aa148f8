# Builds under sanitizers; see scripts/build-sanitized.
set(DIECAST_SANITIZE "" CACHE STRING "What -fsanitize is given: address,undefined or thread")
option(DIECAST_FUZZERS "Build the libFuzzer programs; needs clang" OFF)

if(DIECAST_SANITIZE)
    add_compile_options(-g1 -fsanitize=${DIECAST_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${DIECAST_SANITIZE})
endif()

# Instrumented code is slow to optimise, so only the folders that do the heavy work are.
function(diecast_instrument target folder)
    if(DIECAST_SANITIZE AND folder MATCHES "^(dice|text|notes|characters|solids|physics|scene|themes)$")
        target_compile_options(${target} PRIVATE -O1)
    endif()
    if(DIECAST_FUZZERS AND folder MATCHES "^(dice|text|notes|characters|scene|themes|packs|typeset|store|verify|notebook|server)$")
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
endfunction()
