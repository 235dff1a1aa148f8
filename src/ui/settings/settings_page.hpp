// The Settings page.
#pragma once

#include "game/game.hpp"
#include "ui/roll/formula_box.hpp"
#include "ui/settings/dice_editor.hpp"
#include "ui/settings/effects_panel.hpp"
#include "ui/settings/players_panel.hpp"
#include "ui/settings/styles_panel.hpp"
#include "ui/settings/theme_panel.hpp"

namespace diecast::ui {

/// One row. `number` is from 1, and `unchosen` says what 0 means.
void choose_monitor(UiContext& ui, const char* id, int& number, const char* unchosen = "Wherever it is");

/// The page of settings, one short section at a time. The section returns on the next run.
class SettingsPage {
public:
    enum class Section : std::uint8_t {
        rolling,
        players,
        numbers,
        styles,
        dice,
        theme,
        throwing,
        screens,
        accessibility
    };

    /// Takes the rest of the page.
    void draw(UiContext& ui, game::Game& game, ScreenState& screen, FormulaBox& box);
    void show(Section section) { section_ = section; }

private:
    Section choose_section(UiContext& ui, store::Store& store);

    std::optional<Section> section_; ///< Read from the store when the page is first drawn.
    PlayersPanel players_;
    NumbersPanel numbers_;
    StylesPanel styles_;
    PackDicePanel dice_;
    ThemePanel theme_;
    EffectsPanel effects_;
};

} // namespace diecast::ui
