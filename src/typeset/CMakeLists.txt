diecast_library(typeset PUBLIC diecast::scene PRIVATE diecast::platform diecast::text third_party::pango third_party::stb)
