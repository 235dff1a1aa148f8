diecast_library(characters PUBLIC diecast::dice PRIVATE diecast::text fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(diecast_characters PUBLIC include)
