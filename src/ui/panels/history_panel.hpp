#pragma once

#include "ui/panels/history_rows.hpp"

namespace diecast::ui {

/// This game's rolls, newest first.
class HistoryPanel {
public:
    /// Takes the rest of the page.
    void draw(Kit& kit, State& state);

private:
    HistoryRows rows_{/*detailed=*/false};
    std::int64_t newest_ = 0; ///< A new roll brings the list back to its top.
};

} // namespace diecast::ui
