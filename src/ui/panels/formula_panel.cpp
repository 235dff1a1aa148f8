#include "ui/panels/formula_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choices.hpp"
#include "ui/kit/field.hpp"

namespace diecast::ui {
namespace {

void choose_rules(Kit& kit, const Box& box, dice::Rules& rules) {
    std::vector<std::string> titles;
    titles.reserve(dice::all_rules.size());
    for (const dice::Rules each : dice::all_rules)
        titles.push_back(title_of(each) + " rules");
    if (const auto picked = dropdown(kit, box, "rules", titles, static_cast<std::size_t>(rules)))
        rules = dice::all_rules.at(*picked);
}

} // namespace

std::string title_of(dice::Rules rules) {
    return rules == dice::Rules::d20 ? "d20" : capitalised(dice::name_of(rules));
}

void FormulaPanel::draw(Kit& kit, State& state) {
    const Error* mistake = state.mistake();
    const Field field{.hint = "Type a formula, such as 2d6 + 3",
                      .font = Font::large,
                      .wrong = mistake != nullptr,
                      .underline = mistake ? mistake->place : std::nullopt,
                      .caret = caret_,
                      .replaced =
                          std::exchange(revision_, state.formula_revision()) != state.formula_revision()};
    const Typing typing = text_field(kit, next_row(kit, 48), field_id, state.preferences.formula, field);
    if (typing.editing)
        caret_.reset();
    if (typing.entered) {
        roll(kit, state);
        kit.wanted_focus = field_id;
    }

    space(kit);
    Box row = next_row(kit);
    choose_rules(kit, row.cut_left(std::round(row.width() * 0.55f)), state.preferences.rules);
    row.cut_left(kit.px(gap));
    if (button(kit, row, "roll", "Roll", Tone::primary, Icon::d20))
        roll(kit, state);
}

void FormulaPanel::roll(Kit& kit, State& state) {
    if (state.roll())
        return;
    // After a roll the text is selected, to be typed over. After a mistake it is there to be mended.
    const std::optional<Span> place = state.mistake()->place;
    caret_ = place ? place->end : state.preferences.formula.size();
    kit.wanted_focus = field_id;
}

} // namespace diecast::ui
