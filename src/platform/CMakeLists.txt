diecast_library(platform PUBLIC diecast::dice PRIVATE third_party::gio Threads::Threads ${CMAKE_DL_LIBS})
