diecast_library(packs
    PUBLIC diecast::dice diecast::scene
    PRIVATE diecast::assets diecast::base diecast::platform diecast::text diecast::themes diecast::typeset fmt::fmt)
