// A character's sheet as plain text, with nothing in it that would steer a terminal.
#pragma once

#include "diecast/characters/character.hpp"

namespace diecast::cli {

/// "Brom: Dwarf, Fighter 3, Thief 4"
std::string headline(const characters::Character& character);
std::string sheet_text(const characters::Character& character);

} // namespace diecast::cli
