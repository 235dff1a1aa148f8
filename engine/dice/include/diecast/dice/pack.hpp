// Dice that users define, with any faces. docs/packs.md describes their files.
#pragma once

#include "diecast/dice/die_kind.hpp"

#include <string>

namespace diecast::dice {

struct PackFace {
    std::string text;
    std::int64_t value = 0;
    Tallies symbols;     ///< What it adds to the roll's tallies.
    std::string picture; ///< The SHA-256 of its file, in hexadecimal. Empty if it has none.

    bool operator==(const PackFace&) const = default;
};

struct PackDie {
    std::string name; ///< The `weather` of `3d{weather}`.
    std::vector<PackFace> faces;
    std::string style; ///< The name of its own style. May be empty.

    bool operator==(const PackDie&) const = default;
};

/// What a pack adds to the notation.
struct Pack {
    std::vector<std::shared_ptr<const PackDie>> dice;
};

} // namespace diecast::dice
