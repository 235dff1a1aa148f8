#include "server/pages/style_previews.hpp"

#include "scene/shading.hpp"
#include "scene/showcase.hpp"
#include "server/pages/messages.hpp"

namespace diecast::pages {

Json StylePreviews::preview_of(const scene::Style& style) {
    GeneratedAssets& assets = assets_ ? *assets_ : assets_.emplace();
    scene::Scene shown =
        scene::scene_of({.dice = {scene::highest_of(20)}, .style = style, .size = {256, 256}});
    shown.theme.dice = style;
    const scene::Camera camera = scene::camera_for(shown.frame.tray, shown.view);
    return {{"row", throw_message({.row = shown.frame}, shown.theme, assets).at("row")},
            {"look", look_of(shown.theme, assets)},
            {"camera", {{"to_clip", list(camera.to_clip)}, {"eye", list(camera.eye)}}},
            {"floor", list(shown.theme.surface_colour)},
            {"axis", list(scene::showcase_axis)}};
}

} // namespace diecast::pages
