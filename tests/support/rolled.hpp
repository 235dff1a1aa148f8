#pragma once

#include "compat/catch.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/roll.hpp"

namespace diecast::testing {

inline dice::Formula parsed(std::string_view text) {
    auto formula = dice::parse(text);
    REQUIRE(formula);
    return *std::move(formula);
}

inline dice::Outcome rolled(std::string_view text, std::vector<std::int64_t> faces) {
    dice::FixedFaces chance(std::move(faces));
    auto outcome = dice::roll(parsed(text), chance);
    REQUIRE(outcome);
    REQUIRE(chance.finish());
    return *std::move(outcome);
}

inline dice::Outcome rolled_by_seed(std::string_view text, std::uint64_t seed) {
    auto chance = dice::Random::from_seed(seed);
    return *dice::roll(parsed(text), chance);
}

} // namespace diecast::testing
