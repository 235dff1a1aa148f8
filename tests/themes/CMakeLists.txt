diecast_tests(themes diecast::assets diecast::themes nlohmann_json::nlohmann_json)
