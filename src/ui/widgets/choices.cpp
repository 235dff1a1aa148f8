#include "ui/widgets/choices.hpp"

#include "compat/imgui.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace diecast::ui {
namespace {

constexpr float option_height = 30;
constexpr float widest_list = 280; ///< Unless its button is wider.

void draw_disc(const UiContext& ui, ImVec2 centre, float radius, Colour colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, ui.rgba(colour), 32);
}

bool draw_option(UiContext& ui, Box row, std::string_view label, bool chosen) {
    const Interaction state = interact(ui, row, "option", label, chosen ? "chosen" : "");
    if (chosen)
        ImGui::SetItemDefaultFocus();
    if (state.hovered)
        fill(ui, row, palette::hovered, 6);
    show_focus(ui, row, state, 6);
    draw_icon(ui, chosen ? Icon::tick : Icon::none, row.cut_right(row.height()).centre(), palette::gold, 14);
    row.cut_left(ui.px(6));
    draw_text(ui, row, label, {.colour = chosen ? palette::bright_gold : palette::text});
    return state.pressed;
}

std::optional<std::size_t> option_list(UiContext& ui, std::span<const std::string> options,
                                       std::size_t chosen) {
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (draw_option(ui, next_row(ui, option_height), options[i], i == chosen))
            picked = i;
        ImGui::PopID();
    }
    if (picked)
        ImGui::CloseCurrentPopup();
    return picked;
}

bool draw_small_chip(UiContext& ui, const Box& place, const char* id, std::string_view label, bool chosen) {
    const Interaction state = interact(ui, place, id, label, chosen ? "chosen" : "");
    const Colour plain = state.hovered && !state.held ? palette::hovered : palette::raised;
    fill(ui, place, chosen ? palette::with_alpha(palette::gold, 36) : plain, 6);
    if (chosen)
        outline(ui, place, palette::gold, 6);
    const TextStyle style{Font::small, chosen ? palette::bright_gold : palette::text, Align::centre};
    const std::size_t last_space = label.rfind(' ');
    if (last_space == std::string_view::npos ||
        text_width(ui, Font::small, label) + ui.px(7) <= place.width()) {
        draw_text(ui, place, label, style);
    } else {
        Box lines = place.inset(0, ui.px(2));
        draw_text(ui, lines.cut_top(std::round(lines.height() / 2)), label.substr(0, last_space), style);
        draw_text(ui, lines, label.substr(last_space + 1), style);
    }
    show_focus(ui, place, state, 6);
    return state.pressed;
}

std::string in_words(float seconds) {
    if (seconds == 0)
        return "Never";
    return seconds < 120 ? fmt::format("After {:g} s", seconds)
                         : fmt::format("After {:.3g} min", seconds / 60);
}

} // namespace

float slid(float value, const Interaction& state, const Box& track, const Scale& scale) {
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

bool toggle(UiContext& ui, const Box& box, const char* id, std::string_view label, bool on) {
    const Interaction state = interact(ui, box, id, label, on ? "on" : "off");
    Box rest = box;
    const Box track = rest.cut_right(ui.px(36)).inset(0, std::round((box.height() - ui.px(20)) / 2));
    const float radius = track.height() / 2;
    fill(ui, track, on ? palette::gold : palette::track, 10);
    draw_disc(ui, {on ? track.max.x - radius : track.min.x + radius, track.centre().y}, radius - ui.px(3),
              on ? palette::on_gold : palette::muted);
    draw_text(ui, rest, label, {.colour = state.hovered ? palette::text : palette::muted});
    show_focus(ui, box.inset(-ui.px(6), 0), state);
    return on != state.pressed;
}

float slider(UiContext& ui, const char* id, std::string_view label, std::string_view shown, float value,
             const Scale& scale) {
    Box row = next_row(ui, 48).inset(0, ui.px(2));
    const Box whole = row;
    const Box words = row.cut_top(ui.px(24));
    draw_text(ui, words, label, {.colour = palette::muted});
    draw_text(ui, words, shown, {.align = Align::right});

    const Interaction state = interact(ui, row, id, label, shown);
    const float knob = ui.px(7);
    const Box track = row.inset(knob, row.height() / 2 - ui.px(2));
    value = slid(value, state, track, scale);
    const float x = std::lerp(track.min.x, track.max.x, (value - scale.least) / (scale.most - scale.least));
    fill(ui, track.inset(-knob, 0), palette::track, 2);
    fill(ui, {{row.min.x, track.min.y}, {x, track.max.y}}, palette::gold, 2);
    draw_disc(ui, {x, row.centre().y}, knob, state.hovered || state.held ? palette::text : palette::gold);
    show_focus(ui, whole.inset(-ui.px(6), -ui.px(2)), state);
    return value;
}

std::optional<std::size_t> dropdown(UiContext& ui, const Box& box, const char* id,
                                    std::span<const std::string> options, std::size_t chosen) {
    const Interaction state = interact(ui, box, id, options[chosen]);
    fill(ui, box, state.hovered ? palette::hovered : palette::raised);
    Box rest = box.inset(ui.px(12), 0);
    draw_icon(ui, Icon::chevron_down, rest.cut_right(ui.px(12)).centre(), palette::muted);
    draw_text(ui, rest, options[chosen]);
    show_focus(ui, box, state);
    if (state.pressed)
        ImGui::OpenPopup(id);
    return dropdown_list(ui, box, id, options, chosen);
}

std::optional<std::size_t> dropdown_list(UiContext& ui, const Box& box, const char* id,
                                         std::span<const std::string> options, std::size_t chosen) {
    if (!ImGui::IsPopupOpen(id))
        return std::nullopt;

    const float screen = ImGui::GetIO().DisplaySize.y;
    const float height = std::min(ui.px(option_height) * static_cast<float>(options.size()) +
                                      2 * ImGui::GetStyle().WindowPadding.y,
                                  screen);
    float width = box.width();
    for (const std::string& option : options)
        width = std::max(width, std::min(text_width(ui, Font::body, option) + ui.px(2 * option_height),
                                         ui.px(widest_list)));
    ImGui::SetNextWindowPos(
        {std::max(box.max.x - width, 0.f), std::min(box.max.y + ui.px(4), screen - height)});
    ImGui::SetNextWindowSize({width, height});
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove))
        return std::nullopt;
    const std::optional<std::size_t> picked = option_list(ui, options, chosen);
    ImGui::EndPopup();
    return picked;
}

std::optional<std::size_t> chips(UiContext& ui, const char* id, std::span<const std::string> options,
                                 std::optional<std::size_t> chosen, std::size_t columns) {
    const float between = ui.px(6);
    std::optional<std::size_t> picked;
    Box row;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i % columns == 0)
            row = next_row(ui, 38).inset(0, between / 2);
        const auto left_in_row = static_cast<float>(columns - i % columns);
        const Box chip = row.cut_left(std::round((row.width() + between) / left_in_row) - between);
        row.cut_left(between);
        ImGui::PushID(static_cast<int>(i));
        if (button(ui, chip, id, options[i], i == chosen ? ButtonKind::chosen : ButtonKind::plain))
            picked = i;
        ImGui::PopID();
    }
    return picked;
}

std::optional<std::size_t> flowing_chips(UiContext& ui, const char* id, std::span<const std::string> options,
                                         std::optional<std::size_t> chosen) {
    const float between = ui.px(3);
    const auto word_width = [&](const std::string& option) {
        return text_width(ui, Font::small, option) + ui.px(8) + between;
    };
    // A few that overfill a row share it equally, with their words on two lines.
    constexpr std::size_t most_squeezed = 5;
    const bool squeezed = options.size() <= most_squeezed &&
                          std::transform_reduce(options.begin(), options.end(), -between, std::plus{},
                                                word_width) > rest_of_page().width();
    const auto least_width = [&](std::size_t i) { return squeezed ? 0 : word_width(options[i]); };
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size();) {
        if (i > 0)
            space(ui, 3);
        Box row = next_row(ui, option_height + (squeezed ? 6.f : 0.f));
        row.max.x += between;
        float spare = row.width() - least_width(i);
        std::size_t end = i + 1;
        for (; end < options.size() && least_width(end) <= spare; ++end)
            spare -= least_width(end);
        const float share = spare / static_cast<float>(end - i);
        for (; i < end; ++i) {
            Box place = row.cut_left(i + 1 == end ? row.width() : std::round(least_width(i) + share));
            place.cut_right(between);
            ImGui::PushID(static_cast<int>(i));
            if (draw_small_chip(ui, place, id, options[i], i == chosen))
                picked = i;
            ImGui::PopID();
        }
    }
    return picked;
}

bool swatch(UiContext& ui, const Box& box, const char* id, std::string_view name, scene::Colour colour,
            bool chosen) {
    const Interaction state = interact(ui, box, id, name, chosen ? "chosen" : "");
    const float radius = std::min(box.width(), box.height()) / 2 - ui.px(1);
    if (chosen || state.hovered) {
        draw_disc(ui, box.centre(), radius, chosen ? palette::gold : palette::faint);
        draw_disc(ui, box.centre(), radius - ui.px(2), palette::panel);
    }
    draw_disc(ui, box.centre(), radius - ui.px(3), palette::track);
    draw_disc(ui, box.centre(), radius - ui.px(4), palette::exactly(colour));
    hint(ui, box, state, name);
    show_focus(ui, box, state);
    return state.pressed;
}

void switch_row(UiContext& ui, const char* id, std::string_view label, bool& on) {
    on = toggle(ui, next_row(ui, 32), id, label, on);
}

Box form_row(const UiContext& ui, std::string_view label) {
    Box row = next_row(ui, 38).inset(0, ui.px(3));
    const Box control = row.cut_right(std::round(row.width() * 0.66f));
    draw_text(ui, row, label, {.colour = palette::muted});
    return control;
}

std::optional<std::size_t> dropdown_row(UiContext& ui, const char* id, std::string_view label,
                                        std::span<const std::string> options, std::size_t chosen) {
    return dropdown(ui, form_row(ui, label), id, options, chosen);
}

void percentage_row(UiContext& ui, const char* id, std::string_view label, float& value, float least,
                    float most) {
    value = slider(ui, id, label, fmt::format("{:.0f}%", value * 100), value, {least, most});
}

void stops_row(UiContext& ui, const char* id, std::string_view label, std::string_view shown, float& value,
               std::span<const float> stops) {
    const auto last = static_cast<float>(stops.size() - 1);
    const float stop =
        std::min(last, static_cast<float>(std::ranges::lower_bound(stops, value) - stops.begin()));
    const float moved = slider(ui, id, label, shown, stop, {0, last, 1});
    if (moved != stop)
        value = stops[static_cast<std::size_t>(moved)];
}

void delay_row(UiContext& ui, const char* id, std::string_view label, float& seconds,
               std::span<const float> stops) {
    stops_row(ui, id, label, in_words(seconds), seconds, stops);
}

void advice(UiContext& ui, const char* id, std::string_view text, Colour colour) {
    paragraph(ui, id, text, {Font::small, colour});
    space(ui, 6);
}

void draw_empty_state(UiContext& ui, Icon icon, const char* id, std::string_view title,
                      std::string_view words) {
    space(ui, 20);
    draw_icon(ui, icon, next_row(ui, 44).centre(), palette::gold, 36);
    draw_text(ui, next_row(ui, 34), title, {Font::large, palette::text, Align::centre});
    paragraph(ui, id, words, {Font::body, palette::muted, Align::centre});
    space(ui, 16);
}

void steps(UiContext& ui, const char* id, std::initializer_list<std::string_view> texts) {
    const float indent = ui.px(18);
    int number = 0;
    for (const std::string_view text : texts) {
        const Box margin = rest_of_page().cut_left(indent).cut_top(ui.px(17));
        draw_text(ui, margin, std::to_string(++number), {Font::small, palette::gold});
        ImGui::Indent(indent);
        paragraph(ui, id, text, {Font::small, palette::muted});
        ImGui::Unindent(indent);
        space(ui, 3);
    }
}

} // namespace diecast::ui
