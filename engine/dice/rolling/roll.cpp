// The evaluator. It walks a tree from left to right, whatever rules it was written in, and then judges
// criticals and checks.
#include "diecast/dice/roll.hpp"

#include "dice/games/play.hpp"
#include "dice/odds/odds.hpp"
#include "dice/packs/terms.hpp"
#include "dice/rolling/roll_state.hpp"
#include "dice/text/printed.hpp"
#include "dice/tree/meaning.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/narrative.hpp"
#include "diecast/dice/utf8.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// The first wave that is later than every die of the groups from `first` on.
int wave_after(const std::vector<Group>& groups, std::size_t first) {
    int wave = 0;
    for (std::size_t i = first; i < groups.size(); ++i)
        if (!groups[i].dice.empty())
            wave = std::max(wave, groups[i].dice.back().wave + 1);
    return wave;
}

/// Symbols cancel, and a narrative die's `value` in JSON is its face.
void read_narrative_pool(Outcome& outcome) {
    outcome.symbols = cancelled(outcome.tallies);
    for (Group& group : outcome.groups)
        for (Die& die : group.dice)
            die.value = die.face;
}

void read_stunt(Outcome& outcome) {
    std::vector<Die>& dice = outcome.groups.back().dice;
    dice[2].stunt = true;
    if (dice[0].face == dice[1].face || dice[0].face == dice[2].face || dice[1].face == dice[2].face)
        outcome.stunt_points = static_cast<int>(dice[2].face);
}

Number evaluate_dice(RollState& state, const Term& term, std::string_view label) {
    auto& groups = state.outcome.groups;
    const std::size_t first_group = groups.size();
    const std::int64_t count = term.rolled_count
                                   ? state.take(as_count(evaluate(state, *term.rolled_count)), term.place)
                                   : term.count;
    const std::int64_t high =
        term.rolled_sides ? state.take(as_sides(evaluate(state, *term.rolled_sides)), term.place) : 0;
    if (term.kind.pack_die)
        state.take(check_defined(*term.kind.pack_die), term.place);
    const std::int64_t target =
        term.rolled_target ? state.take(as_target(evaluate(state, *term.rolled_target)), term.place) : 0;
    if (state.error)
        return {};

    const int wave = wave_after(groups, first_group);
    Group& group = groups.emplace_back();
    append_term(group.notation, state.tree, term);
    group.label = label;
    group.kind = thrown_kind(state.tree, term);
    if (term.rolled_sides)
        group.kind.high = high;
    const std::int64_t value = term.rolled_target ? roll_term(state, with_target(term, target), count, wave)
                                                  : roll_term(state, term, count, wave);
    if (state.error)
        return {};
    if (term.stunt)
        read_stunt(state.outcome);
    return state.take(fraction(value), term.place);
}

void select_members(RollState& state, std::vector<Member>& members, const Step& step) {
    std::vector<std::pair<Number, std::size_t>> kept;
    for (std::size_t i = 0; i < members.size(); ++i)
        if (members[i].kept)
            kept.emplace_back(members[i].value, i);
    leave_dropped(kept, step);
    for (const auto& dropped : kept) {
        Member& member = members[dropped.second];
        member.kept = false;
        for (std::size_t group = member.first_group; group < member.end_group; ++group)
            for (Die& die : state.outcome.groups[group].dice)
                die.kept = false;
    }
}

void select_own_dice(RollState& state, Member& member, const Step& step, Span place) {
    const Number dropped = state.take(fraction(select_dice(state, step, member.first_group)), place);
    member.value = state.take(subtract(member.value, dropped), place);
}

Number evaluate_set(RollState& state, const Node& node, std::string_view label) {
    const Set& set = state.tree.sets[node.index];
    std::vector<Member>& members = state.members[node.index];
    for (const NodeId id : set.members) {
        const std::size_t first_group = state.outcome.groups.size();
        const Number value = evaluate(state, id, label);
        members.push_back({id, value, first_group, state.outcome.groups.size()});
    }
    if (state.error)
        return {};
    for (const Step& step : set.modifiers.steps) {
        if (set.among_dice)
            select_own_dice(state, members.front(), step, node.place);
        else
            select_members(state, members, step);
    }
    const auto& tally = set.modifiers.tally;
    Number total;
    for (Member& member : members) {
        total.exact = total.exact && member.value.exact;
        if (!member.kept)
            continue;
        member.score = tally ? score(*tally, member.value, {}) : 0;
        total = state.take(add(total, tally ? Number{member.score} : member.value), node.place);
    }
    return total;
}

bool counts_something(const Tree& tree) {
    const auto counts = [](const auto& part) {
        return part.modifiers.tally || has_step(part.modifiers, Action::score);
    };
    return std::ranges::any_of(tree.terms, counts) || std::ranges::any_of(tree.sets, counts);
}

struct KeptDie {
    std::size_t group = 0;
    std::int64_t face = 0;
};

/// The only d20 that was kept. A chain is one die, and shows its first face.
std::optional<KeptDie> lone_d20(const RollState& state) {
    std::optional<KeptDie> found;
    for (std::size_t index = 0; index < state.outcome.groups.size(); ++index) {
        const Group& group = state.outcome.groups[index];
        for (std::size_t i = 0; is_d20(group.kind) && i < group.dice.size(); ++i) {
            if (!group.dice[i].kept || state.links[index][i].head != i)
                continue;
            if (found)
                return std::nullopt;
            found = {index, group.dice[i].face};
        }
    }
    return found;
}

bool shows_mark(const RollState& state, Conditions Modifiers::* marks) {
    for (std::size_t index = 0; index < state.outcome.groups.size(); ++index) {
        const Conditions& conditions = state.tree.terms[index].modifiers.*marks;
        if (conditions.empty())
            continue;
        const Group& group = state.outcome.groups[index];
        const auto marked = [&](const Die& die) {
            return die.kept && meets(conditions, {value_of(group.kind, die.face)},
                                     valued_kind(state.tree.terms[index], group));
        };
        if (std::ranges::any_of(group.dice, marked))
            return true;
    }
    return false;
}

Critical critical_of(const RollState& state) {
    if (shows_mark(state, &Modifiers::critical_success))
        return Critical::success;
    if (shows_mark(state, &Modifiers::critical_failure))
        return Critical::failure;
    const auto die = lone_d20(state);
    // Where a low roll is wanted, a 20 is no success, and games differ on what it is.
    if (!die || counts_something(state.tree) || (state.outcome.check && state.outcome.check->under))
        return Critical::none;
    const Modifiers& modifiers = state.tree.terms[die->group].modifiers;
    if (die->face == 20 && modifiers.critical_success.empty())
        return Critical::success;
    return die->face == 1 && modifiers.critical_failure.empty() ? Critical::failure : Critical::none;
}

Check check_of(RollState& state, Number total, Number difficulty) {
    Check check{to_double(difficulty), compares(state.tree.test->comparison, total, difficulty)};
    check.under = is_under(state.tree.test->comparison);
    if (state.tree.open_ended) {
        const Span place = state.tree.shown;
        const Number margin = state.take(subtract(total, difficulty), place);
        check.efficacy = floor_of(state.take(divide(margin, {5}), place)).numerator + 1;
    }
    return check;
}

/// Beyond about 10^13 a double cannot hold even the two decimals that text shows.
bool is_approximate(Number value) {
    return !value.exact ||
           (!value.whole() && std::abs(value.numerator / value.denominator) > 10'000'000'000'000);
}

Average averaged(RollState& state) {
    const auto average = average_of(state.tree);
    if (!average) {
        state.error = average.error();
        return {};
    }
    if (average->samples > 0) {
        state.outcome.warnings.push_back(fmt::format(
            "The average is not exact: it was sampled from {} rolls, with a margin of error of {:.2g}.",
            average->samples, average->margin));
    }
    return *average;
}

Result<Outcome> roll_pick(const Tree& tree, Chance& chance) {
    Outcome outcome{.formula = tree.text, .rules = tree.rules, .warnings = tree.warnings};
    if (const Status picked = tree.picking->picker->pick(outcome, chance); !picked)
        return picked.error();
    outcome.tallies = tallies_of(outcome.groups);
    append_printable(outcome.text, shown_text(tree));
    outcome.text += ": " + outcome.brief;
    return outcome;
}

Number evaluate_node(RollState& state, const Node& node, std::string_view label) {
    if (!node.label.empty())
        label = node.label;
    switch (node.op) {
    case Op::number: return node.value;
    case Op::dice: return evaluate_dice(state, state.tree.terms[node.index], label);
    case Op::set: return evaluate_set(state, node, label);
    default: break;
    }
    const Number left = evaluate(state, node.left, label);
    const Number right = is_binary(node.op) ? evaluate(state, node.right, label) : Number{};
    return state.take(compute(node.op, left, right), node.place);
}

} // namespace

Number evaluate(RollState& state, NodeId id, std::string_view label) {
    const Number value = evaluate_node(state, state.tree.nodes[id], label);
    if (!state.values.empty())
        state.values[id] = value;
    return value;
}

Result<Outcome> roll(const Formula& formula, Chance& chance) {
    const Tree& tree = formula.tree();
    if (tree.picking)
        return roll_pick(tree, chance);
    return tree.call ? games::play(tree, chance) : roll_tree(tree, chance);
}

Result<Outcome> roll_tree(const Tree& tree, Chance& chance, Holding* holding) {
    Outcome outcome{.formula = tree.text, .rules = tree.rules, .warnings = tree.warnings};
    RollState state{tree, chance, outcome};
    state.holding = holding;
    state.members.resize(tree.sets.size());
    state.values.resize(has_several_labels(tree) && !tree.average ? tree.nodes.size() : 0);
    const Average average = tree.average ? averaged(state) : Average{};
    const Number root = tree.average ? average.root : evaluate(state, tree.root);
    const Number total = finished_total(tree, root);
    const Number difficulty =
        tree.test && !tree.average ? evaluate(state, tree.test->difficulty) : average.difficulty;
    if (tree.test)
        outcome.check = check_of(state, total, difficulty);
    if (state.error)
        return *std::move(state.error);

    outcome.total = to_double(total);
    outcome.tallies = tallies_of(outcome.groups);
    if (tree.pool && !tree.average)
        read_narrative_pool(outcome);
    if (!state.values.empty() && root == total && has_total(outcome))
        outcome.subtotals = subtotals_of(state);
    outcome.critical = critical_of(state);
    outcome.botch = tree.open_ended && total.numerator < 0;
    if (is_approximate(total) || is_approximate(difficulty))
        outcome.warnings.emplace_back(
            "The result is approximate: a step in its arithmetic had to be rounded.");
    write_result_text(state, root, total, difficulty);
    return outcome;
}

Result<std::vector<Outcome>> roll_repeats(const Formula& formula, Chance& chance) {
    std::vector<Outcome> outcomes;
    std::int64_t thrown = 0;
    std::size_t picked = 0;
    for (int repeat = 0; repeat < formula.repeats(); ++repeat) {
        auto outcome = roll(formula, chance);
        if (!outcome)
            return outcome.error();
        for (const Group& group : outcome->groups)
            thrown += std::ssize(group.dice);
        if (thrown > limits::dice)
            return Error{std::string{limits::too_many_dice}};
        for (const std::string& text : outcome->picked)
            picked += text.size();
        if (repeat > 0 && picked > limits::picked_bytes)
            return Error{std::string{limits::too_much_text}};
        outcomes.push_back(*std::move(outcome));
    }
    return outcomes;
}

} // namespace diecast::dice
