#include "ui/panels/history_panel.hpp"

#include "platform/system.hpp"
#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/panels/formula_panel.hpp"

#include <algorithm>
#include <ctime>

namespace diecast::ui {
namespace {

constexpr float row_height = 46;
constexpr float least_rows = 2.5f;

std::string when(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    const bool today = platform::local_time(seconds, "%F") == platform::local_time(std::time(nullptr), "%F");
    return platform::local_time(seconds, today ? "%H:%M" : "%d %b, %H:%M");
}

/// The small print, which also says in words whatever the total's colour says.
std::string circumstances(const store::Entry& entry) {
    std::string text = when(entry.occasion.time);
    if (entry.rules != dice::Rules::standard)
        text += " · " + title_of(entry.rules);
    if (entry.critical != dice::Critical::none)
        text += entry.critical == dice::Critical::success ? " · critical" : " · fumble";
    if (entry.occasion.staged)
        text += " · staged";
    return text;
}

ImU32 colour_of(dice::Critical critical) {
    if (critical == dice::Critical::none)
        return palette::text;
    return critical == dice::Critical::success ? palette::good : palette::bad;
}

void draw_entry(const Kit& kit, Box row, const store::Entry& entry) {
    const float most = row.width() * 0.55f;
    const Font font = text_width(kit, Font::large, entry.brief) <= most ? Font::large : Font::caption;
    const Box total = row.cut_right(std::min(text_width(kit, font, entry.brief), most));
    draw_text(kit, total, entry.brief, {font, colour_of(entry.critical), Align::right});
    row.cut_right(kit.px(12));
    row = row.inset(0, kit.px(5));
    draw_text(kit, row.cut_top(kit.px(19)), entry.formula);
    draw_text(kit, row, circumstances(entry), {Font::small, palette::faint});
}

} // namespace

void HistoryPanel::draw(Kit& kit, State& state) {
    heading(kit, "History");
    const std::deque<store::Entry>& entries = state.journal().entries();
    if (entries.empty()) {
        paragraph(kit, "no-history", "Your rolls will be listed here.", {Font::small, palette::faint});
        return;
    }
    const Box box = take_rest_of_page(kit, least_rows * row_height);
    const Scrolling list{kit, "history", box};
    ImGuiListClipper in_view;
    in_view.Begin(static_cast<int>(entries.size()), kit.px(row_height));
    while (in_view.Step()) {
        for (int i = in_view.DisplayStart; i < in_view.DisplayEnd; ++i)
            draw_row(kit, state, entries.at(static_cast<std::size_t>(i)));
    }
    if (ImGui::GetScrollY() + 2 * box.height() > kit.px(row_height) * static_cast<float>(entries.size()))
        state.journal().load_more();
}

void HistoryPanel::draw_row(Kit& kit, State& state, const store::Entry& entry) {
    ImGui::PushID(static_cast<int>(entry.id));
    const Box row = next_row(kit, row_height);
    const Touch touch = list_row(kit, row, "entry", entry.formula, entry.brief);
    draw_entry(kit, row, entry);
    if (touch.hovered)
        tooltip(kit, story_of(state, entry));
    if (touch.pressed) {
        state.set_formula(entry.formula, entry.rules);
        state.roll();
    }
    ImGui::PopID();
}

const std::string& HistoryPanel::story_of(State& state, const store::Entry& entry) {
    if (std::exchange(story_id_, entry.id) != entry.id) {
        const Result<dice::Outcome> outcome = state.outcome_of(entry);
        story_ = outcome ? outcome->text : outcome.error().message;
    }
    return story_;
}

} // namespace diecast::ui
