diecast_library(base
    PUBLIC diecast::dice nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE diecast::text fmt::fmt third_party::sodium)
