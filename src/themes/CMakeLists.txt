diecast_library(themes
    PUBLIC diecast::scene
    PRIVATE diecast::assets diecast::base diecast::text diecast::typeset fmt::fmt nlohmann_json::nlohmann_json)
