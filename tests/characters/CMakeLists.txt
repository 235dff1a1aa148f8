diecast_tests(characters diecast::characters nlohmann_json::nlohmann_json)
