// What is on a character's sheet, and in what order.
#pragma once

#include "diecast/characters/character.hpp"
#include "print/composer.hpp"

namespace diecast::print {

void compose(const characters::Character& character, Composer& sheet);

} // namespace diecast::print
