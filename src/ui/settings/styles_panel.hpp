// The gallery of styles, and who has which.
#pragma once

#include "game/game.hpp"
#include "ui/settings/style_editor.hpp"
#include "ui/widgets/field.hpp"

namespace diecast::ui {

/// Whatever can be given a style in the gallery.
struct StyleOwner {
    enum class Kind : std::uint8_t { game_master, player, kind_of_die, label };

    Kind kind = Kind::game_master;
    std::string name; ///< The player's, "d20", or the label.

    bool operator==(const StyleOwner&) const = default;
};

class StylesPanel {
public:
    /// Takes the rest of the page.
    void draw(UiContext& ui, game::Game& game);

private:
    void choose_owner(UiContext& ui, const Box& box, const game::Game& game);
    void draw_preview(UiContext& ui, game::Game& game);
    void draw_gallery(UiContext& ui, game::Game& game) const;

    StyleOwner owner_;
    std::optional<std::string> new_label_; ///< While it is being typed.
    std::optional<StyleEditor> editor_;
};

} // namespace diecast::ui
