#include "dice/amending/changed_tree.hpp"

#include "dice/tree/meaning.hpp"

#include <utility>

namespace diecast::dice {
namespace {

NodeId append_to(Tree& tree, Node node) {
    tree.nodes.push_back(std::move(node));
    return tree.nodes.size() - 1;
}

NodeId with_constant(Tree& tree, Op op, NodeId left, std::int64_t constant) {
    const NodeId right = append_to(tree, {.value = {constant}});
    return append_to(tree, {.op = op, .left = left, .right = right});
}

/// Copies a node and all that is under it. Its terms arrive in the order in which they are rolled.
NodeId copy_into(Tree& into, const Tree& from, NodeId id) {
    Node node = from.nodes[id];
    if (node.op == Op::dice) {
        Term term = from.terms[node.index];
        for (std::optional<NodeId>* part : {&term.rolled_count, &term.rolled_sides, &term.rolled_target}) {
            if (*part)
                *part = copy_into(into, from, **part);
        }
        node.index = into.terms.size();
        into.terms.push_back(std::move(term));
    } else if (node.op == Op::set) {
        Set set = from.sets[node.index];
        for (NodeId& member : set.members)
            member = copy_into(into, from, member);
        node.index = into.sets.size();
        into.sets.push_back(std::move(set));
    } else if (node.op != Op::number) {
        node.left = copy_into(into, from, node.left);
        node.right = is_binary(node.op) ? copy_into(into, from, node.right) : 0;
    }
    return append_to(into, std::move(node));
}

/// True only where it is plain to see that no roll comes to less than `least`, which is positive.
bool always_reaches(const Tree& tree, NodeId id, std::int64_t least) {
    const Node& node = tree.nodes[id];
    if (node.op == Op::add || node.op == Op::multiply)
        return always_reaches(tree, node.left, least) && always_reaches(tree, node.right, least);
    if (node.op != Op::dice)
        return node.op == Op::number && node.value >= Number{least};
    const Term& term = tree.terms[node.index];
    const auto leaves_a_face = [](const Step& step) {
        return is_trigger(step.action)
                   ? !step.penetrating
                   : (step.action == Action::keep_highest || step.action == Action::keep_lowest) &&
                         step.amount > 0;
    };
    return !term.rolled_count && term.count > 0 && term.kind.low >= least && !term.modifiers.tally &&
           std::ranges::all_of(term.modifiers.steps, leaves_a_face);
}

/// A node for the total itself, since a change applies to it only once it has been rounded and raised.
NodeId finished(Tree& tree, NodeId root, std::optional<Op> rounding, std::optional<std::int64_t> least) {
    if (rounding)
        root = append_to(tree, {.op = *rounding, .left = root});
    return least && !always_reaches(tree, root, *least) ? with_constant(tree, Op::max, root, *least) : root;
}

/// The last term of a sum that counts each of its dice by itself, so that more of them can be thrown apart.
const Term* pool_of(const Tree& tree, NodeId id, const DieKind& kind) {
    const Node& node = tree.nodes[id];
    if (node.op == Op::add || node.op == Op::subtract) {
        const Term* right = node.op == Op::add ? pool_of(tree, node.right, kind) : nullptr;
        return right ? right : pool_of(tree, node.left, kind);
    }
    if (node.op != Op::dice)
        return nullptr;
    const Term& term = tree.terms[node.index];
    const bool fits = term.modifiers.tally && term.kind == kind && !term.rolled_sides &&
                      !term.rolled_target && std::ranges::none_of(term.modifiers.steps, compares_dice);
    return fits ? &term : nullptr;
}

/// Whether it counts one die or one total, which is how Roll20 and Foundry write a check.
bool counts_just_one(const Tree& tree, const Node& node) {
    if (node.op != Op::dice && node.op != Op::set)
        return false;
    const bool is_set = node.op == Op::set;
    const Modifiers& modifiers = is_set ? tree.sets[node.index].modifiers : tree.terms[node.index].modifiers;
    if (!modifiers.tally || !modifiers.tally->minus.empty() || has_step(modifiers, Action::explode) ||
        (!is_set && tree.terms[node.index].rolled_count))
        return false;
    auto kept = is_set ? tree.sets[node.index].members.size()
                       : static_cast<std::size_t>(tree.terms[node.index].count);
    for (const Step& step : modifiers.steps)
        kept -= selects(step.action) ? cut_of(step, kept).count : 0;
    return kept == 1;
}

/// Where the total is a count, plain dice take the modifiers of the pool's, so that they are counted too.
Status join_pool(Tree& tree, NodeId added) {
    if (counts_just_one(tree, tree.nodes[tree.root]) && unit_of(tree, added) == Unit::any)
        return Error{"That roll counts whether one total reaches a number, so a bonus could be meant for the "
                     "total or for the count. To add to a check, roll it as in 1d20 + 5 v10."};
    const Unit unit = unit_of(tree, tree.root);
    if (unit == Unit::any || unit == Unit::none || unit_of(tree, added) != Unit::none)
        return Done{};
    const Node& node = tree.nodes[added];
    Term* term = node.op == Op::dice ? &tree.terms[node.index] : nullptr;
    const bool is_plain =
        term != nullptr && term->modifiers == Modifiers{} && !term->rolled_sides && !term->stunt;
    const Term* pool = is_plain ? pool_of(tree, tree.root, term->kind) : nullptr;
    if (pool == nullptr)
        return Error{
            "That roll is a count, and these dice cannot join its pool. Add a number, or dice with a "
            "count of their own in brackets, as in (1d10>=8)."};
    term->modifiers = pool->modifiers;
    return Done{};
}

Status check_addition(const Tree& tree, const Formula& addition) {
    const Tree& other = addition.tree();
    if (other.repeats > 1)
        return Error{"A series cannot be added. Add one roll, such as 1d4."};
    if (other.call)
        return Error{"A game's roll cannot be added. Add only dice or a number, such as 1d4."};
    if (other.test)
        return Error{"A check cannot be added. Add only dice or a number, such as 1d4."};
    if (other.average)
        return Error{"An average cannot be added. Add its number."};
    if (other.secret)
        return Error{"What is added cannot be secret: an amendment is as secret as the roll that it amends."};
    if (tree.pool != other.pool)
        return Error{tree.pool ? "Only narrative dice, such as 1b, can be added to a narrative pool."
                               : "Narrative dice can be added only to a narrative pool."};
    return Done{};
}

Status make_change(Tree& tree, const SavedFormula& saved_addition) {
    const Result<Formula> addition = restored(saved_addition);
    if (const Status fits = addition ? check_addition(tree, *addition) : addition.error(); !fits)
        return fits;
    const Tree& other = addition->tree();
    const Node& top = other.nodes[other.root];
    const bool subtracts = top.op == Op::negate && top.label.empty() && !other.rounding;
    // The least total that the d20 rules allow is that of a whole roll, and a penalty must stay one.
    const NodeId added =
        finished(tree, copy_into(tree, other, subtracts ? top.left : other.root), other.rounding, {});
    if (const Status joined = join_pool(tree, added); !joined)
        return joined;
    tree.root =
        append_to(tree, {.op = subtracts ? Op::subtract : Op::add, .left = tree.root, .right = added});
    tree.names.insert(tree.names.end(), other.names.begin(), other.names.end());
    tree.warnings.insert(tree.warnings.end(), other.warnings.begin(), other.warnings.end());
    return Done{};
}

Status make_change(Tree& tree, Scale scale) {
    if (tree.pool)
        return Error{"A narrative pool has symbols, and no total to halve or double."};
    tree.root = with_constant(tree, scale == Scale::half ? Op::divide : Op::multiply, tree.root, 2);
    if (scale == Scale::half)
        tree.root = append_to(tree, {.op = Op::floor, .left = tree.root});
    return Done{};
}

Status make_change(Tree& /*tree*/, const FollowUp& /*follow_up*/) {
    return Error{"That roll offers no actions: only a game's roll can."};
}

} // namespace

Result<ChangedTree> changed_tree(const Formula& first, const Recipe& recipe) {
    const Tree& from = first.tree();
    ChangedTree changed{std::make_shared<Tree>()};
    Tree& tree = *changed.tree;
    tree.rules = from.rules;
    tree.rounding = from.rounding;
    tree.least = from.least;
    tree.open_ended = from.open_ended;
    tree.pool = from.pool;
    tree.show_sign = from.show_sign;
    tree.names = from.names;
    tree.warnings = from.warnings;
    tree.root = copy_into(tree, from, from.root);
    for (const auto& change : recipe.changes) {
        tree.root = finished(tree, tree.root, std::exchange(tree.rounding, std::nullopt), tree.least);
        changed.first_added = tree.terms.size();
        if (const Status made = std::visit([&](const auto& each) { return make_change(tree, each); }, change);
            !made)
            return made.error();
        changed.added = tree.terms.size() - changed.first_added;
    }
    if (from.test)
        tree.test = Test{from.test->comparison, copy_into(tree, from, from.test->difficulty)};
    tree.expanded = Formula{changed.tree}.printed();
    return changed;
}

} // namespace diecast::dice
