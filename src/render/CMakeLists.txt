diecast_library(render PUBLIC diecast::scene PRIVATE diecast::assets diecast::engraving diecast::typeset fmt::fmt third_party::epoxy)
