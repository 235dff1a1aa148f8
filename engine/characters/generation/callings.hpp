// Which races, classes, alignments and scores go together.
#pragma once

#include "diecast/characters/generate.hpp"
#include "diecast/characters/numbers.hpp"
#include "diecast/characters/rulebook.hpp"

#include <bitset>

namespace diecast::characters {

enum class Sex : std::uint8_t { male, female, count };

/// In the order of `alignment_titles`.
inline constexpr auto alignment_keys =
    std::to_array<std::string_view>({"LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE"});
using Alignments = std::bitset<alignment_keys.size()>;

struct Range {
    int least = 3;
    int most = 18;
};

/// A race, sex and classes, with what they allow together.
struct Calling {
    Race race = Race::human;
    Sex sex = Sex::male;
    ClassKind kind = ClassKind::fighter; ///< The first, of several.
    Each<Ability, int> adjustments{};
    Each<Ability, Range> ranges{}; ///< After the adjustments.
    int most_exceptional = 0;
    Alignments alignments;
    bool for_players = true;
};

/// The wishes that bear on a calling, once they are read.
struct Terms {
    std::vector<ClassKind> classes;
    std::optional<Race> race;
    std::optional<Sex> sex;
    std::optional<std::size_t> alignment;
    Each<Ability, std::optional<ScoreValue>> scores;
};

Result<Terms> terms_of(const Wishes& wishes);

/// The rows of a race in the tables. Another race is taken to be like humans.
std::string_view race_key(Race race);

/// Each race and sex with each single class that is open to it.
std::vector<Calling> single_callings(const Rulebook& rulebook);
/// Those that meet the terms, or the reason why none does.
Result<std::vector<Calling>> callings_for(const Terms& terms, std::span<const Calling> singles,
                                          const Rulebook& rulebook);

} // namespace diecast::characters
