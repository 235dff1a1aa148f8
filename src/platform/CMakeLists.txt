diecast_library(platform PRIVATE third_party::gio Threads::Threads ${CMAKE_DL_LIBS})
