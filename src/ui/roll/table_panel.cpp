#include "ui/roll/table_panel.hpp"

#include "compat/imgui_focus.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/text/excerpt.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <ranges>

namespace diecast::ui {
namespace {

/// As many as can be thrown.
constexpr std::size_t most_listed_dice = 200;
constexpr std::size_t most_groups = 12;

std::string face_of(const dice::DieKind& kind, const dice::Die& die) {
    if (kind.pack_die)
        return dice::face_text(kind, die.face);
    return kind.family == dice::Family::fate && die.face > 0 ? "+1" : std::to_string(die.face);
}

std::string describe_die(const dice::DieKind& kind, const dice::Die& die) {
    std::vector<std::string> notes;
    if (die.value != (kind.pack_die ? 0 : die.face) && kind.family != dice::Family::narrative)
        notes.push_back(fmt::format("counts as {}", die.value));
    for (const auto& [applies, note] : {std::pair{die.rerolled, "rerolled"},
                                        {!die.kept && !die.rerolled, "dropped"},
                                        {die.subtracted, "subtracted"},
                                        {die.exploded, "exploded"},
                                        {die.imploded, "imploded"},
                                        {die.success, "success"},
                                        {die.failure, "failure"},
                                        {die.stunt, "stunt die"}}) {
        if (applies)
            notes.emplace_back(note);
    }
    return face_of(kind, die) + (notes.empty() ? "" : fmt::format(" ({})", fmt::join(notes, ", ")));
}

constexpr float widest_note = 520;
constexpr std::size_t longest_pick = 1500;
constexpr std::size_t most_warnings = 3;

/// `roll` is null if it is hidden from those who see the panel.
std::vector<std::string> lines_about(const game::Roll* roll) {
    if (!roll)
        return {"Its dice are secret. Hold F12 to see them."};
    std::vector<std::string> lines = describe_dice(roll->outcome);
    // The card has room for only the start of a long pick.
    if (!roll->outcome.picked.empty())
        lines.insert(lines.begin(), text::excerpt(roll->outcome.brief, longest_pick));
    for (const std::string& warning : roll->outcome.warnings | std::views::take(most_warnings))
        lines.push_back("Warning: " + text::excerpt(warning, longest_pick));
    return lines;
}

/// The popover is above the card, so that the total stays in view.
void show_dice(UiContext& ui, const Box& card, const std::vector<std::string>& lines) {
    constexpr std::string_view invitation = "Press to roll it again. Click its dice to change it (Ctrl+D)";
    float width = text_width(ui, Font::small, invitation);
    for (const std::string& line : lines)
        width = std::max(width, text_width(ui, Font::body, line));
    const Wrapping wrapping{std::min({width + 1, ui.px(widest_note), card.width() - ui.px(24)}), 24};

    const Popover popover{ui, {card.centre().x, card.min.y - ui.px(6)}, {0.5f, 1}};
    for (const std::string& line : lines)
        paragraph(ui, "result-dice", line, {}, wrapping);
    paragraph(ui, "result-hint", invitation, {Font::small, palette::faint}, wrapping);
}

/// A shorter drag is a click.
constexpr float shortest_drag = 24;

ImVec2 as_point(glm::vec2 position) {
    return {position.x, position.y};
}

void draw_arrow(const UiContext& ui, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = glm::normalize(to - from) * ui.px(16);
    const glm::vec2 aside{-along.y * 0.55f, along.x * 0.55f};
    const ImU32 gold = ui.rgba(palette::gold);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(as_point(from), ui.px(5), gold, 24);
    list.AddLine(as_point(from), as_point(to - along), gold, ui.px(3));
    list.AddTriangleFilled(as_point(to), as_point(to - along + aside), as_point(to - along - aside), gold);
}

void follow_table_drag(const UiContext& ui, table::Table& table, FormulaBox& formula,
                       HandlingPanel& handling) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 from{io.MouseClickedPos[0].x, io.MouseClickedPos[0].y};
    const glm::vec2 to{io.MousePos.x, io.MousePos.y};
    const bool dragged = ImGui::IsMousePosValid() && glm::distance(from, to) >= ui.px(shortest_drag);
    const bool pointing = compat::item_hovered() && !ui.tabbing && !(ImGui::IsItemActive() && dragged);
    handling.point_at(pointing ? std::optional{to} : std::nullopt);
    if (ImGui::IsItemActive() && dragged)
        draw_arrow(ui, from, to);
    if (!ImGui::IsItemDeactivated())
        return;
    if (dragged)
        formula.roll(glm::normalize(glm::vec2{to.x - from.x, from.y - to.y}));
    else if (!handling.click(from))
        table.skip();
}

} // namespace

std::vector<std::string> describe_dice(const dice::Outcome& outcome) {
    std::vector<std::string> lines;
    std::size_t listed = 0;
    std::size_t all = 0;
    for (const dice::Group& group : outcome.groups) {
        all += group.dice.size();
        std::vector<std::string> dice;
        for (; dice.size() < group.dice.size() && listed < most_listed_dice && lines.size() < most_groups;
             ++listed)
            dice.push_back(describe_die(group.kind, group.dice[dice.size()]));
        if (!dice.empty())
            lines.push_back(fmt::format("{}{}{}: {}", group.notation, group.label.empty() ? "" : " ",
                                        group.label, fmt::join(dice, ", ")));
    }
    if (listed < all)
        lines.push_back(fmt::format("and {} more", all - listed));
    return lines;
}

void draw_result_panel(UiContext& ui, const game::Game& game, game::Audience audience, FormulaBox& formula,
                       const scene::View& view, const std::optional<scene::Card>& card) {
    if (!card)
        return;
    const Box box =
        Box::of(scene::card_area({view.size, view.free, view.four_sided})).inset(ui.px(8), ui.px(4));
    const Interaction interaction = interact(ui, box, "result", "Roll again", card ? card->total : "");
    if (interaction.hovered) {
        fill(ui, box, palette::with_alpha(palette::text, interaction.held ? 6 : 14), 12);
        outline(ui, box, palette::with_alpha(palette::gold, 90), 12);
    }
    show_focus(ui, box, interaction, 12);
    const auto newest = game.table.results(audience).newest();
    if (newest && newest->landed && (interaction.hovered || interaction.focused))
        show_dice(ui, box, lines_about(game.rolls.landed(audience)));
    if (!interaction.pressed)
        return;
    if (const game::Roll* shown = game.rolls.current(audience))
        formula.roll_again(*shown);
    else
        formula.roll_again();
}

void draw_table_panel(UiContext& ui, table::Table& table, FormulaBox& formula, HandlingPanel& handling,
                      const scene::Rect& area, const std::optional<scene::Card>& card) {
    const Box box = Box::of(area);
    const ScopedCursor cursor{box};
    compat::pointer_only_button("table", {box.width(), box.height()});
    // The card is drawn with the dice, but belongs in the widget dump.
    ui.dump.add("table", card ? card->total : "", card ? card->remark : "");
    follow_table_drag(ui, table, formula, handling);
}

} // namespace diecast::ui
