// What a formula means. Every rule set parses to this, with its limits, conditions and order spelt out, so
// nothing that rolls a tree or works out its odds needs to know the rule set.
#pragma once

#include "dice/tree/number.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/names.hpp"
#include "diecast/dice/picks.hpp"

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace diecast::dice {

namespace games {
struct Call;
}

enum class Comparison : std::uint8_t {
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    // These take no target.
    even,
    odd,
    top_face,
    bottom_face,
};

struct Condition {
    Comparison comparison = Comparison::equal;
    std::int64_t target = 0;

    bool operator==(const Condition&) const = default;
};

/// Met when any one of them is.
using Conditions = std::vector<Condition>;

/// What a die that fails does to a count.
enum class Deduction : std::uint8_t {
    subtract, ///< It takes 1 away, and may also have added 1.
    replace,  ///< It is worth -1 in all: Foundry's `df`.
    negate,   ///< It is worth minus its face: Foundry's `sf`.
};

/// Counts the kept dice in place of adding them.
struct Tally {
    Conditions plus;          ///< A die that meets these adds 1. With none, each die adds its own value.
    Conditions minus;         ///< A die that meets these fails.
    bool of_failures = false; ///< What `plus` counts are called failures. The total is the same.
    Deduction deduction = Deduction::subtract;

    bool operator==(const Tally&) const = default;
};

/// What a step does to the dice that are still kept. Steps apply in this order, but under the foundry rules.
/// Those that keep and drop come last: `selects` relies on it.
enum class Action : std::uint8_t {
    reroll,   ///< Replace a die that meets `on`, up to `amount` times. The last one stands.
    explode,  ///< Add a die for one that meets `on`, and so on for the new die, up to `amount` times.
    open_end, ///< Fortuna: the die after a top face is added, the die after a 1 subtracted, `amount` at most.
    raise_to, ///< A die below `amount` is worth `amount`.
    lower_to, ///< A die above `amount` is worth `amount`.
    score,    ///< Foundry: a die is worth what `tally` makes of it. No step that compares dice follows.
    unique,   ///< Reroll later duplicates until all differ. Earlier clamps hold for the new dice too.
    keep_highest,
    keep_lowest,
    drop_highest,
    drop_lowest,
};

struct Step {
    Action action = Action::reroll;
    std::int64_t amount = 1;
    Conditions on;             ///< Tested against the face.
    bool compound = false;     ///< An explosion's chain is one die to every later step.
    bool penetrating = false;  ///< Each die that an explosion adds is worth 1 less.
    std::int64_t cap = 0;      ///< Foundry: the most dice that a trigger rolls for the whole term, unless 0.
    bool never_all = false;    ///< Foundry: a step that would drop every die drops none.
    std::vector<Step> rerolls; ///< Roll20: what each die that an explosion adds goes through first.
    std::optional<Tally> tally;

    bool operator==(const Step&) const = default;
};

enum class Sort : std::uint8_t { none, ascending, descending };

/// The steps apply in order, and then the tally. The rest never changes the total.
struct Modifiers {
    std::vector<Step> steps;
    std::optional<Tally> tally;
    Sort sort = Sort::none;
    Conditions critical_success; ///< If given, these faces take the place of a natural 20.
    Conditions critical_failure;

    bool operator==(const Modifiers&) const = default;
};

/// A place in `Tree::nodes`.
using NodeId = std::size_t;

/// Dice of one kind. A count or a number of sides that needs no dice has been worked out already.
struct Term {
    std::int64_t count = 1;
    /// A pack's die is here a listed die of its values, with its `pack_die`, so that modifiers and odds need
    /// know nothing of packs. `thrown_kind` gives the die that is thrown.
    DieKind kind;
    std::optional<NodeId> rolled_count;  ///< Takes the place of `count`.
    std::optional<NodeId> rolled_sides;  ///< Takes the place of `kind.high`.
    std::optional<NodeId> rolled_target; ///< Takes the place of the target of the tally's first condition.
    Modifiers modifiers;
    bool stunt = false; ///< 1dS, which is 3d6.
    Span place;
};

/// `{a, b}`. Its steps only keep and drop.
struct Set {
    std::vector<NodeId> members;
    Modifiers modifiers;
    /// The steps choose among the dice of the only member, which adds up uncounted terms and constants.
    bool among_dice = false;
};

enum class Op : std::uint8_t {
    number,
    dice,
    set,
    // Of `left`.
    negate,
    floor,
    ceil,
    round,
    abs,
    // Of `left` and `right`.
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    min,
    max,
};

struct Node {
    Op op = Op::number;
    NodeId left = 0;
    NodeId right = 0;
    std::size_t index = 0; ///< In `Tree::terms` or `Tree::sets`.
    Number value;
    std::string name; ///< Of a number that was named.
    std::string label;
    Span place;
};

/// A test of the total, which stays the total.
struct Test {
    Comparison comparison = Comparison::at_least;
    NodeId difficulty = 0;
};

/// The means that `|avg` gives in place of a roll.
struct Average {
    Number root;
    Number difficulty;
    std::int64_t samples = 0; ///< If they had to be sampled.
    double margin = 0;        ///< The 95% margin of error of a sampled mean.
};

/// A roll on notes, and what it was found to mean.
struct Picking {
    Pick pick;
    std::shared_ptr<const Picker> picker;
};

struct Tree {
    /// Each is used once, so the two sides of an operator are independent.
    std::vector<Node> nodes;
    /// In the order in which they are rolled. Each gives one group of the outcome.
    std::vector<Term> terms;
    std::vector<Set> sets;
    NodeId root = 0;

    // The total is the root's value, raised to `least`; then its mean, if `average`; and then rounded.
    bool average = false;
    std::optional<Op> rounding;
    std::optional<std::int64_t> least;
    std::optional<Test> test;
    bool open_ended = false; ///< Fortuna: a negative total is a botch, and a test has an efficacy.
    bool pool = false;       ///< The root adds up narrative dice.
    int repeats = 1;
    std::shared_ptr<const Picking> picking;  ///< Takes the place of the nodes.
    std::shared_ptr<const games::Call> call; ///< A game's roll. The root is then a 0 that nothing rolls.

    std::string text;             ///< As typed.
    Span shown;                   ///< The part of `text` that leads the verbose result.
    std::string expanded;         ///< Leads it instead, where macros or a message had to be rewritten.
    std::string_view pasted_from; ///< The program, or both, whose reading the text brought with it.
    Rules rules = Rules::standard;
    bool show_sign = false;
    Display display;
    std::string comment;
    std::string label;
    bool secret = false;
    NamedNumbers names;
    std::vector<std::string> warnings;

    // An average may take a second, so it is worked out when it is first wanted, and kept for repeats.
    mutable std::once_flag average_once;
    mutable std::optional<Result<Average>> known_average;
};

inline std::string_view shown_text(const Tree& tree) {
    return std::string_view{tree.text}.substr(tree.shown.begin, tree.shown.end - tree.shown.begin);
}

/// What leads the verbose result. It is empty for Roller's empty formula.
inline std::string_view leading_text(const Tree& tree) {
    return tree.expanded.empty() ? shown_text(tree) : tree.expanded;
}

} // namespace diecast::dice
