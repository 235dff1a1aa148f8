diecast_library(typeset PUBLIC diecast::scene PRIVATE third_party::pango third_party::rsvg third_party::stb)
