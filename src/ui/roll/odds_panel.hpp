// What the panel says about the formula in the box: whose it is, its meaning and its odds.
#pragma once

#include "ui/roll/formula_box.hpp"
#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// Its height changes only with the chosen game, so that the buttons below it stay under the pointer.
class OddsPanel {
public:
    /// While the box is empty, it says how to begin.
    void draw(UiContext& ui, FormulaBox& box, bool quick_roll, const std::optional<dice::Game>& game);

private:
    void follow_odds(const FormulaBox& box);
    void draw_odds(UiContext& ui, Box line, const FormulaBox& box);
    void draw_bars(UiContext& ui, Box box, std::optional<double> rolled, bool stale) const;

    std::shared_ptr<const dice::Odds> odds_;
    std::vector<dice::Bar> bars_;
    bool secret_ = false; ///< The odds are of a secret formula, so they must not outlast it.
};

} // namespace diecast::ui
