diecast_library(platform PRIVATE ${CMAKE_DL_LIBS})
