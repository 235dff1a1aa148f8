diecast_library(solids PUBLIC glm::glm)
