// The corner points of each shape, at any size. Axes of symmetry lie along Z.
#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace diecast::solids {

using Points = std::vector<glm::vec3>;

Points tetrahedron();
Points cube();
Points octahedron();
Points dodecahedron();
Points icosahedron();
Points deltoidal_icositetrahedron();
Points rhombic_triacontahedron();

/// Kites around two poles. It lies with a face up when half of `faces` is odd.
Points trapezohedron(int faces, float pole_height);
/// Triangles around two poles. It lies with a face up when half of `faces` is even.
Points bipyramid(int faces, float pole_height);
Points coin(float thickness);

} // namespace diecast::solids
