diecast_library(host PUBLIC diecast::notes diecast::store diecast::table diecast::verify PRIVATE fmt::fmt)
