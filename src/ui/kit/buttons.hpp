// Things to press. An `id` is ours, and unique among its neighbours; a label may be the user's text.
#pragma once

#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

namespace diecast::ui {

struct Touch {
    bool pressed = false;       ///< By a click, Space or Enter.
    bool pressed_aside = false; ///< By the right button.
    bool hovered = false;
    bool held = false;
    bool focused = false; ///< By the keyboard.
};

/// What every widget is built on: an area that answers the mouse and the keyboard, and is in the census.
/// The caller draws it, and then calls `show_focus`.
Touch touch(Kit& kit, const Box& box, const char* id, std::string_view label, std::string_view value = {});
void show_focus(const Kit& kit, const Box& box, const Touch& touch, float radius = corner_radius);

/// A tooltip, while a widget is pointed at or has the focus.
void hint(Kit& kit, const Box& box, const Touch& touch, std::string_view text);

/// Puts something that is only read in the census.
void note_text(Kit& kit, const Box& box, const char* id, std::string_view label, std::string_view value);

enum class Tone : std::uint8_t {
    primary,
    plain,
    chosen,   ///< The one of several that is in force.
    quiet,    ///< No ground until it is hovered.
    disabled, ///< It takes the focus, so that it can say why, but cannot be pressed.
};

Touch draw_button(Kit& kit, const Box& box, const char* id, std::string_view label, Tone tone,
                  Icon icon = Icon::none);

bool button(Kit& kit, const Box& box, const char* id, std::string_view label, Tone tone = Tone::plain,
            Icon icon = Icon::none);

/// `label` is shown as a tooltip.
bool icon_button(Kit& kit, const Box& box, const char* id, std::string_view label, Icon icon,
                 float icon_size = 16);

/// A row of a list, which lights up a little beyond its box. The caller draws what is in it.
Touch list_row(Kit& kit, const Box& box, const char* id, std::string_view label, std::string_view value = {});

} // namespace diecast::ui
