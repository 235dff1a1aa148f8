// The text of a finished roll: `4d6dl1 -> [5, 3, 6] -> 14`.
#include "dice/packs/terms.hpp"
#include "dice/rolling/roll_state.hpp"
#include "dice/text/printed.hpp"
#include "diecast/dice/narrative.hpp"
#include "diecast/dice/utf8.hpp"
#include "diecast/dice/wording.hpp"

#include <fmt/core.h>

#include <numeric>

namespace diecast::dice {
namespace {

void separate(std::string& out) {
    if (out.back() != '[' && out.back() != '{')
        out += ", ";
}

void append_pack_die(std::string& out, const DieKind& kind, const Die& die) {
    constexpr std::size_t most_bytes = 64U << 10U; // The words for 100,000 faces could take 100 MB.
    out += out.size() < most_bytes ? face_text(kind, die.face) : "…";
    if (die.value != value_of(kind, die.face))
        out += fmt::format(" ({})", die.value);
}

void append_die(std::string& out, const DieKind& kind, const Die& die, bool open_ended) {
    if (kind.pack_die)
        append_pack_die(out, kind, die);
    else
        out += std::to_string(die.value);
    if (die.exploded)
        out += open_ended ? " explodes" : "!";
    if (die.imploded)
        out += " implodes";
}

void append_verdict(std::string& out, bool success, bool failure) {
    if (success)
        out += '*';
    if (failure)
        out += '_';
}

/// For each die, the next one of its chain, or 0 for none. Empty where no chain is longer than one die.
std::vector<std::size_t> successors(std::span<const Link> links) {
    std::vector<std::size_t> next;
    for (std::size_t i = links.size(); i-- > 0;) {
        if (links[i].head == i)
            continue;
        next.resize(links.size());
        next[i] = std::exchange(next[links[i].head], i);
    }
    return next;
}

template <typename Item, typename Key>
void sort_for_display(std::vector<Item>& items, Sort sort, Key key) {
    if (sort != Sort::none) {
        std::ranges::stable_sort(items, [&](const Item& a, const Item& b) {
            return sort == Sort::ascending ? key(a) < key(b) : key(b) < key(a);
        });
    }
}

/// Writes the dice of a group that were kept.
void append_group(std::string& out, const RollState& state, std::size_t index) {
    const std::vector<Die>& dice = state.outcome.groups[index].dice;
    const DieKind& kind = state.outcome.groups[index].kind;
    const std::span<const Link> links = state.links[index];
    const std::vector<std::size_t> next = successors(links);
    const bool open_ended = state.tree.open_ended;
    bool first = true;
    const auto append_chain = [&](std::size_t head) {
        if (!dice[head].kept || links[head].head != head)
            return;
        out += std::exchange(first, false) ? "" : ", ";
        append_die(out, kind, dice[head], open_ended);
        for (std::size_t die = next.empty() ? 0 : next[head]; die != 0; die = next[die]) {
            out += dice[die].subtracted ? " - " : " + ";
            append_die(out, kind, dice[die], open_ended);
        }
        append_verdict(out, dice[head].success, dice[head].failure);
    };
    const Sort sort = state.tree.terms[index].modifiers.sort;
    std::vector<std::size_t> order(sort == Sort::none ? 0 : dice.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    sort_for_display(order, sort, [&](std::size_t die) { return links[die].worth; });
    out += '[';
    for (std::size_t i = 0; i < dice.size(); ++i)
        append_chain(order.empty() ? i : order[i]);
    out += ']';
}

void append_working(std::string& out, const RollState& state, NodeId id);

void append_members(std::string& out, const RollState& state, std::size_t index) {
    const Modifiers& modifiers = state.tree.sets[index].modifiers;
    const bool of_failures = modifiers.tally && modifiers.tally->of_failures;
    std::vector<Member> members = state.members[index];
    std::erase_if(members, [](const Member& member) { return !member.kept; });
    sort_for_display(members, modifiers.sort, [](const Member& member) { return member.value; });
    out += '{';
    for (const Member& member : members) {
        separate(out);
        append_working(out, state, member.node);
        append_verdict(out, member.score > 0 && !of_failures,
                       member.score < 0 || (member.score > 0 && of_failures));
    }
    out += '}';
}

void append_working(std::string& out, const RollState& state, NodeId id) {
    append_infix(out, state.tree, id, [&](const Node& node) {
        if (node.op == Op::dice)
            append_group(out, state, node.index);
        else if (node.op == Op::set)
            append_members(out, state, node.index);
        else if (node.value.numerator < 0)
            out += '(' + to_text(node.value) + ')';
        else if (node.value.whole())
            out += std::to_string(node.value.numerator);
        else
            out += node.name.empty() ? to_full_text(node.value) : to_text(node.value);
    });
}

void append_pool(std::string& out, const Outcome& outcome) {
    out += '[';
    for (const Group& group : outcome.groups) {
        for (const Die& die : group.dice) {
            separate(out);
            out += face_text(group.kind, die.face);
        }
    }
    out += ']';
}

void append_verdicts(std::string& out, const Outcome& outcome, Number difficulty) {
    if (const auto points = outcome.stunt_points)
        out += fmt::format(", {} stunt {}", *points, *points == 1 ? "point" : "points");
    if (outcome.botch)
        out += ", botch";
    if (!outcome.check)
        return;
    out +=
        fmt::format(", {} against {}", outcome.check->success ? "success" : "failure", to_text(difficulty));
    if (outcome.check->efficacy)
        out += fmt::format(", efficacy {}", *outcome.check->efficacy);
}

std::string_view unit_words(const Tree& tree, Number total) {
    const bool one = total == Number{1};
    switch (unit_of(tree, tree.root)) {
    case Unit::successes: return one ? " success" : " successes";
    case Unit::failures: return one ? " failure" : " failures";
    default: return {};
    }
}

std::string brief_of(const RollState& state, Number total) {
    if (state.outcome.symbols) {
        const std::string symbols = symbols_text(*state.outcome.symbols);
        return symbols.empty() ? "0 successes" : symbols;
    }
    const std::string sign = state.tree.show_sign && total.numerator >= 0 ? "+" : "";
    std::string number = (sign + to_text(total)).append(unit_words(state.tree, total));
    const std::string words = words_beside_total(state.outcome);
    if (!has_total(state.outcome))
        return words.empty() ? "blank" : words;
    return words.empty() ? number : fmt::format("{} ({})", number, words);
}

} // namespace

std::string source_title(std::string_view source) {
    for (const auto& [name, title] :
         {std::pair{"foundry", "Foundry"}, {"beyond20", "D&D Beyond"}, {"roll20", "Roll20"}}) {
        if (source == name)
            return title;
    }
    return std::string{source};
}

std::string brief_with_verdict(const Outcome& outcome) {
    std::string words = outcome.verdict ? outcome.brief + ": " + outcome.verdict->text : outcome.brief;
    for (const std::string& remark : outcome.remarks)
        words += ", " + remark;
    return words;
}

BriefParts parts_of_brief(const Outcome& outcome) {
    const std::string& brief = outcome.brief;
    const std::string tallies = brief.ends_with(')') ? words_beside_total(outcome) : "";
    const std::string ending = " (" + tallies + ')';
    if (tallies.empty() || !brief.ends_with(ending))
        return {brief, ""};
    return {brief.substr(0, brief.size() - ending.size()), tallies};
}

std::string short_total(const Outcome& outcome) {
    return outcome.title.empty() ? parts_of_brief(outcome).total : fmt::format("{:.0f}", outcome.total);
}

void write_result_text(RollState& state, Number root, Number total, Number difficulty) {
    const Tree& tree = state.tree;
    Outcome& outcome = state.outcome;
    outcome.brief = brief_of(state, total);

    std::string& out = outcome.text;
    append_printable(out, leading_text(tree));
    if (out.empty()) // Roller's empty formula.
        out += outcome.groups.front().notation;
    out += " -> ";
    if (tree.average)
        out += "average";
    else if (tree.pool)
        append_pool(out, outcome);
    else
        append_working(out, state, tree.root);
    out += " -> ";
    if (root != total)
        out += to_text(root) + " -> ";
    out += outcome.brief;
    append_verdicts(out, outcome, difficulty);
}

} // namespace diecast::dice
