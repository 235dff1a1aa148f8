// The rows of the History page.
#pragma once

#include "ui/history/entry_details.hpp"
#include "ui/roll/formula_box.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// Earlier rolls: a click rolls one again. Only those in view are drawn.
class HistoryRows {
public:
    /// In logical pixels.
    static constexpr float height = 70;

    HistoryRows(game::Game& game, FormulaBox& box) : game_(game), box_(box), details_(game.store) {}

    /// Within a scrolling region. Gives true if more entries will soon be wanted.
    bool draw(UiContext& ui, const std::vector<store::Entry>& entries);

private:
    void draw_row(UiContext& ui, const store::Entry& entry);
    void draw_details(UiContext& ui, Box row, const store::Entry& entry);

    game::Game& game_;
    FormulaBox& box_;
    EntryDetailsCache details_;
};

/// Draws a warning if rolls are not going into the database.
void draw_save_warning(UiContext& ui, store::Store& store);

} // namespace diecast::ui
