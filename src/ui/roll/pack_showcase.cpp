#include "ui/roll/pack_showcase.hpp"

#include <algorithm>

namespace diecast::ui {

scene::Showcase showcase_of(std::shared_ptr<const dice::PackDie> die, const game::Game& game) {
    const auto shown =
        std::ranges::find_if(die->faces, [](const dice::PackFace& face) { return face != dice::PackFace{}; });
    const std::int64_t face = shown == die->faces.end() ? 1 : shown - die->faces.begin() + 1;
    const dice::DieKind kind = dice::kind_of(std::move(die));
    scene::Styling styling =
        packs::styling_of({.groups = {{.kind = kind}}}, game.packs.all(), {.player = game.preferences.style});
    return {.dice = {{kind, face}},
            .style = styling.styles.front() ? *styling.styles.front() : game.theme().dice,
            .pictures = std::move(styling.pictures)};
}

} // namespace diecast::ui
