diecast_library(engraving PUBLIC diecast::scene PRIVATE diecast::assets diecast::typeset fmt::fmt third_party::pango)
