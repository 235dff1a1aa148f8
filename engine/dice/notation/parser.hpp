// The parts of the parser, a file each. It descends recursively, and looks ahead only to tell a count
// from a check.
#pragma once

#include "dice/notation/cursor.hpp"
#include "dice/tree/tree.hpp"

namespace diecast::dice {

inline constexpr std::string_view one_roll_only =
    "A formula is one roll. Make each of these rolls by itself.";

/// `adv` or `dis`, which waits for the whole formula to be read.
struct Advantage {
    Action keep = Action::keep_highest;
    Span place;
};

/// How closely a text is held to the program whose rules read it.
struct Dialect {
    int edition = current_edition;
    /// Only the program's own spellings are read. Otherwise the standard ones may stand among them.
    bool strict = false;
    bool takes_words = false; ///< Words may follow the roll, as its label.
};

struct Parser {
    Cursor in;
    Tree& tree;
    const Names& names;
    Rules rules = Rules::standard;
    Dialect dialect;
    NamedFormulas formulas;
    std::span<const std::shared_ptr<const Pack>> packs;
    std::size_t formula_begin = 0; ///< After any command and repeats.
    int depth = 0;
    int braces = 0;
    std::size_t bracketed_dice_end = 0; ///< As typed: where the last bracket that held dice was closed.
    std::size_t named_bytes = 0;        ///< Of the formulas that names have brought in.
    std::optional<Advantage> advantage;
    bool may_check = true;       ///< False in a difficulty.
    bool compared_dice = false;  ///< A comparison outside all brackets has been read as a count.
    bool counted_dice = false;   ///< Some dice of the outermost sum so far are counted.
    bool uncounted_dice = false; ///< Some are not.

    /// False for the first edition, which is read only to check stored rolls, and must never change.
    bool revised() const { return dialect.edition > 1; }
    /// Whether the program's own meaning holds where the first edition had the standard one.
    bool follows(Rules program) const { return rules == program && revised(); }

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
/// Skips a note's backticks and `dice:`.
void skip_quoting(Cursor& in);
void skip_command(Parser& parser);
void read_repeats(Parser& parser);
void read_frame(Parser& parser);
/// Reads to the end, and gives the flags that are not about display.
std::vector<std::string> read_pick_flags(Parser& parser);
/// Takes the rest of the formula as its label.
void read_words(Parser& parser);

// pick.cpp
bool sees_tag(const Cursor& in);
bool sees_pick(const Cursor& in);
void read_pick(Parser& parser, const Notes& notes);

// expression.cpp
void read_formula(Parser& parser);
/// Whether any rules have a function by this name.
bool is_function_name(std::string_view word);
NodeId read_sum(Parser& parser);
bool sees_bracket(const Parser& parser);
NodeId read_bracketed(Parser& parser);
void open_bracket(Parser& parser, std::string_view opener);
void close_bracket(Parser& parser, std::size_t opened, std::string_view closer);

// words.cpp
Number read_number(Cursor& in);
/// Reads a name only if it is known. It may stand for dice.
std::optional<NodeId> read_name(Parser& parser);
/// A whole number that needs no dice: digits, a name, or a sum in brackets. `after` is for the message.
std::int64_t read_constant(Parser& parser, Span after);
/// Refuses a number that is not whole, or is too large for a modifier.
std::int64_t whole_constant(Cursor& in, Number value, Span place, Span after);
/// The value of the newest nodes, from `first` on, which then leave the tree.
Number fold(Parser& parser, NodeId first, Span place);
std::optional<Comparison> read_comparison(Parser& parser);
bool sees_label(const Cursor& in);
void read_label(Cursor& in, std::string& label);
bool sees_advantage(const Cursor& in);
void read_advantage(Parser& parser);

// diagnostics.cpp: each of these fails, with the likeliest reason.
NodeId fail_missing_term(Parser& parser);
void fail_leftover(Parser& parser);
NodeId fail_mixed_pick(Parser& parser);

// dice_term.cpp
bool sees_die(const Parser& parser);
/// What stands before the `d`.
struct Count {
    Number value{1};
    bool computed = false; ///< It was in brackets.
    std::optional<NodeId> rolled;
};
/// From the `d` on. The term starts at `begin`.
NodeId read_dice(Parser& parser, std::size_t begin, Count count);

// pack_die.cpp
/// Reads the `{weather}` of `3d{weather}`.
DieKind read_pack_die(Parser& parser);
/// Refuses modifiers that go by value on a pack's die that has none.
void refuse_modifiers_without_values(Parser& parser, const Term& term);

// game_call.cpp
bool sees_game_call(const Parser& parser);
void read_game_call(Parser& parser);
/// For a word before a bracket.
NodeId fail_unknown_function(Parser& parser);
/// For an unknown name that is a roll's without its brackets.
std::vector<Suggestion> calls_meant(const Parser& parser);

// set.cpp
NodeId read_set(Parser& parser);
/// Roll20 tests each die of `3d6+1>3` with the bonus. Gives `sum` itself if no such test follows it.
NodeId read_test_of_each_die(Parser& parser, NodeId sum);

// pool.cpp: reads nothing unless the whole formula is a narrative pool.
bool read_pool(Parser& parser);

// plain_rules.cpp
void read_roller(Parser& parser);
void read_fortuna(Parser& parser);

// diagnostics.cpp: checks what can be judged only once the whole formula is read.
void review(Parser& parser);

} // namespace diecast::dice
