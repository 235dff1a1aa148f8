// What a die has on its faces.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace diecast::dice {

enum class Family : std::uint8_t {
    numbered,  ///< Every whole number from `low` to `high`: d6, d%, d[2,5].
    fate,      ///< -1, 0 and 1.
    digits,    ///< One die a digit, read as one number: d66%. `list` has each digit's sides.
    listed,    ///< d[1,1,2,3]. `list` has the faces.
    narrative, ///< A die of the built-in pack, in a pool whose symbols cancel.
    pack,      ///< d{weather}.
};

enum class Narrative : std::uint8_t { boost, setback, ability, difficulty, proficiency, challenge, force };

enum class Symbol : std::uint8_t { none, success, advantage, failure, threat, triumph, despair, light, dark };

struct NarrativeFace {
    Symbol first = Symbol::none;
    Symbol second = Symbol::none;
};

std::span<const NarrativeFace> faces_of(Narrative die);

/// Names, each with a count.
using Tallies = std::vector<std::pair<std::string, std::int64_t>>;

struct PackDie;

struct DieKind {
    Family family = Family::numbered;
    std::int64_t low = 1;  ///< The lowest face, in every family.
    std::int64_t high = 6; ///< The highest face, in every family.
    std::vector<std::int64_t> list;
    Narrative narrative = Narrative::boost;
    /// The faces of a pack's die or a narrative one: see pack.hpp. A face is its place among them, from 1.
    std::shared_ptr<const PackDie> pack_die;

    /// Pack dice are compared by what is on them.
    bool operator==(const DieKind& other) const;
};

} // namespace diecast::dice
