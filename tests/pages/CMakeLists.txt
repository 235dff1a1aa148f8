diecast_tests(pages diecast::server nlohmann_json::nlohmann_json)

add_executable(seeded_throw ../support/seeded_throw.cpp)
target_link_libraries(seeded_throw PRIVATE diecast_test_main diecast::server nlohmann_json::nlohmann_json)

foreach(page overlay play games network playback styles foundry beyond20 roll20 twitch)
    add_test(NAME pages_${page} COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/${page}.test.js)
    set_tests_properties(pages_${page} PROPERTIES TIMEOUT 600
        ENVIRONMENT "DIECAST_PROGRAM=$<TARGET_FILE:diecast>;DIECAST_SEEDED_THROW=$<TARGET_FILE:seeded_throw>")
endforeach()
