#include "ui/roll/odds_panel.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"
#include "ui/widgets/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

constexpr float reading_line = 17;
constexpr int reading_lines = 3;
constexpr float histogram_width = 110;

std::string_view first_steps(bool quick_roll) {
    return quick_roll
               ? "Press a die to roll it. Ctrl-click rolls one more, and Ctrl-Shift-click one fewer. "
                 "Drag across the table to throw the dice that way."
               : "Press dice to add them, and then Roll. Drag across the table to throw the dice that way.";
}

void draw_words(UiContext& ui, const Box& box, const char* id, std::string_view words, Colour colour) {
    const ScopedCursor cursor{box};
    const int lines = static_cast<int>(box.height() / ui.px(reading_line) + 0.2f);
    paragraph(ui, id, words, {Font::small, colour}, {box.width(), lines});
    if (ImGui::IsItemHovered() &&
        text_width(ui, Font::small, words) > box.width() * (static_cast<float>(lines) - 0.3f))
        tooltip(ui, words);
}

/// A line for each roll, while there are lines. The last has all that is left.
void draw_readings(UiContext& ui, Box box, const ParsedText& parsed) {
    // While a formula is half typed, the last reading stays, dimmed.
    const bool whole = static_cast<bool>(parsed.formulas());
    const Formulas& formulas = *parsed.last_whole();
    std::string words;
    for (const dice::Formula& formula : formulas) {
        words += (words.empty() ? "" : ". ") + capitalised(formula.reading());
        const bool last = &formula == &formulas.back();
        if (last || box.height() > 1.5f * ui.px(reading_line))
            draw_words(ui, box.cut_top(last ? box.height() : ui.px(reading_line)),
                       whole ? "reading" : "last-reading", std::exchange(words, ""),
                       whole ? palette::muted : palette::with_alpha(palette::muted, 90));
    }
}

void draw_purpose(UiContext& ui, const Box& line, const FormulaBox::Purpose& purpose) {
    std::string words = purpose.player.empty() && purpose.label.empty() ? "GM" : purpose.player;
    if (!purpose.label.empty())
        words += (words.empty() ? "" : " · ") + purpose.label;
    dump_text(ui, line, "purpose", words, "");
    draw_text(ui, line, words, {Font::caption, palette::gold});
}

constexpr std::size_t most_bars = 36;

std::string odds_number(double value) {
    return std::abs(value) >= 1e9 ? fmt::format("{:.3g}", value) : rounded(value);
}

/// The margin keeps an exact 0.1% from being called less.
bool is_tiny_chance(double chance) {
    return chance > 0 && chance < 0.001 - 1e-12;
}

std::string percentage(double chance) {
    if (is_tiny_chance(chance))
        return "under 0.1%";
    return chance < 1 - 1e-12 && chance > 0.999 ? "over 99.9%"
                                                : fmt::format("{}%", std::round(chance * 1000) / 10);
}

std::string range_of(double low, double high) {
    return low == high ? odds_number(low) : fmt::format("{} to {}", odds_number(low), odds_number(high));
}

std::string summary_of(const dice::Odds& odds) {
    std::string text = fmt::format("{} · mean {}", range_of(odds.min, odds.max), odds_number(odds.mean));
    if (odds.success)
        text += fmt::format(" · succeeds {}", percentage(*odds.success));
    return odds.exact ? text : text + " · sampled";
}

constexpr float chance_line = 23;
constexpr std::size_t most_chance_lines = 6;
constexpr std::size_t most_chance_columns = 3;

/// In logical pixels. With a game, there is a line for the reading, and then two columns of verdicts.
float odds_height(const std::optional<dice::Game>& game) {
    std::size_t lines = 0;
    for (std::size_t i = 0; game && i < game->rolls.size(); ++i)
        lines = std::max(lines, std::min((game->rolls[i]->verdicts.size() + 1) / 2, most_chance_lines));
    return std::max(reading_lines * reading_line, reading_line + static_cast<float>(lines) * chance_line);
}

std::string chance_text(const dice::VerdictChance& verdict, bool exact) {
    if (is_tiny_chance(verdict.chance))
        return "<0.1%";
    return (exact ? "" : "≈") + percentage(verdict.chance);
}

void draw_chance(UiContext& ui, Box cell, const dice::VerdictChance& verdict, const std::string& chance,
                 bool stale) {
    dump_text(ui, cell, stale ? "last-chance" : "chance", verdict.text, chance);
    const bool cut_short = text_width(ui, Font::small, verdict.text + "  " + chance) > cell.width();
    if (cut_short && ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(cell.min, cell.max))
        tooltip(ui, verdict.text + ": " + chance);
    const Colour colour = palette::with_alpha(colour_of(verdict.tone), stale ? 90 : 255);
    Box bar = cell.cut_bottom(ui.px(cell.height() < ui.px(chance_line) ? 2 : 3));
    fill(ui, bar, palette::with_alpha(palette::text, 22), 1);
    if (verdict.chance > 0)
        fill(ui,
             bar.cut_left(std::max(std::round(bar.width() * static_cast<float>(verdict.chance)), ui.px(2))),
             colour, 1);
    draw_text(ui, cell.cut_right(text_width(ui, Font::caption, chance)), chance,
              {Font::caption, verdict.chance > 0 ? colour : palette::faint});
    cell.cut_right(ui.px(4));
    draw_text(ui, cell, verdict.text, {Font::small, palette::with_alpha(palette::muted, stale ? 90 : 255)});
}

/// Cuts them from the foot of the area, and lists them down each column, from the best to the worst.
void draw_chances(UiContext& ui, Box& area, const dice::Odds& odds, bool stale) {
    const std::size_t count = odds.verdicts.size();
    const auto most_lines = static_cast<std::size_t>(std::round(area.height() / ui.px(reading_line)));
    const std::size_t lines = std::min((count + 1) / 2, most_lines);
    const std::size_t columns = std::clamp<std::size_t>((count + lines - 1) / lines, 2, most_chance_columns);
    const float line = std::min(ui.px(chance_line), std::floor(area.height() / static_cast<float>(lines)));
    Box grid = area.cut_bottom(line * static_cast<float>(lines));
    grid.max.x += ui.px(14);
    const float width = std::floor(grid.width() / static_cast<float>(columns));
    Box column;
    for (std::size_t i = 0; i < count; ++i) {
        if (i % lines == 0)
            column = grid.cut_left(width).cut_left(width - ui.px(14));
        if (i + 1 == lines * columns && i + 1 < count) {
            draw_text(ui, column, fmt::format("and {} more", count - i), {Font::small, palette::faint});
            return;
        }
        draw_chance(ui, column.cut_top(line), odds.verdicts[i], chance_text(odds.verdicts[i], odds.exact),
                    stale);
    }
}

} // namespace

void OddsPanel::draw(UiContext& ui, FormulaBox& box, bool quick_roll, const std::optional<dice::Game>& game) {
    Box area = next_row(ui, odds_height(game));
    if (box.concealed() || (std::exchange(secret_, box.is_secret()) && !secret_))
        odds_.reset();
    if (box.concealed()) {
        draw_words(ui, area, "concealed",
                   "Others may see a full screen, so the formula is hidden. Hold F12 to see it.",
                   palette::faint);
        return;
    }
    const std::optional<Formulas>& formulas = box.parsed().last_whole();
    if (!formulas || !box.found().empty()) {
        draw_words(ui, area, "advice", first_steps(quick_roll), palette::faint);
        return;
    }
    if (box.purpose())
        draw_purpose(ui, area.cut_top(ui.px(reading_line)), *box.purpose());
    follow_odds(box);
    if (odds_ && formulas->size() == 1 && !formulas->front().picks()) {
        if (odds_->verdicts.empty())
            draw_odds(ui, area.cut_bottom(ui.px(reading_line)), box);
        else
            draw_chances(ui, area, *odds_, !box.odds());
    }
    if (area.height() >= ui.px(reading_line - 1))
        draw_readings(ui, area, box.parsed());
}

/// The last odds stay, dimmed, until the next are ready, so that the panel does not flicker with each key.
void OddsPanel::follow_odds(const FormulaBox& box) {
    if (box.odds() && box.odds() != odds_) {
        odds_ = box.odds();
        bars_ = dice::histogram(*odds_, most_bars);
    }
}

void OddsPanel::draw_odds(UiContext& ui, Box line, const FormulaBox& box) {
    const bool fresh = box.odds() != nullptr;
    const std::string summary = summary_of(*odds_);
    const float spare = line.width() - text_width(ui, Font::small, summary) - ui.px(gap);
    if (spare >= ui.px(2 * most_bars))
        draw_bars(ui, line.cut_right(std::min(spare, ui.px(histogram_width))), box.rolled_total(), !fresh);
    draw_words(ui, line, fresh ? "odds" : "last-odds", summary,
               fresh ? palette::faint : palette::with_alpha(palette::muted, 90));
}

/// The bar that the last roll fell in is golden, and has a dot above it.
void OddsPanel::draw_bars(UiContext& ui, Box box, std::optional<double> rolled, bool stale) const {
    const bool hovered = ImGui::IsWindowHovered();
    const double tallest = std::ranges::max(bars_, {}, &dice::Bar::probability).probability;
    const float pitch = std::min(box.width() / static_cast<float>(bars_.size()), ui.px(24));
    box.cut_top(ui.px(3));
    for (const dice::Bar& bar : bars_) {
        const Box column = box.cut_left(pitch);
        const float height =
            std::max(1.f, std::round(column.height() * static_cast<float>(bar.probability / tallest)));
        const Box drawn{{std::round(column.min.x), column.max.y - height},
                        {std::round(column.max.x) - ui.px(1), column.max.y}};
        const bool chosen = rolled >= bar.low && rolled <= bar.high && !stale;
        fill(ui, drawn, chosen ? palette::gold : palette::with_alpha(palette::faint, stale ? 50 : 140), 0);
        if (chosen)
            ImGui::GetWindowDrawList()->AddCircleFilled({drawn.centre().x, drawn.min.y - ui.px(4)}, ui.px(2),
                                                        ui.rgba(palette::gold));
        if (hovered && !stale && ImGui::IsMouseHoveringRect(column.min, column.max))
            tooltip(ui, fmt::format("{}: {}. At least {}: {}.", range_of(bar.low, bar.high),
                                    percentage(bar.probability), odds_number(bar.low),
                                    percentage(dice::chance_at_least(*odds_, bar.low))));
    }
}

} // namespace diecast::ui
