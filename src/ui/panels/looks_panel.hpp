#pragma once

#include "ui/kit/kit.hpp"
#include "ui/state/state.hpp"

namespace diecast::ui {

/// The part of the settings that chooses the dice's theme and colour, and the table's surface.
class LooksPanel {
public:
    void draw(Kit& kit, State& state);

private:
    void draw_colour_field(Kit& kit, State& state);
    void draw_image_field(Kit& kit, State& state);

    std::optional<std::string> typed_colour_; ///< While it is being typed.
    std::string typed_path_;
    std::string chosen_path_;
};

} // namespace diecast::ui
