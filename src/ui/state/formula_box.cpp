#include "ui/state/formula_box.hpp"

namespace diecast::ui {

FormulaBox::FormulaBox(State& state) : state_(state), recall_(state.store()) {
    const Preferences last_run = load_preferences(state.store());
    text_ = last_run.formula;
    rules_ = last_run.rules;
}

void FormulaBox::follow() {
    const Preferences& now = state_.preferences;
    if (now.rules != rules_)
        recall_.leave_in_box(text_, rules_);
    text_ = now.formula;
    rules_ = now.rules;
    if (const table::Roll* roll = state_.shown(); roll && std::exchange(shown_, roll->id) != roll->id)
        recall_.note(roll->outcome.formula, roll->outcome.rules);
}

dice::Context FormulaBox::context(dice::Rules rules) const {
    return {rules, names_of(state_.numbers().all())};
}

Builder FormulaBox::builder() const {
    return {state_.preferences.formula, context(state_.preferences.rules)};
}

bool FormulaBox::roll() {
    if (!state_.roll())
        return false;
    recall_.note(state_.preferences.formula, state_.preferences.rules);
    return true;
}

void FormulaBox::recall_earlier() {
    apply(recall_.earlier(state_.preferences.formula, state_.preferences.rules));
}

void FormulaBox::recall_later() {
    apply(recall_.later(state_.preferences.formula, state_.preferences.rules));
}

void FormulaBox::choose_rules(dice::Rules rules) {
    follow();
    if (rules == rules_)
        return;
    const std::string own = recall_.left_in_box(rules);
    // A mistake's message may have sent the user here with a formula from another roller.
    const bool carried = !text_.empty() && dice::parse(text_, context(rules)) &&
                         (own.empty() || !dice::parse(text_, context(rules_)));
    if (carried)
        recall_.note(own, rules);
    state_.set_formula(carried ? text_ : own, rules);
    follow();
}

void FormulaBox::apply(const Builder::Edit& edit) {
    if (edit)
        state_.set_formula(*edit, state_.preferences.rules);
    else if (builder().mistaken())
        state_.check_formula();
}

void FormulaBox::replace(const Builder::Edit& edit) {
    if (edit)
        recall_.note(state_.preferences.formula, state_.preferences.rules);
    apply(edit);
}

void FormulaBox::press_die(std::string_view die, Press press) {
    const Builder now = builder();
    if (state_.preferences.quick_roll)
        quick_roll(die, press);
    else if (press == Press::fewer)
        apply(now.with_fewer(die));
    else if (now.would_replace(die))
        replace(now.with_more(die));
    else
        apply(now.with_more(die));
}

void FormulaBox::quick_roll(std::string_view die, Press press) {
    const Builder now = builder();
    Builder::Edit edit = now.alone(die);
    if (press == Press::more)
        edit = now.with_more(die);
    else if (press == Press::fewer && now.count(die) > 0)
        edit = now.count(die) == 1 ? state_.preferences.formula : now.with_fewer(die);
    replace(edit);
    if (edit)
        roll();
}

bool FormulaBox::offers(const Builder& builder, std::string_view die) const {
    // While a formula is half typed the buttons keep their looks, so that they do not flicker.
    const bool afresh = state_.preferences.quick_roll || builder.mistaken();
    return (afresh ? builder.alone(die) : builder.with_more(die)).has_value();
}

} // namespace diecast::ui
