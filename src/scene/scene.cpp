#include "scene/scene.hpp"

#include "scene/playback.hpp"

#include <algorithm>

namespace diecast::scene {

Scene warm_up_scene(Scene scene) {
    std::vector<Style> styles{scene.theme.dice};
    for (const DieInFrame& die : scene.frame.dice) {
        if (std::ranges::count(styles, die.style.material, &Style::material) == 0)
            styles.push_back(die.style);
    }

    dice::Outcome outcome{.formula = "d20", .brief = "1", .critical = dice::Critical::failure};
    for (const std::int64_t sides : {4, 6, 8, 10, 12, 20, 100})
        outcome.groups.push_back(
            {.kind = {.high = sides}, .dice = {{.face = 1, .value = 1, .kept = sides == 20}}});
    constexpr std::size_t pieces = 8;
    scene.frame = row_frame(pieces_of(outcome, pieces), scene.frame.tray);
    for (DieInFrame& die : scene.frame.dice)
        die.style = styles[die.piece.number % styles.size()];
    scene.card = card_at_rest(outcome);
    return scene;
}

} // namespace diecast::scene
