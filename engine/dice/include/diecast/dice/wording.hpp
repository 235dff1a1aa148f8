// A roll's result where there is room for only a few words.
#pragma once

#include "diecast/dice/outcome.hpp"

namespace diecast::dice {

/// Its `brief`, and then any verdict and remarks: "24: Hard success".
std::string brief_with_verdict(const Outcome& outcome);

struct BriefParts {
    std::string total;   ///< The "17" of "17 (9 damage)".
    std::string tallies; ///< The "9 damage".
};

/// A `brief` that does not end in its tallies, such as one that a game words itself, is all `total`.
BriefParts parts_of_brief(const Outcome& outcome);

/// Its total, with no tallies and none of a game's own words. Dice with no values give their faces.
std::string short_total(const Outcome& outcome);

/// The `source` of a roll that a stream's viewer asked for.
inline constexpr std::string_view chat_source = "chat";

/// An outcome's `source` as people know it: "D&D Beyond" for "beyond20". One that is not known stays as it
/// is.
std::string source_title(std::string_view source);

} // namespace diecast::dice
