// A form with all that a style has, under a preview of it.
#pragma once

#include "ui/settings/editor_parts.hpp"
#include "ui/widgets/colour_row.hpp"
#include "ui/widgets/picture_row.hpp"

namespace diecast::ui {

class StyleEditor {
public:
    enum class State : std::uint8_t { editing, saved, closed };

    /// A style that is not the user's own is copied, under a free name.
    StyleEditor(game::PackLibrary& packs, scene::Style style);

    /// Takes the rest of the page.
    State draw(UiContext& ui);
    const std::string& name() const { return style_.name; }

private:
    State draw_buttons(UiContext& ui);
    void draw_form(UiContext& ui);
    void choose_logo(UiContext& ui);
    Status save();

    game::PackLibrary& packs_;
    scene::Style style_;
    std::optional<scene::Style> original_; ///< If it is the user's own.
    std::string refusal_;
    ColourRow colour_;
    ColourRow second_colour_;
    ColourRow ink_;
    PictureRow logo_;
    Confirmation<bool> deletion_;
};

} // namespace diecast::ui
