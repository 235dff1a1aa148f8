// A variation is made on the tree. Its text is then read again, and is used only if it gives that very tree.
#include "diecast/dice/variation.hpp"

#include "dice/amending/changed_call.hpp"
#include "dice/packs/terms.hpp"
#include "dice/text/printed.hpp"
#include "dice/tree/same_tree.hpp"

#include <fmt/core.h>

#include <map>

namespace diecast::dice {
namespace {

/// The dice and the sets whose values make up a node's. Those that decide a count, sides or a target are not.
void find_leaves(const Tree& tree, NodeId id, std::vector<NodeId>& leaves) {
    const Node& node = tree.nodes[id];
    if (node.op == Op::dice || node.op == Op::set)
        leaves.push_back(id);
    if (node.op == Op::set) {
        for (const NodeId member : tree.sets[node.index].members)
            find_leaves(tree, member, leaves);
    }
    if (is_unary(node.op) || is_binary(node.op))
        find_leaves(tree, node.left, leaves);
    if (is_binary(node.op))
        find_leaves(tree, node.right, leaves);
}

std::vector<NodeId> leaves_of(const Tree& tree) {
    std::vector<NodeId> leaves;
    if (!tree.picking && !tree.pool)
        find_leaves(tree, tree.root, leaves);
    return leaves;
}

std::vector<NodeId> d20s_of(const Tree& tree) {
    std::vector<NodeId> found = leaves_of(tree);
    std::erase_if(found, [&](NodeId id) {
        const Node& node = tree.nodes[id];
        return node.op != Op::dice || tree.terms[node.index].rolled_sides ||
               !is_d20(tree.terms[node.index].kind);
    });
    return found;
}

/// 1 if a term keeps the highest of several dice, -1 if the lowest, and 0 if it is one die. Otherwise
/// nothing.
std::optional<int> lean_of(const Term& term) {
    const std::vector<Step>& steps = term.modifiers.steps;
    const auto keeps = std::ranges::count_if(steps, selects, &Step::action);
    if (term.rolled_count || term.count < 1 || std::ranges::any_of(steps, adds_dice))
        return std::nullopt;
    if (term.count == 1)
        return 0;
    const auto count = static_cast<std::size_t>(term.count);
    const Cut cut = keeps == 1 ? cut_of(*std::ranges::find_if(steps, selects, &Step::action), count) : Cut{};
    return cut.count + 1 == count ? std::optional{cut.lowest ? 1 : -1} : std::nullopt;
}

bool wants_low_roll(const Tree& tree, const Term& term) {
    if (const auto& tally = term.modifiers.tally; tally && !tally->plus.empty())
        return is_under(tally->plus.front().comparison) != tally->of_failures;
    return tree.test && is_under(tree.test->comparison);
}

/// Whether twice as many dice give the same as the term rolled twice.
bool has_independent_dice(const Term& term) {
    return !term.rolled_count && std::ranges::none_of(term.modifiers.steps, compares_dice);
}

class VariedTree {
public:
    explicit VariedTree(const Formula& formula) : from_(formula.tree()) {
        const auto meaning = [](auto& tree) {
            return std::tie(tree.nodes, tree.terms, tree.sets, tree.root, tree.average, tree.rounding,
                            tree.least, tree.test, tree.open_ended, tree.repeats, tree.rules, tree.show_sign,
                            tree.display, tree.comment, tree.secret);
        };
        meaning(*tree_) = meaning(from_);
    }

    /// As at the table, two advantages are one, and advantage and disadvantage cancel.
    Status give_advantage(int advantage) {
        const std::vector<NodeId> d20s = d20s_of(from_);
        if (d20s.empty())
            return Error{"Advantage and disadvantage need a d20. For other dice, keep one of two: 2d8kh1 or "
                         "2d8kl1."};
        Term& term = tree_->terms[from_.nodes[d20s.front()].index];
        const std::optional<int> lean = d20s.size() == 1 ? lean_of(term) : std::nullopt;
        if (!lean)
            return Error{"Advantage and disadvantage need a roll in which just one d20 counts."};
        const int wanted = (advantage > 0) == wants_low_roll(from_, term) ? -1 : 1;
        if (*lean == wanted)
            return Done{};
        std::erase_if(term.modifiers.steps, [](const Step& step) { return selects(step.action); });
        term.count = *lean == 0 ? 2 : 1;
        if (*lean == 0)
            term.modifiers.steps.push_back({wanted > 0 ? Action::keep_highest : Action::keep_lowest, 1});
        respell(term.place, printed(term));
        return Done{};
    }

    Status double_dice(std::span<const NodeId> spared) {
        bool doubled = false;
        for (const NodeId id : leaves_of(from_)) {
            const Node& node = from_.nodes[id];
            if (node.op == Op::set) {
                if (const Set& set = from_.sets[node.index]; set.among_dice || set.modifiers.tally)
                    return Error{"A critical hit cannot double dice that braces choose among or count."};
            } else if (from_.terms[node.index].stunt) {
                return Error{"A critical hit cannot double a stunt roll."};
            } else if (std::ranges::find(spared, id) == spared.end()) {
                double_term(id);
                doubled = true;
            }
        }
        if (!doubled)
            return Error{"A critical hit doubles dice of damage, and this roll has none."};
        return Done{};
    }

    /// The text as it was typed is tried first, since it has the user's spelling, queries and words.
    Result<Formula> formula() {
        if (const Result<Formula> edited = read(edited_text(), from_.rules);
            is_wanted(edited) && edited->label() == from_.label)
            return edited;
        if (!from_.label.empty())
            tree_->comment = from_.label;
        const bool pasted = !from_.pasted_from.empty();
        const std::string text = (pasted ? "/r " : "") + Formula{tree_}.printed();
        // Pasted text is rolled again under whichever rules are chosen.
        const auto is_misread = [&](Rules rules) {
            const Result<Formula> other = read(text, rules);
            return other && !is_wanted(other);
        };
        Result<Formula> rewritten = read(text, from_.rules);
        if (is_wanted(rewritten) &&
            !(pasted &&
              std::ranges::any_of(std::array{Rules::standard, Rules::roll20, Rules::foundry}, is_misread)))
            return rewritten;
        return Error{fmt::format("That would be {}, which cannot be rolled under the {} rules.",
                                 Formula{tree_}.printed(), name_of(from_.rules))};
    }

private:
    /// `2d6kh1` is rolled twice, since `4d6kh2` has other odds.
    void double_term(NodeId id) {
        Node once = from_.nodes[id];
        Term& term = tree_->terms[once.index];
        if (has_independent_dice(term)) {
            term.count *= 2;
            respell(term.place, printed(term));
            return;
        }
        const NodeId copy = tree_->nodes.size();
        tree_->nodes[id] = {
            .op = Op::add, .left = copy, .right = copy, .label = std::exchange(once.label, {})};
        tree_->nodes.push_back(std::move(once));
        respell(term.place, fmt::format("({0} + {0})", printed(term)));
    }

    std::string printed(const Term& term) const {
        std::string text;
        append_term(text, *tree_, term);
        return text;
    }

    void respell(Span place, std::string text) { edits_[place.begin] = {place.end, std::move(text)}; }

    std::string edited_text() const {
        std::string text;
        std::size_t copied = 0;
        for (const auto& [begin, edit] : edits_) {
            text += from_.text.substr(copied, std::max(begin, copied) - copied) + edit.second;
            copied = std::min(edit.first, from_.text.size());
        }
        return text + from_.text.substr(copied);
    }

    Result<Formula> read(std::string text, Rules rules) const {
        return restored(
            {.text = std::move(text), .rules = rules, .names = from_.names, .pack = pack_used_by(from_)});
    }

    bool is_wanted(const Result<Formula>& formula) const {
        return formula && !formula->picks() && same_tree(formula->tree(), *tree_);
    }

    const Tree& from_;
    std::shared_ptr<Tree> tree_ = std::make_shared<Tree>(); ///< Only for printing and comparing.
    /// By where each begins in the text: where it ends, and what goes there.
    std::map<std::size_t, std::pair<std::size_t, std::string>> edits_;
};

} // namespace

Result<Formula> varied(const Formula& formula, Variation variation) {
    if (variation == Variation{})
        return formula;
    if (formula.tree().call)
        return games::varied_call(formula, variation);
    if (variation.critical && formula.tree().test && !d20s_of(formula.tree()).empty())
        return Error{"A critical hit doubles dice of damage, and this is a check with a d20. Roll its damage "
                     "as the critical hit."};
    VariedTree tree{formula};
    Status status = variation.advantage == 0 ? Done{} : tree.give_advantage(variation.advantage);
    if (status && variation.critical)
        status = tree.double_dice(variation.advantage == 0 ? std::vector<NodeId>{} : d20s_of(formula.tree()));
    return status ? tree.formula() : status.error();
}

Result<std::vector<Formula>> varied(std::span<const Formula> formulas, Variation variation) {
    std::vector<Formula> all;
    Variation given;
    for (const Formula& formula : formulas) {
        const Tree& tree = formula.tree();
        const bool has_d20 = !d20s_of(tree).empty() || games::takes_advantage(tree);
        const bool is_damage = !has_d20 && !tree.test && !leaves_of(tree).empty();
        const Variation share = formulas.size() == 1 ? variation
                                                     : Variation{has_d20 ? variation.advantage : 0,
                                                                 is_damage && variation.critical};
        Result<Formula> one = varied(formula, share);
        if (!one)
            return one.error();
        all.push_back(*std::move(one));
        given = {share.advantage != 0 ? share.advantage : given.advantage, share.critical || given.critical};
    }
    if (given.advantage != variation.advantage)
        return Error{"Advantage and disadvantage need a d20, and none of these rolls has one."};
    if (given.critical != variation.critical)
        return Error{"A critical hit doubles dice of damage, and none of these rolls has any."};
    return all;
}

} // namespace diecast::dice
