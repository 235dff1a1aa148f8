#include "scene/showcase.hpp"

#include "scene/rows.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

constexpr float showcase_pitch = 2.45f; // Between the dice's centres.
/// Seen from straight above, a cube would be a square. It leans away from the light, whose glare would hide
/// its top.
constexpr float showcase_lean = 0.16f;

std::vector<DieInFrame> dice_of(const Showcase& showcase) {
    dice::Outcome outcome;
    for (const Showcase::Die& die : showcase.dice)
        outcome.groups.push_back({.kind = die.kind, .dice = {{.face = die.face, .value = die.face}}});
    const std::vector<Piece> pieces = pieces_of(outcome, 16, {.pictures = showcase.pictures});

    std::vector<DieInFrame> dice;
    float x = -showcase_pitch * (static_cast<float>(pieces.size()) - 1) / 2;
    for (const Piece& piece : pieces) {
        const solids::Solid& solid = piece.solid();
        const float angle = showcase.dice.at(piece.die).turns ? showcase.angle : 0;
        const glm::quat turn =
            glm::angleAxis(angle + showcase_lean, showcase_axis) * upright(solid.sides.at(piece.side));
        DieInFrame& die = dice.emplace_back();
        die.piece = piece;
        die.piece.marks = {};
        die.pose = {{x, 0, solid.radius}, turn};
        die.style = showcase.style;
        x += showcase_pitch;
    }
    return dice;
}

/// The view in which `centre` is in the middle, and at least `reach` around it is seen. Its free part, which
/// the tray fills, may be far larger than the picture.
View view_around(physics::Tray tray, glm::ivec2 size, glm::vec3 centre, glm::vec2 reach) {
    View view = View::whole({2000, 2000});
    const Camera camera = camera_for(tray, view);
    const glm::vec2 middle = camera.to_pixels(centre);
    const float unit = camera.to_pixels(centre + glm::vec3(1, 0, 0)).x - middle.x;
    const glm::vec2 half = glm::vec2(size) / 2.f;
    const float zoom = std::min(half.x / reach.x, half.y / reach.y) / unit;
    const glm::vec2 low = half - middle * zoom;
    const glm::vec2 high = low + glm::vec2(view.size) * zoom;
    view.size = size;
    view.free = {low.x, low.y, high.x, high.y};
    return view;
}

} // namespace

Scene scene_of(const Showcase& showcase) {
    Scene scene;
    scene.frame.dice = dice_of(showcase);
    const float half_row = showcase_pitch * static_cast<float>(scene.frame.dice.size()) / 2;
    if (showcase.table) {
        scene.theme = *showcase.table;
        const float aspect = static_cast<float>(showcase.size.x) / static_cast<float>(showcase.size.y);
        const float depth = std::max(1.6f, (half_row + 0.4f) / aspect);
        const float rim = (rim_gap + rim_width) * depth;
        scene.frame.tray = {(depth + rim) * aspect - rim, depth};
        scene.view = view_around(scene.frame.tray, showcase.size, {0, 0, rim_height * depth},
                                 {(depth + rim) * aspect, depth + rim});
        return scene;
    }
    scene.theme.surface = Surface::slate;
    scene.theme.surface_colour = rgb(0x474b52);
    scene.frame.tray = {6.5f, 4};
    scene.view = view_around(scene.frame.tray, showcase.size, {0, 0, 1}, {half_row, 1.22f});
    return scene;
}

} // namespace diecast::scene
