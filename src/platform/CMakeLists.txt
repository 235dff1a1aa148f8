diecast_library(platform)
