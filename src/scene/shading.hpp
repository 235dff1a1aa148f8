// The inputs of the shaders, which the window and the pages share.
#pragma once

#include "scene/frame.hpp"
#include "scene/image.hpp"
#include "scene/theme.hpp"
#include "solids/solid.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace diecast::scene {

/// One die's attributes in an instanced draw, as shaders/die.vert takes them. Colours are linear.
struct Instance {
    glm::vec4 place{}; ///< Position and scale.
    glm::vec4 turn{};  ///< A quaternion, with w last.
    glm::vec4 body{};  ///< Colour, and how far it has dimmed.
    glm::vec4 ink{};   ///< Colour, and how far it has landed.
    glm::vec4 glow{};  ///< Colour, and a number that makes its grain its own.
};

Instance instance_of(const DieInFrame& die);

/// The macros that choose a style's code in shaders/die.frag, as words: "glitter swirl glowing".
std::string variant_of(const Style& style);

/// How many variants are kept compiled, unless more are in use. Each takes 4 MB on a software renderer.
inline constexpr std::size_t most_variants = 9;

/// A style's uniforms, which shaders/die.vert, die.frag and patterns.glsl describe.
struct StyleShading {
    glm::vec3 second_colour{};
    float roughness = 0;
    float sharp = 0;
    float clearness = 0; ///< How much light gets through to colour its shadow, where glass has 1.

    bool operator==(const StyleShading&) const = default;
};

StyleShading shading_of(const Style& style);

/// The light that the floor throws back up, in linear colour. It is neutral where the floor is not known.
glm::vec3 floor_light(const Theme& theme, bool transparent);

/// A solid's uniforms, which shaders/die.vert, die.frag and solid.glsl describe.
struct SolidShading {
    std::vector<glm::vec4> planes;
    glm::vec2 radii{};
    float margin = 0;
    float read_height = 0;
    float crowded = 0;
    float blank_in_air = 0;
};

SolidShading shading_of(const solids::Solid& solid);

/// A picture with clear parts lies whole on the floor's surface. Any other covers the floor in its place.
bool is_logo(const Image& image);

/// Which of the variants of shaders/surfaces.glsl draws the floor.
std::string_view surface_variant(const Theme& theme);

/// From a place on the floor to one in the theme's picture, which keeps its proportions. Zero if it has none.
glm::vec2 image_scale(const Theme& theme, glm::vec2 half_floor);

/// One of the shadows of each die, as shaders/shadow.vert takes it.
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
