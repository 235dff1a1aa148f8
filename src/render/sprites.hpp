#pragma once

#include "render/gl.hpp"
#include "scene/badges.hpp"
#include "scene/scene.hpp"

#include <map>

namespace diecast::render {

/// Draws the rectangle of shaders/sprite.vert.
class Quad {
public:
    void draw(const Program& program, const glm::mat4& to_clip, glm::vec3 centre, glm::vec2 half_size) const;
    void fill_view(const Program& program) const { draw(program, glm::mat4(1), {}, {1, 1}); }

private:
    Object no_vertices_{Kind::vertex_array};
};

/// The flat things: effects and leader lines under the dice, badges over them, and finished pictures.
class Sprites {
public:
    void draw_effects(const scene::Scene& scene, const scene::Camera& camera);
    void draw_badges(const scene::Frame& frame, const scene::Camera& camera);
    void draw_leaders(const scene::Scene& scene, const scene::Camera& camera) const;

    /// Blends a texture, pixel for pixel, into the scissor box. `origin` is the pixel for its first texel.
    void draw_picture(const Texture& picture, glm::ivec2 origin, glm::ivec2 view_size) const;
    /// Blends the mean of each pixel's samples into each box. It moves the scissor box.
    void resolve(const MsaaCanvas& canvas, glm::ivec2 origin, std::span<const scene::Rect> boxes,
                 glm::ivec2 view_size) const;

private:
    const Texture& badge_face(const std::string& text);

    Quad quad_;
    std::map<scene::Effect, Program> effects_;
    Program badge_{"sprite.vert", {"badge.frag"}};
    Program leader_{"sprite.vert", {"leader.frag"}};
    Program copy_{"sprite.vert", {"copy.frag"}};
    Program resolve_{"sprite.vert", {"resolve.frag"}};
    scene::Glyphs glyphs_;
    std::map<std::string, Texture> badge_faces_;
};

} // namespace diecast::render
