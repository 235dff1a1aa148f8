diecast_library(verify PUBLIC diecast::dice PRIVATE fmt::fmt nlohmann_json::nlohmann_json third_party::sodium)
