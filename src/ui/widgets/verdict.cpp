#include "ui/widgets/verdict.hpp"

#include "scene/card_inks.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <glm/common.hpp>

#include <numbers>

namespace diecast::ui {
namespace {

// In logical pixels.
constexpr float tone_mark_size = 15;
constexpr float tone_mark_gap = 5;

/// An outline would blur at this size.
void fill_star(const UnitCanvas& canvas) {
    const auto corner = [](int tenths, float radius) {
        const float angle = static_cast<float>(tenths) * std::numbers::pi_v<float> / 5;
        return ImVec2{radius * std::sin(angle), -radius * std::cos(angle)};
    };
    for (int tip = 0; tip < 10; tip += 2)
        canvas.path({corner(tip, 1.3f), corner(tip + 4, 1.3f), corner(tip + 7, 0.5f)})
            .PathFillConvex(canvas.colour);
}

/// The signs are those of the card.
void draw_tone_sign(const UiContext& ui, dice::Tone tone, ImVec2 centre) {
    const UnitCanvas canvas{centre, 4.5f * ui.scale, 1.4f * ui.scale, ui.rgba(palette::on_gold)};
    switch (tone) {
    case dice::Tone::critical: fill_star(canvas); break;
    case dice::Tone::success: draw_icon(ui, Icon::tick, centre, palette::on_gold, 11); break;
    case dice::Tone::failure: draw_icon(ui, Icon::cross, centre, palette::on_gold, 11); break;
    case dice::Tone::mixed:
        for (const float y : {-0.45f, 0.45f})
            canvas.line({{-1, y + 0.15f}, {-0.4f, y - 0.2f}, {0.4f, y + 0.2f}, {1, y - 0.15f}});
        break;
    case dice::Tone::fumble:
        canvas.line({{0, -1}, {0, 0.25f}});
        canvas.dot({0, 0.85f}, 0.25f);
        break;
    }
}

} // namespace

Colour colour_of(dice::Tone tone) {
    const scene::Colour colour = scene::tone_colour(tone);
    return {palette::exactly(colour).usual,
            palette::exactly(glm::mix(colour, scene::Colour{1}, 0.35f)).usual};
}

float verdict_width(const UiContext& ui, const dice::Verdict& verdict, Font font) {
    return ui.px(tone_mark_size) + ui.px(tone_mark_gap) + text_width(ui, font, verdict.text);
}

void draw_verdict(const UiContext& ui, Box place, const dice::Verdict& verdict, Font font) {
    const Colour colour = colour_of(verdict.tone);
    const float size = ui.px(tone_mark_size);
    const Box mark = Box::at({place.min.x, std::round(place.centre().y - size / 2)}, {size, size});
    fill(ui, mark, colour, verdict.tone >= dice::Tone::failure ? 2 : 8);
    draw_tone_sign(ui, verdict.tone, mark.centre());
    place.cut_left(size + ui.px(tone_mark_gap));
    draw_text(ui, place, verdict.text, {font, colour});
}

} // namespace diecast::ui
