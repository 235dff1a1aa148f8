// What is written on the pieces of each kind of die.
#pragma once

#include "diecast/dice/die_kind.hpp"
#include "solids/solid.hpp"

#include <memory>

namespace diecast::scene {

/// A solid with something written on each side. A label holds digits, '-' and '+', or the letters of
/// narrative symbols: Success, Advantage, Failure, Threat, X triumph, Y despair, Light and Dark.
struct Design {
    std::string name; ///< Unique to these labels on this solid: "d20", "dF", "d100-tens".
    const solids::Solid* solid = nullptr;
    std::vector<std::string> labels; ///< One for each side.

    bool operator==(const Design&) const = default;
};

/// The pieces that one die is thrown as, most significant first. None if it has too many faces to read.
std::vector<Design> designs_for(const dice::DieKind& kind);

/// What each of those pieces shows when the die shows `face`.
std::vector<std::string> labels_for(const dice::DieKind& kind, std::int64_t face);

/// The stand-in for a die with too many faces. It is blank until it lands.
Design disc_showing(std::int64_t face);

/// All the sides that bear a label: a d3 has two of each.
std::vector<std::size_t> sides_showing(const Design& design, std::string_view label);

} // namespace diecast::scene
