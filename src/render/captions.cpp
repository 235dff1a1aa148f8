#include "render/captions.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace diecast::render {
namespace {

/// The box around all that is not transparent.
scene::Rect opaque_bounds(const scene::Image& image) {
    glm::vec2 low{image.width, image.height};
    glm::vec2 high{0};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.bytes[image.offset(x, y) + 3] > 0) {
                low = glm::min(low, glm::vec2(x, y));
                high = glm::max(high, glm::vec2(x + 1, y + 1));
            }
        }
    }
    return {low.x, low.y, high.x, high.y};
}

typeset::Look look_of(const scene::Scene& scene) {
    return {.is_overlay = scene.transparent, .high_contrast = scene.high_contrast, .style = scene.theme.card};
}

/// In pixels. Its height is even, so that a tray that grows does not have tags typeset in every frame.
glm::ivec2 room_for_tag(const scene::Frame& frame, const scene::Camera& camera) {
    const glm::vec2 size = scene::tag_size(frame.tray) * camera.tag_scale;
    const float pixels = camera.to_pixels({size.y, 0, 0}).x - camera.to_pixels({}).x;
    const float height = std::max(12.f, 2 * std::round(pixels / 2));
    return {height * size.x / size.y, height};
}

} // namespace

Captions::Picture::Picture(const scene::Image& image)
    : size(image.width, image.height), bounds(opaque_bounds(image)), texture(image) {}

void Captions::Picture::draw(glm::ivec2 corner, glm::ivec2 view_size, const Sprites& sprites) const {
    if (bounds.width() <= 0)
        return;
    const glm::vec2 at = corner;
    Clip::move_to({at.x + bounds.left, at.y + bounds.top, at.x + bounds.right, at.y + bounds.bottom},
                  view_size);
    sprites.draw_picture(texture, {corner.x, view_size.y - 1 - corner.y}, view_size);
}

template <typename Text>
void Captions::draw_in(scene::Rect area, const Text& text, std::optional<Typeset<Text>>& kept,
                       const scene::Scene& scene, const Sprites& sprites, auto typeset) {
    const glm::ivec2 room{area.width(), area.height()};
    if (room.x < 1 || room.y < 1)
        return;
    if (!kept || kept->text != text || kept->room != room || kept->look != look_of(scene))
        kept = {text, room, look_of(scene), Picture(typeset(room))};
    kept->picture.draw({area.left, area.top}, scene.view.size, sprites);
}

void Captions::draw(const scene::Scene& scene, const scene::Camera& camera, const Sprites& sprites) {
    draw_tags(scene, camera, sprites);
    draw_in(scene::list_area(scene.view), scene.list, list_, scene, sprites,
            [&](glm::ivec2 room) { return typeset::draw_list(scene.list, room.x, room.y, look_of(scene)); });
    for (int side = 0; scene.card && side < (scene.view.four_sided ? 4 : 1); ++side) {
        draw_in(scene::card_area(scene.view, side), *scene.card, cards_.at(static_cast<std::size_t>(side)),
                scene, sprites, [&](glm::ivec2 room) {
                    return typeset::draw_card(*scene.card, room.x, room.y, side, look_of(scene));
                });
    }
}

void Captions::draw_tags(const scene::Scene& scene, const scene::Camera& camera, const Sprites& sprites) {
    const glm::ivec2 room = room_for_tag(scene.frame, camera);
    std::erase_if(tags_, [&](const auto& kept) {
        return kept.room != room || kept.look != look_of(scene) ||
               std::ranges::count(scene.tags, kept.text, &scene::Tag::summary) == 0;
    });
    for (const scene::Tag& tag : scene.tags) {
        auto kept = std::ranges::find(tags_, tag.summary, &Typeset<scene::Summary>::text);
        if (kept == tags_.end()) {
            kept =
                tags_.insert(kept, {tag.summary, room, look_of(scene),
                                    Picture(typeset::draw_tag(tag.summary, room.x, room.y, look_of(scene)))});
        }
        const glm::ivec2 middle = camera.to_pixels({tag.place, 0});
        kept->picture.draw(middle - kept->picture.size / 2, scene.view.size, sprites);
    }
}

} // namespace diecast::render
