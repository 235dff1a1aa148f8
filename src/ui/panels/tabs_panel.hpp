#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

enum class Page : std::uint8_t { roll, presets, history, notes, character, stream, settings, help };

/// The top of the panel, which chooses its page. The choice returns on the next run.
class TabsPanel {
public:
    explicit TabsPanel(State& state);

    void draw(Kit& kit, Box row);

    Page page() const { return page_; }
    /// Opens a page, or goes back to the first if it is open.
    void toggle(Page page);
    void turn(int pages);
    void open(Page page);

private:
    State& state_;
    Page page_ = Page::roll;
};

/// All that is left of the panel in compact mode: a button in the corner of the table.
void draw_reopening_button(Kit& kit, State& state);

} // namespace diecast::ui
