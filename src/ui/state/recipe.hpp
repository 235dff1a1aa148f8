// A formula cut into the parts that buttons can change, and the rest, which is kept as it was typed.
#pragma once

#include "diecast/dice/formula.hpp"

namespace diecast::ui {

enum class Edge : std::uint8_t { none, advantage, disadvantage };

/// One term of a sum, or one kind of die in a narrative pool. It is written as count, die and rest.
struct Part {
    bool negative = false;
    std::optional<std::int64_t> count; ///< Nothing if the part is not understood.
    std::string die;                   ///< "d6", "dF" or a narrative letter. Empty for a number.
    std::string rest; ///< As typed: "kh1", "[fire]", or all of a part that is not understood.

    bool is_number() const { return count && die.empty(); }
    bool is_plain() const { return count && rest.empty(); }
};

struct Recipe {
    std::string opening; ///< A chat command and repeats.
    std::vector<Part> parts;
    Edge edge = Edge::none;
    std::optional<std::int64_t> difficulty;
    std::string other_check; ///< Any check but of a whole number to reach: "v dex", "<= 7".
    std::string closing;     ///< Flags and a comment.
    bool pool = false;       ///< Of narrative dice.
    bool tight = false;      ///< No spaces are written around signs.

    bool has_check() const { return difficulty || !other_check.empty(); }
};

/// The letters of narrative dice, in the order in which a pool is written.
inline constexpr std::string_view pool_order = "ygbrpsw";

/// Whether these rules take only one kind of die, and a modifier.
bool takes_one_kind(dice::Rules rules);

/// Nothing unless the parser agrees that the recipe, written out, is the same formula.
std::optional<Recipe> take_apart(const dice::Formula& formula, const dice::Context& context);

std::string written(const Recipe& recipe);

/// All of `text` as a whole number of up to nine digits, with spaces and a sign allowed.
std::optional<std::int64_t> whole_number(std::string_view text);

} // namespace diecast::ui
