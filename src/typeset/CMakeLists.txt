diecast_library(typeset PUBLIC diecast::scene PRIVATE diecast::platform third_party::pango third_party::stb)
