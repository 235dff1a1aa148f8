// The buttons that build a formula: dice, modifier and difficulty; and those that vary the next roll.
#pragma once

#include "ui/roll/formula_box.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// A button for each die, in one row: the numbered dice, a few of those in packs, or the narrative ones.
class DicePanel {
public:
    explicit DicePanel(game::Game& game);

    void draw(UiContext& ui, FormulaBox& box);

private:
    void show_narrative(bool narrative);
    void draw_pack_dice(UiContext& ui, Box row, const FormulaBuilder& builder, FormulaBox& box) const;
    void offer_next_row(UiContext& ui, const Box& place);

    game::Game& game_;
    bool narrative_;
    std::optional<std::size_t> first_pack_die_; ///< Of those in the row, while it has the packs' dice.
    std::string followed_; ///< The text by which the dice that are shown were last chosen.
};

/// The modifier, the difficulty, and a button that takes a die away.
class ModifierPanel {
public:
    /// Cuts them from the start of the row.
    void draw(UiContext& ui, Box& row, FormulaBox& box);

private:
    void draw_difficulty(UiContext& ui, Box place, const FormulaBuilder& builder, FormulaBox& box);

    std::optional<std::string> typed_difficulty_; ///< While it is being typed.
    bool under_ = false; ///< The direction outlasts the number, so that another can be typed in its place.
};

/// Cuts from the start of the row the buttons for advantage, disadvantage, a critical hit and "To box".
void draw_next_roll_buttons(UiContext& ui, Box& row, FormulaBox::Next& next);

/// Turns advantage (1) or disadvantage (-1) on, or off if it is on.
inline void toggle_advantage(dice::Variation& variation, int advantage) {
    variation.advantage = variation.advantage == advantage ? 0 : advantage;
}

} // namespace diecast::ui
