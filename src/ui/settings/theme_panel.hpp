// The part of the settings that chooses the table's theme, the colour of its dice, and its floor.
#pragma once

#include "game/game.hpp"
#include "ui/settings/branding_panel.hpp"
#include "ui/widgets/colour_row.hpp"
#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

class ThemePanel {
public:
    void draw(UiContext& ui, game::Game& game);

private:
    void choose_picture(UiContext& ui, game::Game& game);

    ColourRow accent_;
    FilePicker picker_;
    BrandingPanel branding_;
};

} // namespace diecast::ui
