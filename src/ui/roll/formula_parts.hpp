// A formula cut into the parts that buttons can change, and the rest, which is kept as it was typed.
#pragma once

#include "diecast/dice/formula.hpp"

namespace diecast::ui {

enum class Advantage : std::uint8_t { none, advantage, disadvantage };

/// One term of a sum, or one kind of die in a narrative pool. It is written as count, die and rest.
struct Term {
    bool negative = false;
    std::optional<std::int64_t> count; ///< Nothing if the part is not understood.
    std::string die;  ///< "d6", "dF", "d{weather}" or a narrative letter. Empty for a number.
    std::string rest; ///< As typed: "kh1", "[fire]", or all of a part that is not understood.

    bool is_number() const { return count && die.empty(); }
    bool is_plain() const { return count && rest.empty(); }
};

struct FormulaParts {
    std::string opening; ///< A chat command and repeats.
    std::vector<Term> terms;
    Advantage advantage = Advantage::none;
    std::optional<std::int64_t> difficulty;
    bool under = false;      ///< The total must not pass the difficulty, where it would have to reach it.
    std::string other_check; ///< Any other check: "v dex", "< 7".
    std::string closing;     ///< Flags, a comment and a label.
    bool pool = false;       ///< Of narrative dice.
    bool tight = false;      ///< No spaces are written around signs.
    bool bracketed = false;  ///< The sum is in brackets: a comparison counts inside them, and checks after.
    bool advantage_in_dice =
        false; ///< Advantage is written 2d20kh1, as Roll20 and Foundry have no word for it.

    bool has_check() const { return difficulty || !other_check.empty(); }
};

/// The letters of narrative dice, in the order in which a pool is written.
inline constexpr std::string_view pool_order = "ygbrpsw";

/// Whether these rules take only one kind of die, and a modifier.
bool takes_one_kind(dice::Rules rules);

/// Whether these are the rules of Roll20 or Foundry.
bool is_of_a_tabletop(dice::Rules rules);

/// Nothing unless the parser agrees that the parts, written out, are the same formula.
std::optional<FormulaParts> take_apart(const dice::Formula& formula, const dice::Context& context);

std::string written(const FormulaParts& parts);

/// All of `text` as a whole number of up to nine digits, with spaces and a sign allowed.
std::optional<std::int64_t> whole_number(std::string_view text);

} // namespace diecast::ui
