// Names and kits, from files in DnDFile's formats: see docs/character-files.md.
#pragma once

#include "diecast/characters/rulebook.hpp"

namespace diecast::characters {

struct Kit {
    std::string armour_class; ///< Before dexterity.
    std::string armour, clothing;
    Lines proficiencies;
    std::vector<Item> items;
};

// Both add each bad line to `problems`, and fall back on our file if the user's has nothing to use.

/// `sex` is "male" or "female".
Lines read_names(std::string_view sex, const Rulebook& rulebook, std::vector<Problem>& problems);
std::vector<Kit> read_kits(ClassKind kind, const Rulebook& rulebook, std::vector<Problem>& problems);

} // namespace diecast::characters
