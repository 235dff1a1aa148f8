#pragma once

#include "ui/layout.hpp"
#include "ui/panels/formula_panel.hpp"
#include "ui/panels/history_panel.hpp"
#include "ui/panels/presets_panel.hpp"
#include "ui/panels/settings_panel.hpp"

namespace diecast::ui {

/// Puts the panels in their places.
class Sidebar {
public:
    void draw(Kit& kit, State& state, const Layout& layout);

private:
    void draw_header(Kit& kit, Box row);
    void draw_rolling(Kit& kit, State& state);
    void draw_page(Kit& kit, State& state);

    FormulaPanel formula_;
    PresetsPanel presets_;
    HistoryPanel history_;
    SettingsPanel settings_;
    bool in_settings_ = false;
};

} // namespace diecast::ui
