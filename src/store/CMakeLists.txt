diecast_library(store PUBLIC diecast::dice PRIVATE fmt::fmt third_party::sqlite)
