// The part of the settings in which a streamer makes the card and the tray's rim their own.
#pragma once

#include "game/game.hpp"
#include "ui/widgets/colour_row.hpp"
#include "ui/widgets/picture_row.hpp"

namespace diecast::ui {

class BrandingPanel {
public:
    void draw(UiContext& ui, game::Game& game);

private:
    void draw_rim(UiContext& ui, const scene::Theme& theme, game::Preferences& preferences);
    void draw_card(UiContext& ui, game::Game& game);

    ColourRow rim_;
    ColourRow plate_;
    ColourRow text_;
    ColourRow accent_;
    PictureRow logo_;
};

} // namespace diecast::ui
