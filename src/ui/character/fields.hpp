// The labelled fields and the red buttons of a character's sheet.
#pragma once

#include "diecast/characters/names.hpp"
#include "ui/kit/buttons.hpp"

namespace diecast::ui {

inline constexpr float field_height = 32;
/// Of a field with its label above it.
inline constexpr float cell_height = 58;

/// Hands out cells of equal width, as many to a row of the page as fit.
class Grid {
public:
    static constexpr int whole_row = 1000;

    /// In units of the design.
    Grid(const Kit& kit, float least_width, float height = cell_height);

    Box next(int columns = 1);

private:
    const Kit& kit_;
    float height_;
    int columns_;
    int left_ = 0; ///< The columns of `row_` that are still free.
    Box row_;
};

/// Hands out boxes from left to right, and begins another row of the page when one is full.
class Flow {
public:
    /// All in units of the design.
    Flow(const Kit& kit, float height, float between = 0) : kit_(kit), height_(height), between_(between) {}

    Box next(float width);
    Box next_for(std::string_view text, Font font, float padding);

private:
    const Kit& kit_;
    float height_;
    float between_;
    std::optional<Box> row_;
};

/// For a list to choose from.
template <typename Key>
std::vector<std::string> titles_of() {
    std::vector<std::string> titles;
    for (const characters::Name& name : characters::names_for(Key{}))
        titles.emplace_back(name.title);
    return titles;
}

/// Draws a cell's label, and gives the box for its widget.
Box labelled(const Kit& kit, Box cell, std::string_view label);
/// Takes a box off the right of another, leaving room between them. `width` is in units of the design.
Box cut_button(const Kit& kit, Box& box, float width);

/// Gives true if Enter was pressed.
bool labelled_field(Kit& kit, const Box& cell, const char* id, std::string_view label, std::string& text);

/// A grid of a part's fields. The id of each is `prefix`, a hyphen and its key.
template <typename Part>
void text_fields(Kit& kit, std::string_view prefix, std::span<const characters::TextField<Part>> fields,
                 Part& part, float least_width = 130) {
    Grid grid{kit, least_width};
    for (const auto& [name, member] : fields) {
        const bool is_long = name.key == "description" || name.key == "abilities" || name.key == "clothing" ||
                             name.key == "armor";
        const std::string id = std::string{prefix} + '-' + std::string{name.key};
        labelled_field(kit, grid.next(is_long ? Grid::whole_row : 1), id.c_str(), name.title, part.*member);
    }
}

/// For what overwrites the user's text. It bears a mark as well as its colour, and `explanation` as a
/// tooltip.
bool red_button(Kit& kit, const Box& box, const char* id, std::string_view label,
                std::string_view explanation);

} // namespace diecast::ui
