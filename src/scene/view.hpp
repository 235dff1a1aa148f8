// How a window or a picture is shared between the tray and the result.
#pragma once

#include <glm/vec2.hpp>

namespace diecast::scene {

/// In pixels, from the top left.
struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    float width() const { return right - left; }
    float height() const { return bottom - top; }
    glm::vec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool operator==(const Rect&) const = default;
};

struct View {
    glm::ivec2 size{1280, 720}; ///< Of the framebuffer.
    Rect free{0, 0, 1280, 720}; ///< The part that no panel covers.
    bool four_sided = false;    ///< For a screen lying flat: the result is written along every side.
    float text_scale = 1;       ///< Of the card, as far as that leaves room for the tray.

    static View whole(glm::ivec2 size) {
        return {size, {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)}};
    }
    bool operator==(const View&) const = default;
};

/// The band below the tray where the result is written. No die ever lands under it.
Rect card_area(const View& view);
/// The same band along the right side, the top and the left, for 1, 2 and 3 quarter turns anticlockwise.
Rect card_area(const View& view, int quarter_turns);
Rect tray_area(const View& view);

/// The proportions of the floor whose tray best fills the view.
float tray_aspect(const View& view);

} // namespace diecast::scene
