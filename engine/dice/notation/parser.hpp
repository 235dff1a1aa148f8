// The parts of the parser, a file each. It descends recursively, and never goes back more than a word.
#pragma once

#include "dice/notation/cursor.hpp"
#include "dice/tree/tree.hpp"

namespace diecast::dice {

/// `adv` or `dis`, which waits for the whole formula to be read.
struct Advantage {
    Action keep = Action::keep_highest;
    Span place;
};

struct Parser {
    Cursor in;
    Tree& tree;
    const Names& names;
    Rules rules = Rules::standard;
    int depth = 0;
    std::optional<Advantage> advantage;

    NodeId add(Node&& node) {
        tree.nodes.push_back(std::move(node));
        return tree.nodes.size() - 1;
    }
    NodeId add(Term&& term) {
        const Span place = term.place;
        tree.terms.push_back(std::move(term));
        return add(Node{.op = Op::dice, .index = tree.terms.size() - 1, .place = place});
    }
    NodeId add(Op op, NodeId left, NodeId right, Span place) {
        return add(Node{.op = op, .left = left, .right = right, .place = place});
    }
    /// Gives a node to stand in for the one that could not be read.
    NodeId fail(Span place, std::string message) {
        in.fail(place, std::move(message));
        return add(Node{});
    }
    void warn(std::string warning);
};

// frame.cpp: reads what surrounds the formula, and leaves the cursor on the rest.
void skip_command(Cursor& in);
void read_repeats(Parser& parser);
void read_frame(Parser& parser);
/// Reads to the end, and gives the flags that are not about display.
std::vector<std::string> read_pick_flags(Parser& parser);

// pick.cpp
bool sees_tag(const Cursor& in);
bool sees_pick(const Cursor& in);
void read_pick(Parser& parser, const Notes& notes);

// expression.cpp
void read_formula(Parser& parser);
NodeId read_sum(Parser& parser);
bool sees_bracket(const Parser& parser);
NodeId read_bracketed(Parser& parser);
void open_bracket(Parser& parser, std::string_view opener);
void close_bracket(Parser& parser, std::size_t opened, std::string_view closer);

// words.cpp
Number read_number(Cursor& in);
/// Reads a name only if it is known.
std::optional<NodeId> read_name(Parser& parser);
/// A whole number that needs no dice: digits, a name, or a sum in brackets. `after` is for the message.
std::int64_t read_constant(Parser& parser, Span after);
/// The value of the newest nodes, from `first` on, which then leave the tree.
Number fold(Parser& parser, NodeId first, Span place);
std::optional<Comparison> read_comparison(Parser& parser);
bool sees_label(const Cursor& in);
void read_label(Cursor& in, std::string& label);
bool sees_advantage(const Cursor& in);
void read_advantage(Parser& parser);

// mistakes.cpp: each fails, with the likeliest reason.
NodeId fail_missing_term(Parser& parser);
void fail_leftover(Parser& parser);
NodeId fail_mixed_pick(Parser& parser);

// dice_term.cpp
bool sees_die(const Cursor& in);
/// From the `d` on. The term starts at `begin`, and its count is `rolled_count` if there is one.
NodeId read_dice(Parser& parser, std::size_t begin, Number count, std::optional<NodeId> rolled_count = {});

// set.cpp
NodeId read_set(Parser& parser);

// pool.cpp: reads nothing unless the whole formula is a narrative pool.
bool read_pool(Parser& parser);

// plain_rules.cpp
void read_roller(Parser& parser);
void read_fortuna(Parser& parser);

// review.cpp: what can be judged only once all is read.
void review(Parser& parser);

} // namespace diecast::dice
