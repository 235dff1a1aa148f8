#pragma once

#include "diecast/characters/advancement.hpp"

namespace diecast::characters {

/// Adds the hit points for each level of `of` above its own, up to `level`. If a roll fails, nothing changes.
Status gain_hit_points(Character& character, const Class& of, int level, const Rulebook& rulebook,
                       dice::Chance& chance, Remarks& remarks);

} // namespace diecast::characters
