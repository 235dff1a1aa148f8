// How a window or a picture is shared between the tray, the card and the list, and the camera that fits the
// tray into its share. The tray is fixed when a throw is planned, so a resize only moves the camera.
#pragma once

#include "physics/tuning.hpp"
#include "scene/frame.hpp"

#include <glm/mat4x4.hpp>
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

/// How a close-up enlarges the tray, about the middle of its area, and then moves it.
struct Crop {
    float zoom = 1;
    glm::vec2 shift{}; ///< In pixels.
    float share = 0;   ///< How far the view has closed in, from 0 to 1.

    bool operator==(const Crop&) const = default;
};

struct View {
    glm::ivec2 size{1280, 720}; ///< Of the framebuffer.
    Rect free{0, 0, 1280, 720}; ///< The part that no panel covers.
    bool four_sided = false;    ///< For a screen lying flat: the result is written along every side.
    float text_scale = 1;       ///< Of the card, as far as that leaves room for the tray.
    bool with_list = false;     ///< Room is kept for the list of recent rolls.
    Crop crop;

    static View whole(glm::ivec2 size) {
        return {size, {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)}};
    }
    bool operator==(const View&) const = default;
};

/// The band below the tray where the result is written. No die ever lands under it.
Rect card_area(const View& view);
/// The same band along the right side, the top and the left, for 1, 2 and 3 quarter turns anticlockwise.
Rect card_area(const View& view, int quarter_turns);
/// At the right of the tray, or above it in a view that is taller than wide. Empty if the view has no list.
Rect list_area(const View& view);
Rect tray_area(const View& view);

/// The proportions of the floor whose tray best fills the view.
float tray_aspect(const View& view);

/// The rim is measured in the tray's shorter half-side, so trays of one shape look alike at any size,
/// and only the dice grow and shrink.
inline constexpr float rim_gap = 0.03f; ///< Between the walls that dice hit and the rim that is drawn.
inline constexpr float rim_width = 0.125f;
inline constexpr float rim_height = physics::tuning::rim_height;

float tray_unit(physics::Tray tray);

struct Camera {
    glm::vec3 eye{};
    glm::mat4 to_clip{1};
    glm::vec2 size{};
    float tag_scale = 1; ///< Of `tag_size`. In a close-up, tags grow less than the dice do.

    glm::vec2 to_pixels(glm::vec3 point) const;
};

Camera camera_for(physics::Tray tray, const View& view);

/// A camera for a view that is not known here: the tray, with its rim, spans -1 to 1 both ways.
struct UnitCamera {
    glm::vec3 eye{};
    glm::mat4 to_box{1};
    float aspect = 1; ///< The box's width over its height, when it is not stretched.
};

UnitCamera unit_camera_for(physics::Tray tray);

/// The die's box in pixels.
Rect screen_box(const Camera& camera, const DieInFrame& die);

} // namespace diecast::scene
