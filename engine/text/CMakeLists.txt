diecast_library(text PUBLIC diecast::dice PRIVATE fmt::fmt third_party::glib)
target_include_directories(diecast_text PUBLIC include)
