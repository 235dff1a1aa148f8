// Widgets that choose a value, and the labelled rows that forms are made of.
#pragma once

#include "scene/colour.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/context.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/text.hpp"

#include <initializer_list>
#include <span>

namespace diecast::ui {

/// A switch with its label. Gives the value that it now has.
bool toggle(UiContext& ui, const Box& box, const char* id, std::string_view label, bool on);

struct Scale {
    float least = 0;
    float most = 1;
    float step = 0.05f;
};

/// Where the pointer or the arrow keys put a slider's value.
float slid(float value, const Interaction& state, const Box& track, const Scale& scale);

/// Takes a row of the page, and gives the value that it now has. `shown` is the value in words.
float slider(UiContext& ui, const char* id, std::string_view label, std::string_view shown, float value,
             const Scale& scale);

// These give the place of the option that was picked in this frame, if one was.

/// A button that opens a list.
std::optional<std::size_t> dropdown(UiContext& ui, const Box& box, const char* id,
                                    std::span<const std::string> options, std::size_t chosen);

/// The list alone, below `box`, once `ImGui::OpenPopup` has been given its id.
std::optional<std::size_t> dropdown_list(UiContext& ui, const Box& box, const char* id,
                                         std::span<const std::string> options, std::size_t chosen);

/// Small buttons as wide as their words need, in as many rows of the page as they fill.
std::optional<std::size_t> flowing_chips(UiContext& ui, const char* id, std::span<const std::string> options,
                                         std::optional<std::size_t> chosen);

/// Buttons side by side, in as many rows of the page as they need.
std::optional<std::size_t> chips(UiContext& ui, const char* id, std::span<const std::string> options,
                                 std::optional<std::size_t> chosen, std::size_t columns);

/// A round patch of colour. Gives true when it is pressed.
bool swatch(UiContext& ui, const Box& box, const char* id, std::string_view name, scene::Colour colour,
            bool chosen);

void switch_row(UiContext& ui, const char* id, std::string_view label, bool& on);

/// Takes a row, writes `label` at its start, and gives the box for its control.
Box form_row(const UiContext& ui, std::string_view label);

/// A list beside its label. Gives the place of the option that was picked in this frame, if one was.
std::optional<std::size_t> dropdown_row(UiContext& ui, const char* id, std::string_view label,
                                        std::span<const std::string> options, std::size_t chosen);

void percentage_row(UiContext& ui, const char* id, std::string_view label, float& value, float least,
                    float most);

/// A slider among `stops`, which are in rising order. `shown` is the value in words.
void stops_row(UiContext& ui, const char* id, std::string_view label, std::string_view shown, float& value,
               std::span<const float> stops);

/// The same, for how long until something clears, where 0 is never.
void delay_row(UiContext& ui, const char* id, std::string_view label, float& seconds,
               std::span<const float> stops);

/// A few words of advice, with room below.
void advice(UiContext& ui, const char* id, std::string_view text, Colour colour = palette::faint);

/// A large icon over a title and some words, for a page with nothing else on it.
void draw_empty_state(UiContext& ui, Icon icon, const char* id, std::string_view title,
                      std::string_view words);

/// A numbered list.
void steps(UiContext& ui, const char* id, std::initializer_list<std::string_view> texts);

} // namespace diecast::ui
