diecast_tests(limits diecast::store nlohmann_json::nlohmann_json)
add_dependencies(test_limits diecast)
target_compile_definitions(test_limits PRIVATE
    DIECAST_DOCS="${PROJECT_SOURCE_DIR}/docs" DIECAST_PROGRAM="$<TARGET_FILE:diecast>"
    DIECAST_SANITIZED=$<BOOL:$<LOWER_CASE:${DIECAST_SANITIZE}>>)
