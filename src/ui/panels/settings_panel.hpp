#pragma once

#include "ui/panels/looks_panel.hpp"
#include "ui/panels/numbers_panel.hpp"
#include "ui/panels/players_panel.hpp"

namespace diecast::ui {

/// The page of settings.
class SettingsPanel {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

private:
    PlayersPanel players_;
    NumbersPanel numbers_;
    LooksPanel looks_;
};

/// Does nothing at the end of the range.
void change_text_size(State& state, int by);

} // namespace diecast::ui
