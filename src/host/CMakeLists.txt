diecast_library(host PUBLIC diecast::characters diecast::notes diecast::store diecast::table diecast::verify PRIVATE diecast::assets diecast::platform fmt::fmt)
