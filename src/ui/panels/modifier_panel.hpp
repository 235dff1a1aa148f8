#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/formula_box.hpp"

namespace diecast::ui {

/// One row: the modifier, advantage and disadvantage, and the difficulty.
class ModifierPanel {
public:
    void draw(Kit& kit, FormulaBox& box);

private:
    void draw_difficulty(Kit& kit, const Box& place, const Builder& builder, FormulaBox& box);

    std::optional<std::string> typed_difficulty_; ///< While it is being typed.
};

} // namespace diecast::ui
