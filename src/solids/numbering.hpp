#pragma once

#include "solids/solid.hpp"

#include <cstdint>

namespace diecast::solids {

/// Where the top of a numeral points on its face.
enum class Heading : std::uint8_t {
    far_corner,  ///< Triangles, kites and pentagons.
    near_corner, ///< Rhombuses, so that the numeral lies along the long diagonal.
    edge,        ///< Squares.
    sideways,    ///< Slivers, so that the numeral lies along their length.
};

/// The sides of a solid, ordered as on real dice: odd numbers on one half, each opposite its complement,
/// and neighbours far apart in value.
std::vector<Side> number_sides(const Solid& solid, Heading heading);

} // namespace diecast::solids
