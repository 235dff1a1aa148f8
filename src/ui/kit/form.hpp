// Rows of a page of settings, each with its label.
#pragma once

#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <initializer_list>
#include <span>

namespace diecast::ui {

void switch_row(Kit& kit, const char* id, std::string_view label, bool& on);

/// A list beside its label. Gives the place of the option that was picked in this frame, if one was.
std::optional<std::size_t> dropdown_row(Kit& kit, const char* id, std::string_view label,
                                        std::span<const std::string> options, std::size_t chosen);

void percentage_row(Kit& kit, const char* id, std::string_view label, float& value, float least, float most);

/// How long until something clears, where 0 is never. `stops` are the choices, in rising order.
void delay_row(Kit& kit, const char* id, std::string_view label, float& seconds,
               std::span<const float> stops);

/// A few words of advice, with room below.
void advice(Kit& kit, const char* id, std::string_view text, ImU32 colour = palette::faint);

/// A large icon over a title and some words, for a page with nothing else on it.
void draw_emblem(Kit& kit, Icon icon, const char* id, std::string_view title, std::string_view words);

/// A numbered list.
void steps(Kit& kit, const char* id, std::initializer_list<std::string_view> texts);

} // namespace diecast::ui
