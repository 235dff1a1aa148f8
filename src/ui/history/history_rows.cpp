#include "ui/history/history_rows.hpp"

#include "platform/system.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <utility>

namespace diecast::ui {
namespace {

constexpr float summary_height = 46;

std::string time_text(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    const auto is_now = [&](const char* part) {
        return platform::local_time(seconds, part) == platform::local_time(std::time(nullptr), part);
    };
    if (is_now("%F"))
        return platform::local_time(seconds, "%H:%M");
    return platform::local_time(seconds, is_now("%Y") ? "%d %b, %H:%M" : "%d %b %Y");
}

/// What the roll was for, and whose it was. Empty if it has neither a label nor a player.
std::string lead_of(const store::RollInfo& info) {
    return info.label + (info.label.empty() || info.player.empty() ? "" : " · ") + info.player;
}

/// This also says in words whatever the total's colour says.
std::string small_print_of(const store::Entry& entry, bool warned) {
    std::string text = time_text(entry.info.time);
    for (const std::string& mark : store::marks_of(entry))
        text.append(" · ").append(mark == "amended" ? entry.info.amendment : mark);

    if (warned)
        text += " · warning";
    if (entry.info.number > 0)
        text += " · #" + std::to_string(entry.info.number);
    if (entry.rules != dice::Rules::standard)
        text += " · " + title_of(entry.rules);
    return text;
}

TextStyle result_style(const store::Entry& entry) {
    if (entry.masked && entry.brief == "hidden")
        return {Font::caption, palette::faint, Align::right};
    if (entry.critical == dice::Critical::none)
        return {Font::large, palette::text, Align::right};
    return {Font::large, entry.critical == dice::Critical::success ? palette::good : palette::bad,
            Align::right};
}

std::string_view row_title(const store::Entry& entry) {
    return entry.formula.empty() ? std::string_view{"1d8"}
                                 : entry.formula; // Roller's rules roll that for nothing.
}

/// A game's verdict has the first line, and its number the second. Gives what is left of the row.
Box draw_game_result(const UiContext& ui, Box row, const dice::Verdict& verdict, std::string_view result) {
    const float wanted = verdict_width(ui, verdict, Font::strong);
    Box place =
        row.cut_right(std::min(std::max(wanted, text_width(ui, Font::small, result)), row.width() * 0.55f))
            .inset(0, ui.px(5));
    draw_verdict(ui, place.cut_top(ui.px(19)).cut_right(std::min(wanted, place.width())), verdict,
                 Font::strong);
    draw_text(ui, place, result, {Font::small, palette::text, Align::right});
    row.cut_right(ui.px(12));
    return row;
}

/// Gives what is left of the row.
Box draw_history_result(const UiContext& ui, Box row, const EntryDetails& details, TextStyle style) {
    const std::string& result = details.result;
    const std::optional<dice::Verdict>& check = details.verdict;
    const float most = row.width() * 0.5f;
    // The tallies of "3 (2 rain)" go below its total, unless a verdict does.
    if (const auto& [total, tallies] = details.parts; !check && !tallies.empty()) {
        Box place = row.cut_right(std::min(
            std::max(text_width(ui, Font::small, tallies), text_width(ui, style.font, total)), most));
        place.cut_bottom(ui.px(4));
        draw_text(ui, place.cut_bottom(ui.px(17)), tallies, {Font::small, palette::gold, Align::right});
        draw_text(ui, place, total, style);
        row.cut_right(ui.px(12));
        return row;
    }
    if (text_width(ui, style.font, result) > most)
        style.font = Font::caption;
    float taken = std::min(text_width(ui, style.font, result), most);
    Box place = row;
    if (check) {
        place.cut_bottom(ui.px(4));
        const float verdict = verdict_width(ui, *check);
        draw_verdict(ui, place.cut_bottom(ui.px(17)).cut_right(verdict), *check);
        draw_text(ui, place.cut_right(taken), result, style);
        taken = std::max(taken, verdict);
    } else {
        draw_text(ui, place.cut_right(taken), result, style);
    }
    row.cut_right(taken + ui.px(12));
    return row;
}

/// The formula has the first line only if nothing else does. A long one cannot crowd out the marks.
void draw_history_words(const UiContext& ui, Box row, const store::Entry& entry,
                        std::string_view small_print) {
    row = row.inset(0, ui.px(5));
    const std::string lead = lead_of(entry.info);
    const std::string_view formula = row_title(entry);
    if (lead.empty()) {
        draw_text(ui, row.cut_top(ui.px(19)), formula);
    } else {
        draw_text(ui, row.cut_top(ui.px(19)), lead, {Font::strong});
        const float room = std::max(row.width() - text_width(ui, Font::small, small_print) - ui.px(gap),
                                    row.width() * 0.45f);
        draw_text(ui, row.cut_left(std::min(text_width(ui, Font::small, formula), room)), formula,
                  {Font::small, palette::muted});
        row.cut_left(ui.px(gap));
    }
    draw_text(ui, row, small_print, {Font::small, palette::faint});
}

} // namespace

bool HistoryRows::draw(UiContext& ui, const std::vector<store::Entry>& entries) {
    draw_rows_in_view(entries.size(), ui.px(height), [&](std::size_t place) {
        const store::Entry& entry = entries[place];
        ImGui::PushID(static_cast<int>(entry.id));
        draw_row(ui, entry);
        ImGui::PopID();
    });
    return near_end_of_rows(entries.size(), ui.px(height));
}

void HistoryRows::draw_row(UiContext& ui, const store::Entry& entry) {
    Box rest = next_row(ui, height);
    const Box row = rest.cut_top(ui.px(summary_height));

    const EntryDetails& details = details_.of(entry);
    const std::optional<dice::Verdict>& verdict = details.verdict;
    const std::string& warning = details.warning;
    const std::string small_print = small_print_of(entry, !warning.empty());
    const Interaction interaction = list_row(ui, row, "entry", entry.formula, details.result);
    const Box words = verdict && !details.is_check
                          ? draw_game_result(ui, row, *verdict, details.result)
                          : draw_history_result(ui, row, details, result_style(entry));
    draw_history_words(ui, words, entry, small_print);
    std::vector<std::string> said{lead_of(entry.info), verdict ? verdict->text : "", small_print};
    std::erase(said, "");
    dump_text(ui, words, "entry-notes", row_title(entry), fmt::format("{}", fmt::join(said, " · ")));
    if (interaction.hovered && !entry.masked) {
        tooltip(ui, details.text);
        // A second call adds to the same tooltip.
        tooltip(ui, details.dice);
        if (!warning.empty())
            tooltip(ui, "Warning: " + warning);
    }
    if (interaction.pressed)
        box_.roll_again(entry.id);
    draw_details(ui, rest, entry);
}

void HistoryRows::draw_details(UiContext& ui, Box row, const store::Entry& entry) {
    fill(ui, row.cut_bottom(ui.px(1)), palette::line, 0);
    row.cut_bottom(ui.px(2));
    row.max.x += ui.px(6);
    const Box replay = row.cut_right(ui.px(58));
    if (store::is_hidden(entry.info) &&
        button(ui, row.cut_right(ui.px(58)), "reveal", "Reveal", ButtonKind::quiet))
        box_.reveal(entry.id);
    if (button(ui, replay, "replay", "Replay", ButtonKind::quiet)) {
        if (const Status replayed = game_.rolls.replay(entry.id); !replayed)
            game_.report(replayed.error().message);
    }
    if (entry.masked)
        return;
    const std::string& dice = details_.of(entry).dice;
    dump_text(ui, row, "entry-dice", entry.formula, dice);
    draw_text(ui, row, dice, {Font::small, palette::muted});
}

void draw_save_warning(UiContext& ui, store::Store& store) {
    const store::SaveTarget target = store.save_target();
    if (target == store::SaveTarget::database)
        return;
    const bool safe = target == store::SaveTarget::reserve;
    paragraph(ui, "keeping",
              safe ? "Rolls wait in a reserve until they can be saved." : "New rolls are not being saved.",
              {Font::small, safe ? palette::gold : palette::bad});
    space(ui, 4);
}

} // namespace diecast::ui
