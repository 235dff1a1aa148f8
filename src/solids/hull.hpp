// What follows from a set of corner points.
#pragma once

#include "solids/solid.hpp"

#include <span>

namespace diecast::solids {

/// The faces of the convex hull, with coplanar points in one polygon.
std::vector<Face> hull_faces(std::span<const glm::vec3> vertices);

/// Every rotation that maps the vertices onto themselves.
std::vector<glm::quat> find_symmetries(const Solid& solid);

/// Fills in the volume and the inertia, exactly. Bullet would use the bounding box.
void integrate_mass(Solid& solid);

glm::vec3 centre_of(const Face& face, std::span<const glm::vec3> vertices);

} // namespace diecast::solids
