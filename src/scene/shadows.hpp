// The shadows of dice, as shaders/shadow.vert takes them.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace diecast::scene {

struct ShadowLayer {
    glm::vec2 slant{};    ///< How far the shadow moves for each unit of height.
    glm::vec2 softness{}; ///< Half the width of its edge on the floor, and the growth of that with height.
    float strength = 0;
    float through_glass = 0; ///< How much of a glass die's colour falls in it.
    bool needed_in_motion = true;
};

inline constexpr std::array shadow_layers{
    ShadowLayer{{0, 0}, {0.42f, 0.1f}, 0.42f, 0}, // The room's light, which a die hides all round it.
    ShadowLayer{{0.02f, -0.03f}, {0.09f, 0.05f}, 0.45f, 0, false}, // The dark where it meets the floor.
    ShadowLayer{{0.5f, -0.45f}, {0.04f, 0.2f}, 0.52f, 0.85f},      // The key light.
};

/// A disc of three rings, which the shader bends to the shape of each shadow.
struct ShadowMesh {
    std::vector<glm::vec3> spokes;
    std::vector<std::uint16_t> triangles;
};

ShadowMesh shadow_mesh();

} // namespace diecast::scene
