diecast_library(scene
    PUBLIC diecast::dice diecast::physics
    PRIVATE diecast::assets diecast::text fmt::fmt nlohmann_json::nlohmann_json third_party::freetype third_party::pango third_party::stb)
