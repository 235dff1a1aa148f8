// Whether two trees mean the same, wherever their parts were typed.
#pragma once

#include "dice/games/call.hpp"
#include "dice/tree/meaning.hpp"

#include <tuple>

namespace diecast::dice {

class TreeComparison {
public:
    TreeComparison(const Tree& a, const Tree& b) : a_(&a), b_(&b) {}

    bool same(std::optional<NodeId> a, std::optional<NodeId> b) const {
        return a && b ? same(a_->nodes[*a], b_->nodes[*b]) : a == b;
    }

private:
    bool same(const Node& a, const Node& b) const {
        if (std::tie(a.op, a.value, a.name, a.label) != std::tie(b.op, b.value, b.name, b.label))
            return false;
        if (a.op == Op::dice)
            return same(a_->terms[a.index], b_->terms[b.index]);
        if (a.op == Op::set)
            return same(a_->sets[a.index], b_->sets[b.index]);
        return a.op == Op::number || (same(a.left, b.left) && (is_unary(a.op) || same(a.right, b.right)));
    }

    bool same(const Term& a, const Term& b) const {
        return std::tie(a.count, a.kind, a.modifiers, a.stunt) ==
                   std::tie(b.count, b.kind, b.modifiers, b.stunt) &&
               same(a.rolled_count, b.rolled_count) && same(a.rolled_sides, b.rolled_sides) &&
               same(a.rolled_target, b.rolled_target);
    }

    bool same(const Set& a, const Set& b) const {
        return a.modifiers == b.modifiers && a.among_dice == b.among_dice &&
               std::ranges::equal(a.members, b.members, [this](NodeId x, NodeId y) { return same(x, y); });
    }

    const Tree* a_;
    const Tree* b_;
};

/// True also if neither calls a game's roll.
inline bool same_call(const Tree& a, const Tree& b) {
    if (!a.call || !b.call)
        return a.call == b.call;
    const auto same = [](const games::Argument& x, const games::Argument& y) {
        if (!x.formula || !y.formula)
            return x.number == y.number && !x.formula && !y.formula;
        const Tree& left = x.formula->tree();
        const Tree& right = y.formula->tree();
        return TreeComparison{left, right}.same(left.root, right.root);
    };
    const auto definition = [](const games::Call& call) -> const std::string& {
        return call.roll ? call.rules().definition : call.stand_in;
    };
    return definition(*a.call) == definition(*b.call) &&
           std::ranges::equal(a.call->arguments, b.call->arguments, same);
}

inline bool same_tree(const Tree& a, const Tree& b) {
    const auto settings = [](const Tree& tree) {
        return std::tie(tree.average, tree.rounding, tree.least, tree.open_ended, tree.pool, tree.repeats,
                        tree.show_sign, tree.display, tree.comment, tree.secret);
    };
    const TreeComparison parts{a, b};
    const bool same_test = a.test && b.test ? a.test->comparison == b.test->comparison &&
                                                  parts.same(a.test->difficulty, b.test->difficulty)
                                            : !a.test && !b.test;
    return settings(a) == settings(b) && same_test && same_call(a, b) && parts.same(a.root, b.root);
}

} // namespace diecast::dice
