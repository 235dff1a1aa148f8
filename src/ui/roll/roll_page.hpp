// The Roll page, below the head that every page has.
#pragma once

#include "ui/presets/preset_grid.hpp"
#include "ui/roll/dice_panel.hpp"
#include "ui/roll/game_panel.hpp"
#include "ui/roll/last_rolls.hpp"
#include "ui/roll/odds_panel.hpp"

namespace diecast::ui {

/// In a wide drawer, the presets have a column of their own.
class RollPage {
public:
    RollPage(game::Game& game, ScreenState& screen, FormulaBox& box);

    /// The formula's meaning, and the buttons that build one. Gives true if the user asked for the settings.
    bool draw_building(UiContext& ui);
    /// `alone`: they need leave no room for the last rolls.
    void draw_presets(UiContext& ui, bool alone);
    /// Takes the rest of the page. On first use, it asks what is played, and has examples.
    void draw_last_rolls(UiContext& ui);

    LastRolls& last_rolls() { return last_rolls_; }

private:
    game::Game& game_;
    FormulaBox& box_;
    OddsPanel odds_;
    GamePanel game_form_;
    DicePanel dice_;
    ModifierPanel modifier_;
    PresetGrid presets_;
    LastRolls last_rolls_;
};

} // namespace diecast::ui
