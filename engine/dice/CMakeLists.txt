diecast_library(dice PRIVATE third_party::sodium fmt::fmt nlohmann_json::nlohmann_json)
target_include_directories(diecast_dice PUBLIC include)
