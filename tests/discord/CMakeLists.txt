diecast_tests(discord diecast::discord nlohmann_json::nlohmann_json Threads::Threads)
