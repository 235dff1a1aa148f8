diecast_library(host PUBLIC diecast::store diecast::table diecast::verify PRIVATE fmt::fmt)
