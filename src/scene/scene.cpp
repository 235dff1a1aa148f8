#include "scene/scene.hpp"

#include "scene/playback.hpp"
#include "scene/shading.hpp"

#include <algorithm>

namespace diecast::scene {

Scene warm_up_scene(Scene scene, std::span<const Style> expected) {
    std::vector<Style> others;
    const auto note = [&](const Style& style) {
        if (others.size() + 1 < most_variants &&
            std::ranges::count(others, variant_of(style), variant_of) == 0)
            others.push_back(style);
    };
    std::ranges::for_each(expected, note);
    std::ranges::for_each(scene.frame.dice, note, &DieInFrame::style);

    dice::Outcome outcome{.formula = "d20", .brief = "1", .critical = dice::Critical::failure};
    for (const std::int64_t sides : {4, 6, 8, 10, 12, 20, 100})
        outcome.groups.push_back(
            {.kind = {.high = sides}, .dice = {{.face = 1, .value = 1, .kept = sides == 20}}});
    constexpr std::size_t pieces = 8;
    scene.frame = with_style(row_frame(pieces_of(outcome, pieces), scene.frame.tray), scene.theme.dice);
    // One d20 for each other style, all in one place. It is the die most likely to be wanted.
    DieInFrame d20 = *std::ranges::find(scene.frame.dice, "d20",
                                        [](const DieInFrame& die) { return die.piece.faces->name; });
    for (const Style& style : others) {
        d20.style = style;
        scene.frame.dice.push_back(d20);
    }
    scene.card = card_at_rest(outcome);
    return scene;
}

} // namespace diecast::scene
