diecast_library(host PUBLIC diecast::store diecast::table PRIVATE fmt::fmt)
