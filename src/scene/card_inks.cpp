#include "scene/card_inks.hpp"

#include <glm/common.hpp>

#include <array>

namespace diecast::scene {
namespace {

/// It keeps its hue, which `ink_for` would not: good must still be told from bad.
Colour legible_on(Colour plate, Colour ink) {
    constexpr int steps = 20;
    const Colour extreme = ink_for(plate, plate);
    for (int step = 0; step < steps; ++step) {
        const Colour tried = glm::mix(ink, extreme, static_cast<float>(step) / steps);
        if (ink_for(plate, tried) == tried)
            return tried;
    }
    return extreme;
}

} // namespace

Colour CardInks::for_critical(dice::Critical critical, Colour otherwise) const {
    if (critical == dice::Critical::none)
        return otherwise;
    return critical == dice::Critical::success ? good : bad;
}

Colour tone_colour(dice::Tone tone) {
    constexpr std::array colours{rgb(0xffdf85), rgb(0xaef0bd), rgb(0xcfc4ff), rgb(0xff9d94), rgb(0xff8fb8)};
    return colours.at(static_cast<std::size_t>(tone));
}

CardInks inks_of(const CardStyle& style, bool high_contrast) {
    CardInks inks;
    if (high_contrast) {
        inks.total = inks.text = inks.dim = inks.edge = Colour{1};
        inks.accent = inks.warning = rgb(0xffe600);
        inks.good = rgb(0x9dffbb);
        inks.bad = rgb(0xffb3ac);
        inks.plate = Colour{0};
        return inks;
    }
    inks.plate = style.plate.value_or(inks.plate);
    if (style.text || style.plate) {
        const Colour text = style.text.value_or(ink_for(inks.plate, inks.text));
        inks.total = inks.text = legible_on(inks.plate, text);
        inks.dim = glm::mix(inks.text, inks.plate, 0.25f);
    }
    if (style.accent)
        inks.accent = inks.edge = *style.accent;
    for (Colour* ink : {&inks.dim, &inks.accent, &inks.warning, &inks.good, &inks.bad})
        *ink = legible_on(inks.plate, *ink);
    return inks;
}

} // namespace diecast::scene
