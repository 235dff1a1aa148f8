diecast_library(game
    PUBLIC diecast::packs diecast::store diecast::table diecast::themes diecast::verify
    PRIVATE diecast::platform diecast::typeset fmt::fmt third_party::glib)
