# Each file in targets/ is a function of some bytes. test_fuzz replays the corpus through them all, and
# DIECAST_FUZZERS makes a libFuzzer program of each; see scripts/fuzz.
set(formula_needs diecast::dice)
set(notes_needs diecast::notebook diecast::game fmt::fmt)
set(character_needs diecast::characters)
set(rules_needs diecast::characters)
set(theme_needs diecast::themes third_party::stb)
set(pack_needs diecast::packs)
set(artwork_needs diecast::typeset)
set(presets_needs diecast::store)
set(log_needs diecast::verify)
set(show_needs diecast::server)

add_library(fuzz_support STATIC support.cpp)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_options(fuzz_support PUBLIC $<$<CONFIG:Release>:-Og>)
target_link_libraries(fuzz_support PUBLIC diecast::dice diecast::text PRIVATE nlohmann_json::nlohmann_json)

add_executable(test_fuzz replay_test.cpp)
target_link_libraries(test_fuzz PRIVATE diecast_test_main fuzz_support)
target_compile_definitions(test_fuzz PRIVATE DIECAST_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/corpus")
# Each target opens a different namespace, and their names clash.
set_target_properties(test_fuzz PROPERTIES UNITY_BUILD OFF)
add_test(NAME fuzz COMMAND test_fuzz)
set_tests_properties(fuzz PROPERTIES TIMEOUT 600)

foreach(name formula notes character rules theme pack artwork presets log show)
    target_sources(test_fuzz PRIVATE targets/${name}.cpp)
    target_link_libraries(test_fuzz PRIVATE ${${name}_needs})
    if(DIECAST_FUZZERS)
        add_executable(fuzz_${name} entry.cpp targets/${name}.cpp)
        target_compile_definitions(fuzz_${name} PRIVATE DIECAST_FUZZ_TARGET=${name})
        target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${${name}_needs})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()

if(NOT DIECAST_FUZZERS)
    # Any compiler can check the entry point.
    add_library(fuzz_entry OBJECT entry.cpp)
    target_compile_definitions(fuzz_entry PRIVATE DIECAST_FUZZ_TARGET=formula)
    target_link_libraries(fuzz_entry PRIVATE fuzz_support)
endif()
