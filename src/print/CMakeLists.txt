diecast_library(print
    PUBLIC diecast::characters
    PRIVATE diecast::platform diecast::store diecast::text fmt::fmt third_party::pango)
