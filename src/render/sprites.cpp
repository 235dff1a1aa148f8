#include "render/sprites.hpp"

namespace diecast::render {
namespace {

/// More than there are symbols and letters.
constexpr std::size_t spare_badge_faces = 64;

} // namespace

void Quad::draw(const Program& program, const glm::mat4& to_clip, glm::vec3 centre,
                glm::vec2 half_size) const {
    program.set("to_clip", to_clip);
    program.set("centre", centre);
    program.set("half_size", half_size);
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void Sprites::draw_effects(const scene::Scene& scene, const scene::Camera& camera) {
    for (const scene::DieInFrame& die : scene.frame.dice) {
        const scene::Effect effect = scene.effects.of(die.piece.critical);
        if (effect == scene::Effect::none)
            continue;
        if (!effects_.contains(effect))
            effects_.emplace(effect, Program("sprite.vert", {"effect.frag"}, scene::name_of(effect)));
        const Program& program = effects_.at(effect);
        const float reach = die.effect_age < scene::effect_seconds ? scene::effect_reach : scene::mark_reach;
        program.use();
        program.set("reach", reach);
        program.set("played", die.effect_age / scene::effect_seconds);
        program.set("fumble", die.piece.critical == dice::Critical::failure ? 1.f : 0.f);
        program.set("seed", static_cast<float>(die.piece.number));
        program.set("solid", scene.key ? 1.f : 0.f);
        quad_.draw(program, camera.to_clip, die.pose.position, glm::vec2(reach * die.scale));
    }
}

void Sprites::draw_badges(const scene::Frame& frame, const scene::Camera& camera) {
    // A badge can show any number, so the cache must have a limit.
    if (badge_faces_.size() > frame.dice.size() + spare_badge_faces)
        badge_faces_.clear();
    for (const scene::DieInFrame& die : frame.dice) {
        for (const scene::Badge& badge : scene::badges_of(die, frame.dice)) {
            badge_face(badge.glyphs).bind(0);
            badge_.use();
            badge_.set("colour", badge.colour);
            quad_.draw(badge_, camera.to_clip, badge.centre,
                       badge.radius * glm::vec2(scene::badge_aspect(badge.glyphs), 1));
        }
    }
}

void Sprites::draw_leaders(const scene::Scene& scene, const scene::Camera& camera) const {
    for (const scene::Tag& tag : scene.tags) {
        if (!tag.leader)
            continue;
        const glm::vec2 half = (*tag.leader - tag.place) / 2.f;
        const glm::vec2 aside =
            glm::normalize(glm::vec2(-half.y, half.x)) * 0.013f * scene::tray_unit(scene.frame.tray);
        const glm::mat4 onto_floor{glm::vec4(half, 0, 0), glm::vec4(aside, 0, 0), glm::vec4(0, 0, 1, 0),
                                   glm::vec4(tag.place + half, 0, 1)};
        leader_.use();
        leader_.set("colour", scene::rgb(0xf1e9dc));
        quad_.draw(leader_, camera.to_clip * onto_floor, {}, {1, 1});
    }
}

void Sprites::draw_picture(const Texture& picture, glm::ivec2 origin, glm::ivec2 view_size) const {
    picture.bind(0);
    copy_.use();
    copy_.set("origin", origin);
    copy_.set("row_step", -1);
    copy_.set("view_size", glm::vec2(view_size));
    quad_.fill_view(copy_);
}

void Sprites::resolve(const MsaaCanvas& canvas, glm::ivec2 origin, std::span<const scene::Rect> boxes,
                      glm::ivec2 view_size) const {
    canvas.bind_colour();
    resolve_.use();
    resolve_.set("origin", origin);
    resolve_.set("samples", canvas.samples());
    resolve_.set("view_size", glm::vec2(view_size));
    for (const scene::Rect box : boxes) {
        Clip::move_to(box, view_size);
        quad_.fill_view(resolve_);
    }
}

const Texture& Sprites::badge_face(const std::string& text) {
    if (!badge_faces_.contains(text))
        badge_faces_.emplace(text, scene::badge_picture(text, glyphs_));
    return badge_faces_.at(text);
}

} // namespace diecast::render
