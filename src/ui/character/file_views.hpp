// The parts of the character page that deal with whole characters and their files.
#pragma once

#include "ui/character/flow.hpp"
#include "ui/kit/kit.hpp"

namespace diecast::ui {

void draw_character_welcome(Kit& kit, CharacterFlow& flow);
/// The character's name, its file, whether it is saved, and Undo and Redo.
void draw_character_title(Kit& kit, const Binder& binder, CharacterDesk& desk);
void draw_file_commands(Kit& kit, Binder& binder, CharacterFlow& flow);
void draw_file_problem(Kit& kit, CharacterFlow& flow);
/// About unsaved work, or about overwriting a file.
void draw_question(Kit& kit, CharacterFlow& flow);

} // namespace diecast::ui
