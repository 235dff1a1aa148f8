#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// Saved formulas: a click rolls one.
class PresetsPanel {
public:
    /// The list scrolls if it would be higher than `most_height` pixels.
    void draw(Kit& kit, State& state, float most_height);

private:
    void draw_heading(Kit& kit, State& state);
    void draw_naming(Kit& kit, State& state);
    void draw_row(Kit& kit, State& state, const store::Preset& preset);
    void draw_undo(Kit& kit, State& state);

    std::optional<std::string> new_name_; ///< While the formula is being named.
    std::optional<store::Preset> removed_;
};

} // namespace diecast::ui
