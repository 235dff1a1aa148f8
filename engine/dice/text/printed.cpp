#include "dice/text/printed.hpp"

#include "dice/games/call.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/pack.hpp"

namespace diecast::dice {
namespace {

class ModifierWriter {
public:
    ModifierWriter(std::string& out, Rules rules, std::string_view rolled_target)
        : out_(out), rules_(rules), rolled_target_(rolled_target) {}

    void write(const Modifiers& modifiers) {
        for (const Step& step : modifiers.steps)
            write_step(step);
        if (modifiers.tally)
            write_tally(*modifiers.tally);
        write_each("cs", modifiers.critical_success);
        write_each("cf", modifiers.critical_failure);
        if (modifiers.sort != Sort::none)
            start(modifiers.sort == Sort::ascending ? "sa" : "sd");
    }

private:
    /// A space keeps a word from running into the one before, and a count from becoming a trigger's
    /// condition.
    void start(std::string_view word) {
        const bool after_word = started_ && (out_.back() < '0' || out_.back() > '9');
        if (after_word || (after_trigger_ && word.empty()))
            out_ += ' ';
        out_ += word;
        started_ = true;
        after_trigger_ = false;
    }

    void write_condition(Condition condition) {
        if (!has_target(condition.comparison))
            return;
        out_ += spelling_of(condition.comparison);
        out_ += std::to_string(condition.target);
    }

    void write_each(std::string_view word, const Conditions& conditions) {
        for (const Condition condition : conditions) {
            start(word);
            write_condition(condition);
        }
    }

    /// The word of a trigger that Roll20 or Foundry spells in its own way, or nothing.
    std::string_view own_word(const Step& step, std::string_view standard) const {
        const bool only_once = step.amount == 1;
        if (rules_ == Rules::roll20)
            return only_once ? "ro" : standard;
        if (rules_ != Rules::foundry || step.compound || step.on.size() > 1 ||
            (!only_once && step.amount != limits::chain))
            return {};
        if (step.action == Action::reroll)
            return only_once ? "r" : "rr";
        return only_once ? "xo" : "x";
    }

    void write_trigger(const Step& step) {
        std::string_view word = step.action == Action::reroll ? "r" : "!";
        if (step.compound || step.penetrating)
            word = step.penetrating ? "!p" : "!!";
        if (rules_ == Rules::roll20 && step.compound && step.penetrating)
            word = "!!p";
        if (const std::string_view own = own_word(step, word); !own.empty()) {
            write_each(step.cap > 0 ? std::string{own} + std::to_string(step.cap) : std::string{own},
                       step.on);
        } else {
            start(word);
            if (step.amount == limits::chain)
                out_ += 'i';
            else if (step.amount > 1)
                out_ += std::to_string(step.amount);
            for (const Condition condition : step.on)
                write_condition(condition);
        }
        after_trigger_ = true;
    }

    void write_step(const Step& step) {
        switch (step.action) {
        case Action::reroll:
        case Action::explode: write_trigger(step); break;
        case Action::open_end: break; // The rules imply it.
        case Action::raise_to: write_amount("min", step); break;
        case Action::lower_to: write_amount("max", step); break;
        case Action::score: write_tally(*step.tally); break;
        case Action::unique: start("u"); break;
        case Action::keep_highest: write_amount("kh", step); break;
        case Action::keep_lowest: write_amount("kl", step); break;
        case Action::drop_highest: write_amount("dh", step); break;
        case Action::drop_lowest: write_amount("dl", step); break;
        }
    }

    void write_amount(std::string_view word, const Step& step) {
        start(word);
        out_ += std::to_string(step.amount);
    }

    void write_tally(const Tally& tally) {
        if (!tally.plus.empty())
            write_count(tally);
        if (tally.deduction == Deduction::subtract)
            write_each("f", tally.minus);
        else
            write_each(tally.deduction == Deduction::negate ? "sf" : "df", tally.minus);
    }

    void write_count(const Tally& tally) {
        const Comparison comparison = tally.plus.front().comparison;
        if (comparison == Comparison::even || comparison == Comparison::odd) {
            start(comparison == Comparison::even ? "even" : "odd");
        } else if (rules_ == Rules::foundry) {
            write_each(tally.of_failures ? "cf" : "cs", tally.plus);
        } else if (!rolled_target_.empty()) {
            start("");
            out_.append(spelling_of(comparison)).append(rolled_target_);
        } else {
            write_each("", tally.plus);
        }
    }

    std::string& out_;
    Rules rules_;
    std::string_view rolled_target_;
    bool started_ = false;
    bool after_trigger_ = false;
};

void append_node(std::string& out, const Tree& tree, NodeId id);

void append_bracketed(std::string& out, const Tree& tree, NodeId id) {
    out += '(';
    append_node(out, tree, id);
    out += ')';
}

void append_set(std::string& out, const Tree& tree, const Set& set) {
    for (std::size_t i = 0; i < set.members.size(); ++i) {
        out += i == 0 ? "{" : ", ";
        append_node(out, tree, set.members[i]);
    }
    out += '}';
    ModifierWriter{out, tree.rules, {}}.write(set.modifiers);
}

void append_node(std::string& out, const Tree& tree, NodeId id) {
    append_infix(out, tree, id, [&](const Node& node) {
        // Outside brackets, a count or a reroll's second condition might read as a check.
        const auto has_conditions = [](const Step& step) {
            return step.action == Action::reroll && step.on.size() > 1;
        };
        const bool counts = tally_of(tree, node) != nullptr ||
                            (node.op == Op::dice &&
                             std::ranges::any_of(tree.terms[node.index].modifiers.steps, has_conditions));
        out += counts ? "(" : "";
        if (node.op == Op::dice)
            append_term(out, tree, tree.terms[node.index]);
        else if (node.op == Op::set)
            append_set(out, tree, tree.sets[node.index]);
        else if (node.name.empty())
            out += to_full_text(node.value);
        else
            out += tree.rules == Rules::foundry ? '@' + node.name : node.name;
        out += counts ? ")" : "";
    });
}

void append_faces(std::string& out, std::span<const std::int64_t> faces) {
    for (std::size_t i = 0; i < faces.size(); ++i) {
        out += i == 0 ? '[' : ',';
        out += std::to_string(faces[i]);
    }
    out += ']';
}

void append_sides(std::string& out, const DieKind& kind) {
    if (kind.pack_die)
        out += '{' + kind.pack_die->name + '}';
    else if (kind.family == Family::fate)
        out += 'F';
    else if (kind.family == Family::listed)
        append_faces(out, kind.list);
    else if (kind.family == Family::numbered && kind.low != 1)
        append_faces(out, std::array{kind.low, kind.high});
    else
        out += std::to_string(kind.high);
    if (kind.family == Family::digits)
        out += '%';
}

void append_test(std::string& out, const Tree& tree) {
    const auto [comparison, difficulty] = *tree.test;
    if (comparison == Comparison::at_least) {
        append_node(out, tree, tree.root);
        out += tree.nodes[difficulty].op == Op::number && tree.nodes[difficulty].name.empty() ? " v" : " v ";
    } else {
        // Without brackets, the comparison could be a count.
        append_bracketed(out, tree, tree.root);
        out.append(" ").append(spelling_of(comparison)).append(" ");
    }
    append_node(out, tree, difficulty);
}

/// A backslash just before the pipe would be read as a Markdown table's.
void append_flag(std::string& out, std::string_view flag) {
    out.append(out.ends_with('\\') ? " |" : "|").append(flag);
}

void append_flags(std::string& out, const Tree& tree) {
    const Display& display = tree.display;
    const auto flag = [&](bool set, std::string_view word) {
        if (set)
            append_flag(out, word);
    };
    flag(tree.average, "avg");
    flag(tree.rounding.has_value(), spelling_of(tree.rounding.value_or(Op::round)));
    flag(tree.show_sign, "signed");
    flag(display.formula.has_value(), display.formula.value_or(false) ? "form" : "noform");
    flag(display.render.has_value(), display.render.value_or(false) ? "render" : "norender");
    flag(display.parentheses.has_value(), display.parentheses.value_or(false) ? "paren" : "noparen");
    flag(tree.secret && tree.rules != Rules::roller, "secret");
    flag(display.no_dice, "nodice");
    flag(display.none, "none");
    flag(display.text.has_value(), "text(" + display.text.value_or("") + ")");
}

void append_pick(std::string& out, const Pick& pick) {
    if (pick.count != 1)
        out += std::to_string(pick.count) + 'd';
    // A `d` just before the link is not read as part of the count, and lets the count end in any sign.
    const char last = pick.count_formula.empty() ? '0' : pick.count_formula.back();
    out += pick.count_formula + ((last >= '0' && last <= '9') || last == ')' ? "" : " d");
    if (pick.is_address)
        out += "[](" + pick.target + ')';
    else
        out += pick.tag ? '#' + pick.target : "[[" + pick.target + "]]";
    for (const std::string& flag : pick.flags)
        append_flag(out, flag);
}

} // namespace

std::string_view spelling_of(Comparison comparison) {
    constexpr std::array<std::string_view, 6> spellings{"=", "<>", "<", "<=", ">", ">="};
    return spellings.at(static_cast<std::size_t>(comparison));
}

void append_dice(std::string& out, const Tree& tree, const Term& term) {
    if (term.rolled_count)
        append_bracketed(out, tree, *term.rolled_count);
    else
        out += std::to_string(term.stunt ? 1 : term.count);
    if (tree.pool) {
        // In the order of `Narrative`. None of these letters can open ordinary dice, or change what p means.
        out += std::string_view{"bsgpyrf"}.at(static_cast<std::size_t>(term.kind.narrative));
        return;
    }
    out += 'd';
    if (term.stunt)
        out += 'S';
    else if (term.rolled_sides)
        append_bracketed(out, tree, *term.rolled_sides);
    else
        append_sides(out, term.kind);
}

void append_term(std::string& out, const Tree& tree, const Term& term) {
    append_dice(out, tree, term);
    ModifierWriter{out, tree.rules, printed_target(tree, term)}.write(term.modifiers);
}

std::string printed_target(const Tree& tree, const Term& term) {
    std::string out;
    if (term.rolled_target)
        append_bracketed(out, tree, *term.rolled_target);
    return out;
}

std::string Formula::printed() const {
    const Tree& tree = *tree_;
    std::string out = tree.repeats == 1 ? "" : std::to_string(tree.repeats) + '#';
    if (tree.secret && tree.rules == Rules::roller) // Its formulas take no flags.
        out.insert(0, "/gmroll ");
    if (tree.picking) {
        append_pick(out, tree.picking->pick);
    } else if (tree.call) {
        out += games::printed(*tree.call);
    } else if (tree.pool) {
        for (const Term& term : tree.terms)
            append_dice(out, tree, term);
    } else if (tree.test) {
        append_test(out, tree);
    } else if (tree.nodes[tree.root].op == Op::number && !tree.comment.empty()) {
        // "5 # text" would be five rolls.
        append_bracketed(out, tree, tree.root);
    } else {
        append_node(out, tree, tree.root);
    }
    append_flags(out, tree);
    return tree.comment.empty() ? out : out + " # " + tree.comment;
}

} // namespace diecast::dice
