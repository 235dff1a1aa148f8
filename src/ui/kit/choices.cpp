#include "ui/kit/choices.hpp"

#include "compat/imgui.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

constexpr float option_height = 30;

void disc(ImVec2 centre, float radius, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, colour, 32);
}

/// Where the pointer or the arrow keys put a slider's value.
float slid(float value, const Touch& state, const Box& track, const Scale& scale) {
    if (state.held && ImGui::IsMouseDown(ImGuiMouseButton_Left))
        value = std::lerp(scale.least, scale.most, (ImGui::GetMousePos().x - track.min.x) / track.width());
    else if (state.focused && compat::key_pressed(ImGuiKey_LeftArrow))
        value -= scale.step;
    else if (state.focused && compat::key_pressed(ImGuiKey_RightArrow))
        value += scale.step;
    else
        return value;
    return std::clamp(std::round(value / scale.step) * scale.step, scale.least, scale.most);
}

bool option(Kit& kit, Box row, std::string_view label, bool chosen) {
    const Touch state = touch(kit, row, "option", label, chosen ? "chosen" : "");
    if (chosen)
        ImGui::SetItemDefaultFocus();
    if (state.hovered)
        fill(kit, row, palette::hovered, 6);
    show_focus(kit, row, state, 6);
    draw_icon(kit, chosen ? Icon::tick : Icon::none, row.cut_right(row.height()).centre(), palette::gold, 14);
    row.cut_left(kit.px(6));
    draw_text(kit, row, label, {.colour = chosen ? palette::bright_gold : palette::text});
    return state.pressed;
}

std::optional<std::size_t> option_list(Kit& kit, std::span<const std::string> options, std::size_t chosen) {
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (option(kit, next_row(kit, option_height), options[i], i == chosen))
            picked = i;
        ImGui::PopID();
    }
    if (picked)
        ImGui::CloseCurrentPopup();
    return picked;
}

} // namespace

bool toggle(Kit& kit, const Box& box, const char* id, std::string_view label, bool on) {
    const Touch state = touch(kit, box, id, label, on ? "on" : "off");
    Box rest = box;
    const Box track = rest.cut_right(kit.px(36)).inset(0, std::round((box.height() - kit.px(20)) / 2));
    const float radius = track.height() / 2;
    fill(kit, track, on ? palette::gold : palette::track, 10);
    disc({on ? track.max.x - radius : track.min.x + radius, track.centre().y}, radius - kit.px(3),
         on ? palette::on_gold : palette::muted);
    draw_text(kit, rest, label, {.colour = state.hovered ? palette::text : palette::muted});
    show_focus(kit, box.inset(-kit.px(6), 0), state);
    return on != state.pressed;
}

float slider(Kit& kit, const char* id, std::string_view label, std::string_view shown, float value,
             const Scale& scale) {
    Box row = next_row(kit, 48).inset(0, kit.px(2));
    const Box whole = row;
    const Box words = row.cut_top(kit.px(24));
    draw_text(kit, words, label, {.colour = palette::muted});
    draw_text(kit, words, shown, {.align = Align::right});

    const Touch state = touch(kit, row, id, label, shown);
    const float knob = kit.px(7);
    const Box track = row.inset(knob, row.height() / 2 - kit.px(2));
    value = slid(value, state, track, scale);
    const float x = std::lerp(track.min.x, track.max.x, (value - scale.least) / (scale.most - scale.least));
    fill(kit, track.inset(-knob, 0), palette::track, 2);
    fill(kit, {{row.min.x, track.min.y}, {x, track.max.y}}, palette::gold, 2);
    disc({x, row.centre().y}, knob, state.hovered || state.held ? palette::text : palette::gold);
    show_focus(kit, whole.inset(-kit.px(6), -kit.px(2)), state);
    return value;
}

std::optional<std::size_t> dropdown(Kit& kit, const Box& box, const char* id,
                                    std::span<const std::string> options, std::size_t chosen) {
    const Touch state = touch(kit, box, id, options[chosen]);
    fill(kit, box, state.hovered ? palette::hovered : palette::raised);
    Box rest = box.inset(kit.px(12), 0);
    draw_icon(kit, Icon::chevron_down, rest.cut_right(kit.px(12)).centre(), palette::muted);
    draw_text(kit, rest, options[chosen]);
    show_focus(kit, box, state);
    if (state.pressed)
        ImGui::OpenPopup(id);
    if (!ImGui::IsPopupOpen(id))
        return std::nullopt;

    const float screen = ImGui::GetIO().DisplaySize.y;
    const float height = std::min(kit.px(option_height) * static_cast<float>(options.size()) +
                                      2 * ImGui::GetStyle().WindowPadding.y,
                                  screen);
    ImGui::SetNextWindowPos({box.min.x, std::min(box.max.y + kit.px(4), screen - height)});
    ImGui::SetNextWindowSize({box.width(), height});
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove))
        return std::nullopt;
    const std::optional<std::size_t> picked = option_list(kit, options, chosen);
    ImGui::EndPopup();
    return picked;
}

std::optional<std::size_t> chips(Kit& kit, const char* id, std::span<const std::string> options,
                                 std::optional<std::size_t> chosen, std::size_t columns) {
    const float between = kit.px(6);
    std::optional<std::size_t> picked;
    Box row;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i % columns == 0)
            row = next_row(kit, 38).inset(0, between / 2);
        const auto left_in_row = static_cast<float>(columns - i % columns);
        const Box chip = row.cut_left(std::round((row.width() + between) / left_in_row) - between);
        row.cut_left(between);
        ImGui::PushID(static_cast<int>(i));
        if (button(kit, chip, id, options[i], i == chosen ? Tone::chosen : Tone::plain))
            picked = i;
        ImGui::PopID();
    }
    return picked;
}

bool swatch(Kit& kit, const Box& box, const char* id, std::string_view name, scene::Colour colour,
            bool chosen) {
    const Touch state = touch(kit, box, id, name, chosen ? "chosen" : "");
    const float radius = std::min(box.width(), box.height()) / 2 - kit.px(1);
    if (chosen || state.hovered) {
        disc(box.centre(), radius, chosen ? palette::gold : palette::faint);
        disc(box.centre(), radius - kit.px(2), palette::panel);
    }
    disc(box.centre(), radius - kit.px(3), palette::track);
    disc(box.centre(), radius - kit.px(4), ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, 1}));
    hint(kit, box, state, name);
    show_focus(kit, box, state);
    return state.pressed;
}

} // namespace diecast::ui
