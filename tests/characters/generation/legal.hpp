// Judges a new character by the tables alone, with none of the generator's code.
#pragma once

#include "diecast/characters/character.hpp"

namespace diecast::characters {

/// The name of each rule that it breaks.
Lines faults_of(const Character& character);

} // namespace diecast::characters
