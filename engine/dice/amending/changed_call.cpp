#include "dice/amending/changed_call.hpp"

#include "dice/packs/terms.hpp"
#include "dice/tree/meaning.hpp"

#include <fmt/core.h>

namespace diecast::dice::games {
namespace {

Status change_call(Call& call, const SavedFormula& saved_addition) {
    const Result<Formula> addition = restored(saved_addition);
    if (!addition)
        return addition.error();
    const std::optional<std::size_t> input = call.rules().modifier;
    if (!input || !call.arguments[*input].number)
        return Error{
            fmt::format("{} has no modifier to add to. Roll it again with other inputs.", call.roll->title)};
    const Tree& tree = addition->tree();
    const bool is_number = !tree.call && !tree.test && !tree.secret && tree.repeats == 1 &&
                           tree.terms.empty() && is_constant(tree, tree.root);
    const Result<Number> bonus = is_number ? constant_value(tree, tree.root) : Error{};
    if (!bonus || !bonus->whole())
        return Error{
            "Only a whole number can be added to a game's roll. Roll any dice first, and add their total."};
    *call.arguments[*input].number += bonus->numerator;
    return check_range(call.roll->inputs[*input], *call.arguments[*input].number);
}

Status change_call(Call& /*call*/, Scale /*scale*/) {
    return Error{"A game's roll cannot be halved or doubled, since its result rests on its total."};
}

Status change_call(Call& call, const FollowUp& follow_up) {
    const std::vector<ActionRule>& actions = call.rules().actions;
    const auto found = std::ranges::find(actions, pack_key(follow_up.name), &ActionRule::name);
    if (found == actions.end())
        return Error{"That roll has no such action."};
    ++call.taken[static_cast<std::size_t>(found - actions.begin())];
    return Done{};
}

/// Its `text` is the canonical one, with the first formula's flags and words.
Result<std::shared_ptr<Tree>> with_call(const Tree& from, Call call) {
    const auto ready = prepared(std::move(call));
    if (!ready)
        return ready.error();
    const auto tree = std::make_shared<Tree>();
    const auto frame = [](auto& each) {
        return std::tie(each.nodes, each.root, each.rules, each.show_sign, each.display, each.secret,
                        each.names, each.warnings);
    };
    frame(*tree) = frame(from);
    tree->call = *ready;
    tree->comment = from.label.empty() ? from.comment : from.label;
    tree->text = Formula{tree}.printed();
    tree->expanded = printed(**ready);
    return tree;
}

std::optional<std::size_t> advantage_input(const Call& call) {
    for (std::size_t i = 0; i < call.arguments.size(); ++i)
        if (const RollInput& input = call.roll->inputs[i]; input.name == "advantage" && !input.is_formula)
            return i;
    return std::nullopt;
}

} // namespace

Result<std::shared_ptr<Tree>> changed_call(const Formula& first, const Recipe& recipe) {
    Call call = *first.tree().call;
    for (const auto& change : recipe.changes)
        if (const Status made = std::visit([&](const auto& each) { return change_call(call, each); }, change);
            !made)
            return made.error();
    return with_call(first.tree(), std::move(call));
}

bool takes_advantage(const Tree& tree) {
    return tree.call && advantage_input(*tree.call);
}

Result<Formula> varied_call(const Formula& formula, Variation variation) {
    const Tree& from = formula.tree();
    Call call = *from.call;
    if (const Status defined = check_defined(call); !defined)
        return defined.error();
    if (variation.critical)
        return Error{"A game's roll judges its own criticals, and cannot be rolled as one."};
    const std::optional<std::size_t> place = advantage_input(call);
    if (!place)
        return Error{fmt::format("{} has no input called 'advantage'. Change its own inputs instead.",
                                 call.roll->title)};
    const RollInput& input = call.roll->inputs[*place];
    std::optional<std::int64_t>& number = call.arguments[*place].number;
    number = std::clamp(number.value_or(0) + variation.advantage, input.low, input.high);
    const Result<std::shared_ptr<Tree>> tree = with_call(from, std::move(call));
    if (!tree)
        return tree.error();
    (*tree)->repeats = from.repeats;
    return restored({.text = Formula{*tree}.printed(),
                     .rules = from.rules,
                     .names = from.names,
                     .pack = pack_used_by(from)});
}

} // namespace diecast::dice::games
