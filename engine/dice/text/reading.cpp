// A formula in plain words, so that its author can see how it was understood.
#include "dice/games/call.hpp"
#include "dice/text/printed.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/narrative.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// Collects phrases between separators.
struct List {
    std::string_view separator = ", ";
    std::string text;

    void add(std::string_view phrase) { text.append(text.empty() ? "" : separator).append(phrase); }
};

std::string condition_words(Condition condition, const std::string& target,
                            const std::optional<DieKind>& kind) {
    switch (condition.comparison) {
    case Comparison::equal: return target;
    case Comparison::unequal: return fmt::format("result but {}", target);
    case Comparison::less: return fmt::format("result below {}", target);
    case Comparison::at_most: return fmt::format("{} or less", target);
    case Comparison::greater: return fmt::format("result above {}", target);
    case Comparison::at_least: return fmt::format("{} or more", target);
    case Comparison::even: return "even result";
    case Comparison::odd: return "odd result";
    case Comparison::top_face: return kind ? std::to_string(kind->high) : "top face";
    default: return kind ? std::to_string(kind->low) : "bottom face";
    }
}

/// `rolled` takes the place of the first target, unless it is empty.
std::string each(const Conditions& conditions, const std::optional<DieKind>& kind,
                 const std::string& rolled = {}) {
    List list{" and each "};
    for (const Condition condition : conditions) {
        const bool is_rolled = list.text.empty() && !rolled.empty();
        list.add(condition_words(condition, is_rolled ? rolled : std::to_string(condition.target), kind));
    }
    return "each " + list.text;
}

std::string tally_words(const Tally& tally, const std::optional<DieKind>& kind,
                        const std::string& rolled = {}) {
    List list;
    if (!tally.plus.empty())
        list.add("count " + each(tally.plus, kind, rolled));
    if (tally.minus.empty())
        return list.text;
    if (tally.deduction == Deduction::negate)
        list.add("subtract " + each(tally.minus, kind));
    else if (tally.plus.empty() || tally.of_failures)
        list.add("make " + each(tally.minus, kind) + " worth -1");
    else
        list.add("take one away for " + each(tally.minus, kind));
    return list.text;
}

std::string times_words(std::int64_t times) {
    if (times == limits::chain)
        return "until it stops";
    if (times <= 2)
        return times == 1 ? "once" : "up to twice";
    return fmt::format("up to {} times", times);
}

std::string trigger_words(const Step& step, const std::optional<DieKind>& kind) {
    return fmt::format("{} {} {}{}{}{}{}", step.action == Action::reroll ? "reroll" : "explode",
                       each(step.on, kind), times_words(step.amount), step.compound ? " as one die" : "",
                       step.cap > 0 ? fmt::format(" ({} more at most, in all)", step.cap) : "",
                       step.rerolls.empty() ? "" : " (added dice are rerolled too)",
                       step.penetrating ? ", less 1 for each added die" : "");
}

std::string step_words(const Step& step, const std::optional<DieKind>& kind) {
    const std::string amount = step.amount == 1 ? "" : fmt::format(" {}", step.amount);
    switch (step.action) {
    case Action::reroll:
    case Action::explode: return trigger_words(step, kind);
    case Action::score: return tally_words(*step.tally, kind);
    case Action::open_end:
        return fmt::format("roll again and add after each {}, roll again and subtract after each 1",
                           kind->high);
    case Action::raise_to: return fmt::format("raise each die to at least {}", step.amount);
    case Action::lower_to: return fmt::format("lower each die to at most {}", step.amount);
    case Action::unique: return "reroll duplicates";
    case Action::keep_highest: return "keep the highest" + amount;
    case Action::keep_lowest: return "keep the lowest" + amount;
    case Action::drop_highest: return "drop the highest" + amount;
    case Action::drop_lowest: return "drop the lowest" + amount;
    }
    return {};
}

void add_modifiers(List& list, const Modifiers& modifiers, const std::optional<DieKind>& kind,
                   const std::string& rolled_target = {}) {
    for (const Step& step : modifiers.steps)
        list.add(step_words(step, kind));
    if (modifiers.tally)
        list.add(tally_words(*modifiers.tally, kind, rolled_target));
    if (!modifiers.critical_success.empty())
        list.add(fmt::format("mark {} as a critical success", each(modifiers.critical_success, kind)));
    if (!modifiers.critical_failure.empty())
        list.add(fmt::format("mark {} as a critical failure", each(modifiers.critical_failure, kind)));
    if (modifiers.sort != Sort::none)
        list.add(modifiers.sort == Sort::ascending ? "sort from low to high" : "sort from high to low");
}

std::string term_words(const Tree& tree, const Term& term) {
    if (term.stunt)
        return "3d6, with stunt points from the third die if any two match";
    List list;
    append_dice(list.text, tree, term);
    if (term.kind.family == Family::digits)
        list.text += " (one die for each digit)";
    add_modifiers(list, term.modifiers, term.rolled_sides ? std::nullopt : std::optional{term.kind},
                  printed_target(tree, term));
    return list.text;
}

std::string node_words(const Tree& tree, NodeId id);

/// As a part of something larger: in brackets if it has several clauses.
std::string operand_words(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    const bool simple = node.op == Op::number || (node.op == Op::dice && !tree.terms[node.index].stunt &&
                                                  tree.terms[node.index].modifiers == Modifiers{});
    return simple ? node_words(tree, id) : '(' + node_words(tree, id) + ')';
}

std::string set_words(const Tree& tree, const Set& set) {
    List members{" and "};
    for (const NodeId member : set.members)
        members.add(operand_words(tree, member));
    List list{.text = members.text + (set.among_dice ? " as one pool of dice" : "")};
    if (set.members.size() > 1)
        list.text += " as separate totals";
    else if (!set.among_dice && set.modifiers.tally)
        list.text += " as one total";
    add_modifiers(list, set.modifiers, std::nullopt);
    return list.text;
}

std::string leaf_words(const Tree& tree, const Node& node) {
    if (node.op == Op::dice)
        return term_words(tree, tree.terms[node.index]);
    if (node.op == Op::set)
        return set_words(tree, tree.sets[node.index]);
    return node.name.empty() ? to_full_text(node.value)
                             : fmt::format("{} ({})", node.name, to_text(node.value));
}

std::string_view verb_of(Op op) {
    // In the order of `Op`, from `negate` on.
    constexpr std::array<std::string_view, 13> verbs{"make it negative",
                                                     "round down",
                                                     "round up",
                                                     "round to the nearest",
                                                     "drop the sign",
                                                     "add ",
                                                     "subtract ",
                                                     "multiply by ",
                                                     "divide by ",
                                                     "take the remainder after dividing by ",
                                                     "raise to the power of ",
                                                     "make it at most ",
                                                     "make it at least "};
    return verbs.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::negate));
}

/// Each operator acts on all that was said before it.
std::string node_words(const Tree& tree, NodeId id) {
    const Node& node = tree.nodes[id];
    std::string words = node.op < Op::negate ? leaf_words(tree, node) : node_words(tree, node.left);
    if (node.op == Op::negate && tree.nodes[node.left].op == Op::number)
        words.insert(0, "-");
    else if (node.op >= Op::negate)
        words.append(", ").append(verb_of(node.op));
    if (is_binary(node.op))
        words += operand_words(tree, node.right);
    return node.label.empty() ? words : fmt::format("{} [{}]", words, node.label);
}

std::string pool_words(const Tree& tree) {
    List list;
    for (const Term& term : tree.terms) {
        list.add(fmt::format("{} {} {}", term.count, name_of(term.kind.narrative),
                             term.count == 1 ? "die" : "dice"));
    }
    return list.text;
}

bool opens_with_dice(const Tree& tree) {
    const Node* node = &tree.nodes[tree.root];
    while (node->op >= Op::negate)
        node = &tree.nodes[node->left];
    return node->op != Op::number;
}

std::string opening_words(const Tree& tree) {
    if (tree.picking)
        return tree.picking->picker->reading();
    if (tree.call)
        return "roll " + games::title_of(*tree.call);
    return (opens_with_dice(tree) ? "roll " : "take ") +
           (tree.pool ? pool_words(tree) : node_words(tree, tree.root));
}

} // namespace

std::string Formula::reading() const {
    constexpr std::array<std::string_view, 6> tests{"exactly", "anything but", "less than",
                                                    "at most", "more than",    "at least"};
    const Tree& tree = *tree_;
    List list{.text = opening_words(tree)};
    if (tree.average)
        list.add("give the average");
    if (tree.rounding)
        list.add(verb_of(*tree.rounding));
    if (tree.least)
        list.add(fmt::format("make it at least {}", *tree.least));
    if (tree.test) {
        list.add(fmt::format("succeed on a total of {} {}",
                             tests.at(static_cast<std::size_t>(tree.test->comparison)),
                             operand_words(tree, tree.test->difficulty)));
    }
    if (tree.repeats > 1)
        list.add(fmt::format("do all this {} times", tree.repeats));
    if (tree.secret)
        list.add("keep it secret");
    if (!tree.label.empty())
        list.add(fmt::format("label it '{}'", tree.label));
    return tree.pasted_from.empty() ? list.text : fmt::format("as in {}: {}", tree.pasted_from, list.text);
}

} // namespace diecast::dice
