#pragma once

#include "ui/panels/looks_panel.hpp"

namespace diecast::ui {

/// The page of settings, which takes the place of the lists.
class SettingsPanel {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

private:
    LooksPanel looks_;
};

} // namespace diecast::ui
