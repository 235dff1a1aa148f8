#include "render/backdrop.hpp"

#include "scene/shading.hpp"

#include <algorithm>

namespace diecast::render {

const Texture& Backdrop::draw(const scene::Scene& scene, GLuint target) {
    scene::View whole_view = scene.view;
    const scene::Crop crop = std::exchange(whole_view.crop, {});
    if (update(whole_, scene, whole_view))
        upside_down_.reset();
    const bool is_close = crop.share > 0 && !scene.transparent;
    const auto plays_effect = [](const scene::DieInFrame& die) {
        return die.effect_age < scene::effect_seconds;
    };
    const bool is_traced =
        is_close && crop.share == 1 && std::ranges::none_of(scene.frame.dice, plays_effect);
    if (is_traced)
        update(close_up_, scene, scene.view);
    else
        close_up_ = {};

    const Texture& picture = (is_traced ? close_up_ : whole_).canvas->texture();
    copy_whole(target, scene.view.size);
    if (is_close)
        draw_close_up(picture, scene.view, is_traced ? scene::Crop{} : crop);
    return picture;
}

void Backdrop::copy_whole(GLuint target, glm::ivec2 size) {
    if (target != 0) {
        blit(whole_.canvas->framebuffer(), target, size);
        return;
    }
    if (!upside_down_)
        blit(whole_.canvas->framebuffer(), upside_down_.emplace(size).framebuffer(), size, true);
    blit(upside_down_->framebuffer(), target, size, true);
}

void Backdrop::draw_close_up(const Texture& picture, const scene::View& view, scene::Crop enlargement) const {
    const scene::Rect area = scene::tray_area(view);
    const glm::vec2 size = view.size;
    const glm::vec2 half = glm::vec2(area.width(), area.height()) / 2.f;
    const auto in_picture = [&](glm::vec2 pixel) { return glm::vec2(pixel.x, size.y - pixel.y) / size; };
    picture.bind(0);
    zoom_.use();
    zoom_.set("part", glm::vec4(in_picture(area.centre() - enlargement.shift / enlargement.zoom),
                                half / size / enlargement.zoom));
    zoom_.set("pixels", half);
    zoom_.set("framing", view.crop.share);
    quad_.draw(zoom_, glm::mat4(1), {2.f * in_picture(area.centre()) - 1.f, 0}, 2.f * half / size);
}

bool Backdrop::update(Cache& cache, const scene::Scene& scene, const scene::View& view) {
    const physics::Tray tray = scene.frame.tray;
    const scene::Theme& theme = scene.theme;
    CacheKey key{view,
                 std::lround(1000 * tray.half_width / tray.half_depth),
                 theme.surface,
                 theme.surface_colour,
                 theme.surface_image,
                 theme.rim_look(),
                 scene.panel,
                 scene.transparent};
    if (key == cache.painted)
        return false;

    cache.painted.reset(); // What follows may throw.
    if (!cache.canvas || cache.canvas->size() != view.size)
        cache.canvas.emplace(view.size);
    glBindFramebuffer(GL_FRAMEBUFFER, cache.canvas->framebuffer());
    if (scene.transparent)
        glClear(GL_COLOR_BUFFER_BIT);
    else
        paint(scene, view);
    cache.painted = std::move(key);
    return true;
}

void Backdrop::paint(const scene::Scene& scene, const scene::View& view) {
    const physics::Tray tray = scene.frame.tray;
    const glm::vec2 half = glm::vec2(tray.half_width, tray.half_depth) / scene::tray_unit(tray);
    const scene::Camera camera = scene::camera_for({half.x, half.y}, view);
    const Program& program = program_for(scene.theme);
    program.use();
    program.set("from_clip", glm::inverse(camera.to_clip));
    program.set("eye", camera.eye);
    program.set("half_floor", half + scene::rim_gap);
    program.set("rim", glm::vec2(scene::rim_width, scene::rim_height));
    program.set("rim_look", scene.theme.rim_look());
    program.set("surface_colour", scene::to_linear(scene.theme.surface_colour));
    program.set("floor_light", scene::floor_light(scene.theme, false));
    std::optional<Texture> picture;
    if (const auto& image = scene.theme.surface_image)
        picture.emplace(*image).bind(0);
    program.set("image_scale", scene::image_scale(scene.theme, half + scene::rim_gap));
    glClearColor(scene.panel.r, scene.panel.g, scene.panel.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glClearColor(0, 0, 0, 0);
    const Clip clip(view.free, view.size);
    quad_.fill_view(program);
}

const Program& Backdrop::program_for(const scene::Theme& theme) {
    const std::string_view variant = scene::surface_variant(theme);
    if (!programs_.contains(variant))
        programs_.emplace(variant,
                          Program("sprite.vert", {"lighting.glsl", "surfaces.glsl", "tray.frag"}, variant));
    return programs_.at(variant);
}

} // namespace diecast::render
