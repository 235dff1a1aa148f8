// The generated lines of a class at its level, without their mark.
#pragma once

#include "diecast/characters/advancement.hpp"

namespace diecast::characters {

struct SpellList {
    std::string_view name;
    Row slots;
};

/// Those that it can cast from at its level.
std::vector<SpellList> spell_lists_of(const Class& of, const Rulebook& rulebook);

Lines ability_lines(const Character& character, const Class& of, const Rulebook& rulebook, Remarks& remarks);
Lines monk_power_lines(int level, const Rulebook& rulebook);

} // namespace diecast::characters
