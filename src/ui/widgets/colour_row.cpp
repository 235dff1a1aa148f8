#include "ui/widgets/colour_row.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

namespace diecast::ui {
namespace {

/// In steps of 1/255, as a file holds it.
scene::Colour colour_of_sliders(glm::vec3 sliders) {
    scene::Colour colour;
    ImGui::ColorConvertHSVtoRGB(sliders.x, sliders.y, sliders.z, colour.r, colour.g, colour.b);
    return scene::parse_colour(scene::to_hex(colour)).value_or(colour);
}

std::optional<scene::Colour> typed_colour_in(const std::string& text) {
    return scene::parse_colour(text.starts_with('#') ? text : '#' + text);
}

/// Its track shows the colours that it would give.
void draw_colour_slider(UiContext& ui, const char* id, std::string_view label, glm::vec3& sliders,
                        int which) {
    Box row = next_row(ui, 30);
    draw_text(ui, row.cut_left(std::round(row.width() * 0.34f)).inset(ui.px(12), 0), label,
              {Font::small, palette::faint});
    const Interaction state = interact(ui, row, id, label, fmt::format("{:.0f}%", 100 * sliders[which]));
    const Box track = row.inset(ui.px(9), ui.px(10));
    sliders[which] = slid(sliders[which], state, track, {0, 1, 0.01f});

    const auto colour_at = [&](float share) {
        glm::vec3 there = which == 0 ? glm::vec3(0, 0.85f, 0.95f) : sliders;
        there[which] = share;
        return ui.rgba(palette::exactly(colour_of_sliders(there)));
    };
    const auto x_at = [&](float share) { return std::round(std::lerp(track.min.x, track.max.x, share)); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr float stops = 6;
    for (int stop = 0; stop < static_cast<int>(stops); ++stop) {
        const float from = static_cast<float>(stop) / stops;
        const float to = static_cast<float>(stop + 1) / stops;
        list.AddRectFilledMultiColor({x_at(from), track.min.y}, {x_at(to), track.max.y}, colour_at(from),
                                     colour_at(to), colour_at(to), colour_at(from));
    }
    const ImVec2 knob{x_at(sliders[which]), row.centre().y};
    list.AddCircleFilled(knob, ui.px(9), ui.rgba(palette::text), 32);
    list.AddCircleFilled(knob, ui.px(7), colour_at(sliders[which]), 32);
    show_focus(ui, row, state);
}

} // namespace

bool ColourRow::draw(UiContext& ui, const char* id, std::string_view label, scene::Colour& colour) {
    const scene::Colour before = colour;
    Box controls = form_row(ui, label);
    const Box field = controls.cut_right(ui.px(96));
    controls.cut_right(ui.px(6));

    ImGui::PushID(id);
    const Interaction state = interact(ui, controls, "colour-patch", label, open_ ? "chosen" : "");
    ImGui::PopID();
    fill(ui, controls, palette::exactly(colour));
    outline(ui, controls, open_ || state.hovered ? palette::gold : palette::track);
    draw_icon(ui, open_ ? Icon::chevron_up : Icon::chevron_down,
              controls.inset(ui.px(12), 0).cut_right(ui.px(12)).centre(),
              palette::exactly(scene::ink_for(colour, scene::Colour{1})));
    show_focus(ui, controls.inset(-ui.px(2), -ui.px(2)), state);
    open_ = open_ != state.pressed;

    const std::string shown = typed_.value_or(scene::to_hex(colour));
    std::string text = shown;
    const FieldState typing =
        text_field(ui, field, id, text, {.hint = "#rrggbb", .wrong = !typed_colour_in(shown)});
    if (text != shown)
        colour = typed_colour_in(text).value_or(colour);
    typed_ = typing.editing ? std::optional{text} : std::nullopt;

    if (open_) {
        ImGui::PushID(id);
        draw_sliders(ui, colour);
        ImGui::PopID();
    }
    return colour != before;
}

void ColourRow::draw_sliders(UiContext& ui, scene::Colour& colour) {
    if (colour != colour_of_sliders(sliders_))
        ImGui::ColorConvertRGBtoHSV(colour.r, colour.g, colour.b, sliders_.x, sliders_.y, sliders_.z);
    const glm::vec3 before = sliders_;
    draw_colour_slider(ui, "colour-hue", "Hue", sliders_, 0);
    draw_colour_slider(ui, "colour-saturation", "Saturation", sliders_, 1);
    draw_colour_slider(ui, "colour-brightness", "Brightness", sliders_, 2);
    if (sliders_ != before)
        colour = colour_of_sliders(sliders_);
}

} // namespace diecast::ui
