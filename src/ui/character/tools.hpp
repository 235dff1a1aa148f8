// What the tabs that calculate and roll have to work with.
#pragma once

#include "ui/character/desk.hpp"
#include "ui/character/rolls.hpp"
#include "ui/kit/kit.hpp"

namespace diecast::ui {

struct SheetTools {
    CharacterDesk& desk;
    const characters::Rulebook& rulebook;
    dice::Chance& chance; ///< For hit points.
    CheckRolls& rolls;
    std::string& bonus; ///< As typed, for every roll from the sheet.

    /// Throws the check that `make` gives for the bonus, or says why it cannot.
    void roll(const std::function<Result<characters::Check>(int bonus)>& make) const;

    /// The heading of a section that rolls, with the field for the bonus.
    void draw_heading(Kit& kit, std::string_view title) const;
};

inline constexpr float roll_row_height = 38;

/// A field that can be rolled against by pressing its label. Gives true if that was pressed.
/// The label's id is "roll-ID".
bool roll_field(Kit& kit, Box box, const std::string& id, std::string_view label, std::string& text,
                float field_width = 56);

} // namespace diecast::ui
