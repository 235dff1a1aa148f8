#include "ui/kit/form.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace diecast::ui {
namespace {

std::string in_words(float seconds) {
    if (seconds == 0)
        return "Never";
    return seconds < 120 ? fmt::format("After {:g} s", seconds)
                         : fmt::format("After {:.3g} min", seconds / 60);
}

} // namespace

void switch_row(Kit& kit, const char* id, std::string_view label, bool& on) {
    on = toggle(kit, next_row(kit, 32), id, label, on);
}

std::optional<std::size_t> dropdown_row(Kit& kit, const char* id, std::string_view label,
                                        std::span<const std::string> options, std::size_t chosen) {
    Box row = next_row(kit, 38).inset(0, kit.px(3));
    const Box list = row.cut_right(std::round(row.width() * 0.66f));
    draw_text(kit, row, label, {.colour = palette::muted});
    return dropdown(kit, list, id, options, chosen);
}

void percentage_row(Kit& kit, const char* id, std::string_view label, float& value, float least, float most) {
    value = slider(kit, id, label, fmt::format("{:.0f}%", value * 100), value, {least, most});
}

void delay_row(Kit& kit, const char* id, std::string_view label, float& seconds,
               std::span<const float> stops) {
    const auto last = static_cast<float>(stops.size() - 1);
    const float stop =
        std::min(last, static_cast<float>(std::ranges::lower_bound(stops, seconds) - stops.begin()));
    const float slid = slider(kit, id, label, in_words(seconds), stop, {0, last, 1});
    if (slid != stop)
        seconds = stops[static_cast<std::size_t>(slid)];
}

void advice(Kit& kit, const char* id, std::string_view text, ImU32 colour) {
    paragraph(kit, id, text, {Font::small, colour});
    space(kit, 6);
}

void draw_emblem(Kit& kit, Icon icon, const char* id, std::string_view title, std::string_view words) {
    space(kit, 20);
    draw_icon(kit, icon, next_row(kit, 44).centre(), palette::gold, 36);
    draw_text(kit, next_row(kit, 34), title, {Font::large, palette::text, Align::centre});
    paragraph(kit, id, words, {Font::body, palette::muted, Align::centre});
    space(kit, 16);
}

void steps(Kit& kit, const char* id, std::initializer_list<std::string_view> texts) {
    const float indent = kit.px(18);
    int number = 0;
    for (const std::string_view text : texts) {
        const Box margin = rest_of_page().cut_left(indent).cut_top(kit.px(17));
        draw_text(kit, margin, std::to_string(++number), {Font::small, palette::gold});
        ImGui::Indent(indent);
        paragraph(kit, id, text, {Font::small, palette::muted});
        ImGui::Unindent(indent);
        space(kit, 3);
    }
}

} // namespace diecast::ui
