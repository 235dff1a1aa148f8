// What each label comes to in a total: the fire and the cold of 8d6[fire] + 2d8[cold].
#include "dice/rolling/roll_state.hpp"
#include "diecast/dice/pack.hpp"

namespace diecast::dice {
namespace {

using LabelledParts = std::vector<std::pair<std::string_view, Number>>;

/// The labels of the dice under a node, and of its numbers that have one.
void find_labels(const Tree& tree, NodeId id, std::string_view outer, std::vector<std::string_view>& labels) {
    const Node& node = tree.nodes[id];
    const std::string_view label = node.label.empty() ? outer : node.label;
    if (node.op == Op::dice || (!node.label.empty() && is_constant(tree, id))) {
        labels.push_back(label);
    } else if (node.op == Op::set) {
        for (const NodeId member : tree.sets[node.index].members)
            find_labels(tree, member, label, labels);
    } else if (node.op != Op::number) {
        find_labels(tree, node.left, label, labels);
        if (is_binary(node.op))
            find_labels(tree, node.right, label, labels);
    }
}

/// Adds each addend of a sum to its label's part. False if one of them mixes labels.
bool share_out(const RollState& state, NodeId id, std::string_view outer, Op sign, LabelledParts& parts) {
    const Node& node = state.tree.nodes[id];
    std::string_view label = node.label.empty() ? outer : node.label;
    const Op opposite = sign == Op::add ? Op::subtract : Op::add;
    if (node.op == Op::negate)
        return share_out(state, node.left, label, opposite, parts);
    if (node.op == Op::add || node.op == Op::subtract)
        return share_out(state, node.left, label, sign, parts) &&
               share_out(state, node.right, label, node.op == Op::add ? sign : opposite, parts);

    std::vector<std::string_view> labels;
    find_labels(state.tree, id, outer, labels);
    label = labels.empty() ? label : labels.front();
    const auto is_same = [key = pack_key(label)](std::string_view other) { return pack_key(other) == key; };
    auto part = std::ranges::find_if(parts, is_same, &LabelledParts::value_type::first);
    if (part == parts.end())
        part = parts.emplace(part, label, Number{});
    const Result<Number> sum = compute(sign, part->second, state.values[id]);
    if (sum)
        part->second = *sum;
    return sum && std::ranges::all_of(labels, is_same);
}

} // namespace

bool has_several_labels(const Tree& tree) {
    return std::ranges::count_if(tree.nodes, [](const Node& node) { return !node.label.empty(); }) > 1;
}

std::vector<std::pair<std::string, double>> subtotals_of(const RollState& state) {
    // In 1d8 + 3[slashing], the label may be meant for the die too, or for the 3 alone.
    if (std::ranges::count(state.outcome.groups, "", &Group::label) > 0)
        return {};
    LabelledParts parts;
    if (!share_out(state, state.tree.root, {}, Op::add, parts) ||
        std::ranges::count_if(parts, [](const auto& part) { return !part.first.empty(); }) < 2)
        return {};
    std::vector<std::pair<std::string, double>> subtotals;
    subtotals.reserve(parts.size());
    for (const auto& [label, value] : parts)
        subtotals.emplace_back(label, to_double(value));
    return subtotals;
}

} // namespace diecast::dice
