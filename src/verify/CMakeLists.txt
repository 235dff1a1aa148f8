diecast_library(verify PUBLIC diecast::dice PRIVATE diecast::text fmt::fmt nlohmann_json::nlohmann_json third_party::sodium)
