// Things to press. An `id` is ours, and unique among its neighbours; a label may be the user's text.
#pragma once

#include "ui/widgets/icons.hpp"
#include "ui/widgets/text.hpp"

#include <optional>

namespace diecast::ui {

struct Interaction {
    bool pressed = false;       ///< By a click, Space or Enter.
    bool pressed_aside = false; ///< By the right button.
    bool hovered = false;
    bool held = false;
    bool focused = false; ///< By the keyboard.
};

/// What every widget is built on: an area that answers the mouse and the keyboard, and is in the widget dump.
/// The caller draws it, and then calls `show_focus`.
Interaction interact(UiContext& ui, const Box& box, const char* id, std::string_view label,
                     std::string_view value = {});
void show_focus(const UiContext& ui, const Box& box, const Interaction& interaction,
                float radius = corner_radius);

/// A tooltip, while a widget is pointed at or has the focus.
void hint(UiContext& ui, const Box& box, const Interaction& interaction, std::string_view text);

/// Puts text that cannot be pressed in the widget dump.
void dump_text(UiContext& ui, const Box& box, const char* id, std::string_view label, std::string_view value);

enum class ButtonKind : std::uint8_t {
    primary,
    plain,
    chosen,   ///< The one of several that is in force.
    quiet,    ///< No background until it is hovered.
    disabled, ///< It takes the focus, so that it can say why, but cannot be pressed.
};

Interaction draw_button(UiContext& ui, const Box& box, const char* id, std::string_view label,
                        ButtonKind kind, Icon icon = Icon::none);

bool button(UiContext& ui, const Box& box, const char* id, std::string_view label,
            ButtonKind kind = ButtonKind::plain, Icon icon = Icon::none);

/// `label` is shown as a tooltip.
bool icon_button(UiContext& ui, const Box& box, const char* id, std::string_view label, Icon icon,
                 float icon_size = 16);

/// A minus or a plus, by the sign of `by`, beside the number that it changes.
Interaction stepper(UiContext& ui, const Box& box, const char* id, std::string_view label, int by,
                    bool usable);

/// A row of a list, which lights up a little beyond its box. The caller draws what is in it.
Interaction list_row(UiContext& ui, const Box& box, const char* id, std::string_view label,
                     std::string_view value = {});

/// What cannot be undone takes two presses of its button. Moving away after the first calls it off.
/// A `Key` tells the buttons of a list apart.
template <typename Key>
class Confirmation {
public:
    /// Whether this button has had its first press.
    bool asked(const Key& key) const { return asked_ == key; }

    /// Call it for each button, in each frame. Gives true at the second press.
    bool given(const Key& key, const Interaction& interaction) {
        if (!asked(key)) {
            if (interaction.pressed)
                asked_ = key;
            return false;
        }
        if (interaction.pressed || (!interaction.hovered && !interaction.focused))
            asked_.reset();
        return interaction.pressed;
    }

private:
    std::optional<Key> asked_;
};

} // namespace diecast::ui
