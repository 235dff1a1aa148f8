#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/formula_box.hpp"

namespace diecast::ui {

/// A button for each die, in one row: the numbered dice, or the narrative ones.
class DicePanel {
public:
    explicit DicePanel(State& state);

    void draw(Kit& kit, State& state, FormulaBox& box);

private:
    void show_narrative(State& state, bool narrative);

    bool narrative_;
    std::string followed_; ///< The text that last had a say in which dice are shown.
};

} // namespace diecast::ui
