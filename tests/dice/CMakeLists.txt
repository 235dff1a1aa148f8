diecast_tests(dice diecast::dice nlohmann_json::nlohmann_json)
target_compile_definitions(test_dice PRIVATE DIECAST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
