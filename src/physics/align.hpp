// How a recorded throw is made to show a chosen value.
#pragma once

#include "solids/solid.hpp"

#include <span>

namespace diecast::physics {

/// The symmetry of `solid` that brings one of the `wanted` sides to the top of a die resting at `rest`,
/// with its numeral pointing as nearly to +Y as it can. Draw every pose as `orientation * turn`: the solid
/// fills the same space throughout, so the motion is untouched.
glm::quat turn_to_show(const solids::Solid& solid, glm::quat rest, std::span<const std::size_t> wanted);

} // namespace diecast::physics
