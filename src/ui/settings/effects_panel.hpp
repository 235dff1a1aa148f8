// The settings for the moment when dice land: the close-up, and the effects of criticals and fumbles.
#pragma once

#include "game/game.hpp"
#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

class EffectsPanel {
public:
    void draw(UiContext& ui, game::Game& game);

private:
    /// What the panel keeps for a critical, and for a fumble.
    struct Section {
        dice::Critical critical;
        FilePicker picker;
        std::string problem; ///< Why the last file was refused.
    };

    static void draw_section(UiContext& ui, game::Game& game, Section& section);
    static void choose_sound(UiContext& ui, game::Game& game, Section& section, std::string& sound);

    std::array<Section, 2> sections_{{{dice::Critical::success}, {dice::Critical::failure}}};
};

} // namespace diecast::ui
