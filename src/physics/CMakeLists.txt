diecast_library(physics PUBLIC diecast::solids PRIVATE third_party::bullet)
