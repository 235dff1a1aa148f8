#pragma once

#include "ui/panels/sidebar.hpp"
#include "ui/shell/gui.hpp"

namespace diecast::ui {

/// All that is drawn over the table, and all that the user does to it.
class Overlay {
public:
    Overlay(Window& window, State& state);

    void set_layout(const Layout& layout);

    /// Lets the panels act on one event, and come to rest before the next.
    void handle(const Input& input);

    /// Lays the panels out for the state as it now is, and draws them.
    void draw();

    /// Call it once the frame is on the screen.
    void write_census() { kit_.census.write(state_.throwing()); }

private:
    bool intercept(const Input& input);
    bool intercept(const Key& key);
    void settle();
    void lay_out_panels();

    State& state_;
    Gui gui_;
    Kit kit_;
    Layout layout_;
    Sidebar sidebar_;
};

} // namespace diecast::ui
