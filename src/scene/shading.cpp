#include "scene/shading.hpp"

#include "scene/mesh.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace diecast::scene {

namespace {

float clearness_of(Material material) {
    switch (material) {
    case Material::glass: return 1;
    case Material::gemstone: return 0.8f;
    case Material::frosted: return 0.45f;
    default: return 0;
    }
}

Colour glow_of(dice::Critical critical) {
    switch (critical) {
    case dice::Critical::success: return rgb(0xffc94d);
    case dice::Critical::failure: return rgb(0xff2418);
    case dice::Critical::none: break;
    }
    return Colour{0};
}

/// A critical or a fumble has the colour of its effect.
Colour glow_of_piece(const Piece& piece) {
    if (piece.critical != dice::Critical::none || !piece.glow)
        return glow_of(piece.critical);
    if (*piece.glow == dice::Tone::mixed)
        return rgb(0xe4d6ff);
    return *piece.glow < dice::Tone::mixed ? rgb(0x7dffa8) : rgb(0xff7a5c);
}

} // namespace

Instance instance_of(const DieInFrame& die) {
    const Colour body = die.piece.colour.value_or(die.style.colour);
    const glm::quat turn = die.pose.orientation;
    return {
        .place = {die.pose.position, die.scale},
        .turn = {turn.x, turn.y, turn.z, turn.w},
        .body = {to_linear(body), die.piece.marks.dimmed() ? die.marked : 0},
        .ink = {to_linear(ink_for(body, die.style.ink)), die.landed},
        .glow = {to_linear(glow_of_piece(die.piece)) * die.marked, static_cast<float>(die.piece.number)},
    };
}

std::string variant_of(const Style& style) {
    std::string words(material_names.at(static_cast<std::size_t>(style.material)));
    if (style.pattern != Pattern::none)
        words.append(" ").append(pattern_names.at(static_cast<std::size_t>(style.pattern)));
    return style.glowing_ink ? words + " glowing" : words;
}

StyleShading shading_of(const Style& style) {
    return {.second_colour = to_linear(style.second_colour),
            .roughness = style.roughness,
            .sharp = style.edges == Edges::sharp ? 1.f : 0.f,
            .clearness = clearness_of(style.material)};
}

glm::vec3 floor_light(const Theme& theme, bool transparent) {
    return transparent || theme.surface_image ? glm::vec3(0.1f) : to_linear(theme.surface_colour);
}

SolidShading shading_of(const solids::Solid& solid) {
    SolidShading shading{
        .radii = {solid.rest_height, solid.radius},
        .margin = margin_of(solid),
        .read_height = solid.rest_height - 0.01f,
        .crowded = solid.sides.size() > 12 && solid.sides.size() != 20 ? 1.f : 0.f,
        .blank_in_air = &solid == &solids::disc() ? 1.f : 0.f,
    };
    for (const solids::Face& face : solid.faces)
        shading.planes.emplace_back(face.normal, face.distance);
    return shading;
}

bool is_logo(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.bytes.size(); alpha += 4) {
        if (image.bytes[alpha] < 250)
            return true;
    }
    return false;
}

std::string_view surface_variant(const Theme& theme) {
    const bool covered = theme.surface_image && !is_logo(*theme.surface_image);
    return covered ? "image" : surface_names.at(static_cast<std::size_t>(theme.surface));
}

glm::vec2 image_scale(const Theme& theme, glm::vec2 half_floor) {
    if (!theme.surface_image)
        return glm::vec2(0);
    // This keeps a logo out of the rim's shadow.
    constexpr float logo_share = 0.8f;
    const Image& image = *theme.surface_image;
    const glm::vec2 size{image.width, image.height};
    const glm::vec2 fits = size / (2.f * half_floor);
    const float density = is_logo(image) ? std::max(fits.x, fits.y) / logo_share : std::min(fits.x, fits.y);
    return density / size * glm::vec2(1, -1);
}

ShadowMesh shadow_mesh() {
    constexpr int directions = 32;
    ShadowMesh mesh{.spokes = {{1, 0, 0}}};
    for (int i = 0; i < directions; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / directions;
        mesh.spokes.emplace_back(std::cos(angle), std::sin(angle), 1);
        mesh.spokes.emplace_back(std::cos(angle), std::sin(angle), 2);
        const int inner = 1 + 2 * i;
        const int next = 1 + 2 * ((i + 1) % directions);
        for (const int index : {0, inner, next, inner, inner + 1, next + 1, inner, next + 1, next})
            mesh.triangles.push_back(static_cast<std::uint16_t>(index));
    }
    return mesh;
}

} // namespace diecast::scene
