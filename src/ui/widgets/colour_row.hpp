// A row in which a colour is chosen.
#pragma once

#include "ui/widgets/context.hpp"

namespace diecast::ui {

/// A label, a patch and a field for "#rrggbb". Pressing the patch lays out sliders below the row.
class ColourRow {
public:
    /// Gives true if `colour` was changed. `id` is the field's.
    bool draw(UiContext& ui, const char* id, std::string_view label, scene::Colour& colour);

private:
    void draw_sliders(UiContext& ui, scene::Colour& colour);

    std::optional<std::string> typed_; ///< While it is being typed.
    bool open_ = false;
    /// Hue, saturation and brightness are kept, since a grey has no hue to go back to.
    glm::vec3 sliders_{};
};

} // namespace diecast::ui
