diecast_library(render PUBLIC diecast::scene PRIVATE diecast::assets fmt::fmt third_party::epoxy)
