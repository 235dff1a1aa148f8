// How a roll went, in words, shape and colour. A check's result is drawn as a game's verdict is.
#pragma once

#include "diecast/dice/verdict.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

Colour colour_of(dice::Tone tone);

float verdict_width(const UiContext& ui, const dice::Verdict& verdict, Font font = Font::caption);
/// From the left: a mark for its tone, and then its text.
void draw_verdict(const UiContext& ui, Box place, const dice::Verdict& verdict, Font font = Font::caption);

} // namespace diecast::ui
