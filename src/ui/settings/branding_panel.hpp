// The part of the settings in which a streamer makes the card and the tray's rim their own.
#pragma once

#include "game/game.hpp"
#include "ui/widgets/colour_row.hpp"
#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

class BrandingPanel {
public:
    void draw(UiContext& ui, game::Game& game);

private:
    void choose_logo(UiContext& ui, game::Game& game);

    ColourRow rim_;
    ColourRow plate_;
    ColourRow text_;
    ColourRow accent_;
    FilePicker picker_;
};

} // namespace diecast::ui
