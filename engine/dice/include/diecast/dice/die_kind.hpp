// What a die has on its faces.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace diecast::dice {

enum class Family : std::uint8_t {
    numbered,  ///< Every whole number from `low` to `high`: d6, d%, d[2,5].
    fate,      ///< -1, 0 and 1.
    digits,    ///< One die a digit, read as one number: d66%. `list` has each digit's sides.
    listed,    ///< d[1,1,2,3]. `list` has the faces.
    narrative, ///< Symbols. A face is its place, from 1, in `faces_of(narrative)`.
};

enum class Narrative : std::uint8_t { boost, setback, ability, difficulty, proficiency, challenge, force };

enum class Symbol : std::uint8_t { none, success, advantage, failure, threat, triumph, despair, light, dark };

struct NarrativeFace {
    Symbol first = Symbol::none;
    Symbol second = Symbol::none;
};

std::span<const NarrativeFace> faces_of(Narrative die);

struct DieKind {
    Family family = Family::numbered;
    std::int64_t low = 1;  ///< The lowest face, in every family.
    std::int64_t high = 6; ///< The highest face, in every family.
    std::vector<std::int64_t> list;
    Narrative narrative = Narrative::boost;

    bool operator==(const DieKind&) const = default;
};

} // namespace diecast::dice
