// Rolling the scores, and choosing a calling and an alignment that fit them.
#pragma once

#include "characters/generation/callings.hpp"
#include "characters/generation/roller.hpp"

namespace diecast::characters {

struct Choice {
    Calling calling;
    Each<Ability> scores; ///< As on the sheet.
    std::string_view alignment;
    Lines remarks;
};

/// `callings` meet the terms, and there is at least one.
Choice choose(std::vector<Calling> callings, const Terms& terms,
              const Each<Ability, std::optional<int>>& thrown, Roller& roller);

} // namespace diecast::characters
