// Text, shown exactly as given: neither "%" nor "##" means anything here.
#pragma once

#include "diecast/dice/rules.hpp"
#include "diecast/text/counted.hpp"
#include "ui/widgets/context.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace diecast::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = Font::body;
    Colour colour = palette::text;
    Align align = Align::left;
};

/// With a space for each tab and line break.
std::string one_line(std::string_view text);

/// With its first letter as a capital, if that is one of a to z.
std::string capitalised(std::string_view text);

/// The same, for each of some items, such as the options of a list. `name` gives an item's text.
template <typename Name = std::identity>
std::vector<std::string> all_capitalised(const auto& items, Name name = {}) {
    std::vector<std::string> titles;
    titles.reserve(items.size());
    for (const auto& item : items)
        titles.push_back(capitalised(name(item)));
    return titles;
}

float text_width(const UiContext& ui, Font font, std::string_view text);
/// Of a part of a line that Pango draws, whose letters are spaced otherwise than Dear ImGui's.
float shaped_width(const UiContext& ui, Font font, std::string_view text);

/// One line, centred between the top and the bottom of `box`, ending in "…" if it is too long.
void draw_text(const UiContext& ui, const Box& box, std::string_view text, const TextStyle& style = {});

struct Wrapping {
    float width = 0; ///< In pixels. 0: all that there is.
    int most_lines = 12;
};

/// Wrapped text, as an item of the layout.
void paragraph(UiContext& ui, const char* id, std::string_view text, const TextStyle& style = {},
               Wrapping wrapping = {});

/// Shows `text` beside the pointer in this frame.
void tooltip(UiContext& ui, std::string_view text);

using text::counted;

/// To two decimal places at most, and never "-0".
std::string rounded(double value);

/// "Top left" for "top-left".
std::string as_title(std::string_view name);
std::string title_of(dice::Rules rules);
/// In the order of `dice::all_rules`.
std::vector<std::string> rules_titles();

} // namespace diecast::ui
