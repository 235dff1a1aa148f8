#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// Earlier rolls, newest first: a click rolls one again.
class HistoryPanel {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

private:
    void draw_row(Kit& kit, State& state, const store::Entry& entry);
    const std::string& story_of(State& state, const store::Entry& entry);

    // The roll that was last hovered, and its text.
    std::int64_t story_id_ = 0;
    std::string story_;
};

} // namespace diecast::ui
