#include "ui/roll/roll_page.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

struct FirstRoll {
    const char* formula;
    const char* meaning;
};

constexpr auto first_rolls = std::to_array<FirstRoll>(
    {{"1d20 + 5 adv", "An attack at advantage"}, {"8d6", "A fireball"}, {"4d6dl1", "Drop the lowest die"}});

void draw_examples(UiContext& ui, FormulaBox& box) {
    paragraph(ui, "advice", "Press some dice, type a formula, or try one:", {Font::small, palette::muted});
    space(ui, 2);
    for (const FirstRoll& suggestion : first_rolls) {
        const Box row = next_row(ui, 28);
        ImGui::PushID(&suggestion);
        if (list_row(ui, row, "suggestion", suggestion.formula).pressed)
            box.submit({suggestion.formula, dice::Rules::standard});
        ImGui::PopID();
        draw_text(ui, row, suggestion.formula, {Font::caption, palette::gold});
        draw_text(ui, row, suggestion.meaning, {Font::small, palette::faint, Align::right});
    }
}

/// Most people never leave the standard notation, so only another has a sign.
bool draw_notation_sign(UiContext& ui, const Box& place, dice::Rules rules) {
    if (rules == dice::Rules::standard)
        return false;
    const Interaction state = draw_button(ui, place, "notation-sign", title_of(rules), ButtonKind::quiet);
    hint(ui, place, state, "The formula is read in this notation. Choose another in Settings");
    return state.pressed;
}

} // namespace

RollPage::RollPage(game::Game& game, ScreenState& screen, FormulaBox& box)
    : game_(game),
      box_(box),
      game_form_(game, box),
      dice_(game),
      presets_(game, screen, box),
      last_rolls_(game, screen, box) {}

bool RollPage::draw_building(UiContext& ui) {
    odds_.draw(ui, box_, game_.preferences.quick_roll, game_.games.chosen());
    space(ui, game_.games.chosen() ? 6 : 2);
    game_form_.draw(ui);
    dice_.draw(ui, box_);
    space(ui, 4);
    Box row = next_row(ui, 32);
    modifier_.draw(ui, row, box_);
    const Box clear = row.cut_right(ui.px(36));
    if (!game_.games.chosen()) {
        const bool has_room = box_.rules() == dice::Rules::standard;
        draw_game_button(ui, row.cut_right(has_room ? row.width() : ui.px(28)), has_room ? "Game" : "", game_,
                         box_);
    }
    const bool wants_settings = draw_notation_sign(ui, row, box_.rules());
    fill(ui, clear, palette::raised);
    if (icon_button(ui, clear, "clear-table", "Clear the table (Ctrl+L)", Icon::broom, 18))
        game_.table.clear();
    space(ui, 6);
    return wants_settings;
}

void RollPage::draw_presets(UiContext& ui, bool alone) {
    presets_.draw(ui, rest_of_page().height() - (alone ? 0 : ui.px(LastRolls::least_height)));
}

void RollPage::draw_last_rolls(UiContext& ui) {
    const bool unused = last_rolls_.entries().empty() && game_.presets.all().empty();
    if (game_.games.question_open())
        draw_game_question(ui, game_, box_, unused);
    if (unused && box_.text().empty()) {
        space(ui);
        draw_examples(ui, box_);
    } else {
        last_rolls_.draw(ui);
    }
}

} // namespace diecast::ui
