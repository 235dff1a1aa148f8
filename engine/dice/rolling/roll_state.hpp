// A roll while it is being made, and the steps that make it.
#pragma once

#include "dice/tree/meaning.hpp"
#include "dice/tree/tree.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/outcome.hpp"

#include <algorithm>
#include <map>

namespace diecast::dice {

/// Places a die in its chain. The dice of a compound explosion are one chain; any other die is a chain of
/// one.
struct Link {
    std::size_t head = 0;   ///< The first die of the chain, which is kept, dropped and counted for all of it.
    std::int64_t worth = 0; ///< At a head, the value of the whole chain.
};

/// A member of a set.
struct Member {
    NodeId node = 0;
    Number value;
    std::size_t first_group = 0;
    std::size_t end_group = 0;
    bool kept = true;
    std::int64_t score = 0;
};

/// The place of the die whose explosion or reroll brought another. A starting die has none.
using Cause = std::optional<std::uint32_t>;

/// A die of the roll that is being amended.
struct EarlierDie {
    const DieKind* kind = nullptr;
    std::int64_t face = 0;
    std::uint32_t place = 0; ///< Across all groups.
    bool chosen = false;     ///< It is thrown again.
};

/// What lets a roll hold the dice of an earlier one.
struct Holding {
    /// By group and by cause, as a place in the earlier roll. Dice that share both are taken in turn.
    std::multimap<std::pair<std::size_t, Cause>, EarlierDie> earlier;
    /// Filled in for each die of this roll, with places within its group.
    std::vector<Cause> causes;
    std::size_t first_group =
        0; ///< In `earlier`, of the tree that is being rolled. A game's roll has several.
};

struct RollState {
    const Tree& tree;
    Chance& chance;
    Outcome& outcome;
    std::vector<std::vector<Link>> links;     ///< For each group.
    std::vector<std::vector<Member>> members; ///< For each set.
    std::int64_t thrown = 0;
    std::optional<Error> error; ///< The first failure. No dice are thrown after it.
    Holding* holding = nullptr; ///< Only for amendments.
    std::vector<Number> values; ///< Of each node. Empty unless subtotals are wanted.

    /// Unwraps a result. On failure it records the error, and gives a default value.
    template <typename T>
    T take(Result<T> result, Span place) {
        if (result)
            return *std::move(result);
        if (!error)
            error = Error{result.error().message, place};
        return T{};
    }
};

/// One roll of a tree that does not pick from notes.
Result<Outcome> roll_tree(const Tree& tree, Chance& chance, Holding* holding = nullptr);

/// Rolls the dice under a node.
Number evaluate(RollState& state, NodeId id, std::string_view label = {});

/// Throws `count` dice into the outcome's last group, from `wave` on, and applies the term's modifiers.
std::int64_t roll_term(RollState& state, const Term& term, std::int64_t count, int wave);

/// Keeps and drops among the dice of the groups from `first_group` on, and gives the worth of those dropped.
std::int64_t select_dice(RollState& state, const Step& step, std::size_t first_group);

/// Leaves in `kept` only what the step drops: of equal values, the later. An item is a value and a position.
template <typename Items>
void leave_dropped(Items& kept, const Step& step) {
    const Cut cut = cut_of(step, kept.size());
    const auto goes_first = [&](const auto& a, const auto& b) {
        return a.first == b.first ? a.second > b.second : (a.first < b.first) == cut.lowest;
    };
    std::ranges::nth_element(kept, kept.begin() + static_cast<std::ptrdiff_t>(cut.count), goes_first);
    kept.resize(cut.count);
}

bool has_several_labels(const Tree& tree);
/// For `Outcome::subtotals`. It needs the state's `values`.
std::vector<std::pair<std::string, double>> subtotals_of(const RollState& state);

/// Writes the outcome's `text` and `brief`. `root` is the total before it was rounded or raised.
void write_result_text(RollState& state, Number root, Number total, Number difficulty);

} // namespace diecast::dice
