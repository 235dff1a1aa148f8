#pragma once

#include "ui/layout.hpp"
#include "ui/panels/formula_panel.hpp"
#include "ui/panels/help_panel.hpp"
#include "ui/panels/history_panel.hpp"
#include "ui/panels/odds_panel.hpp"
#include "ui/panels/presets_panel.hpp"
#include "ui/panels/settings_panel.hpp"

namespace diecast::ui {

/// Puts the panels in their places.
class Sidebar {
public:
    void draw(Kit& kit, State& state, const Layout& layout);

private:
    enum class Page : std::uint8_t { lists, settings, help };

    void draw_header(Kit& kit, Box row);
    void draw_rolling(Kit& kit, State& state);
    void draw_page(Kit& kit, State& state);

    FormulaPanel formula_;
    OddsPanel odds_;
    PresetsPanel presets_;
    HistoryPanel history_;
    SettingsPanel settings_;
    HelpPanel help_;
    Page page_ = Page::lists;
};

} // namespace diecast::ui
