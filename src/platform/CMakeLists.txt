diecast_library(platform PUBLIC diecast::dice PRIVATE third_party::gio third_party::x11 Threads::Threads ${CMAKE_DL_LIBS})
