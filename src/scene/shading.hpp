// What the shaders are told, by the window and by the pages alike.
#pragma once

#include "scene/image.hpp"
#include "solids/solid.hpp"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace diecast::scene {

/// From a critical die to the edge of its glow.
inline constexpr float glow_reach = 2.3f;

/// shaders/die.frag and glass.glsl describe each.
struct SolidShading {
    std::vector<glm::vec4> planes;
    glm::vec2 radii{};
    float read_height = 0;
    float read_at_tip = 0;
    float crowded = 0;
    float blank_in_air = 0;
};

SolidShading shading_of(const solids::Solid& solid);

/// From a place on the floor to one in the image, which covers the floor and keeps its own proportions.
glm::vec2 image_scale(const Image& image, glm::vec2 half_floor);

} // namespace diecast::scene
