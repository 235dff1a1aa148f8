diecast_tests(cli diecast::scene diecast::store nlohmann_json::nlohmann_json)
add_dependencies(test_cli diecast)
target_compile_definitions(test_cli PRIVATE DIECAST_PROGRAM="$<TARGET_FILE:diecast>" DIECAST_DOCS="${PROJECT_SOURCE_DIR}/docs")
target_compile_definitions(test_cli PRIVATE DIECAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
