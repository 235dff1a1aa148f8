// A formula that has been read, and is ready to roll.
#pragma once

#include "diecast/dice/die_kind.hpp"
#include "diecast/dice/result.hpp"
#include "diecast/dice/rules.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diecast::dice {

/// Gives the number that a name stands for, if there is one.
using Names = std::function<std::optional<double>(std::string_view lower_case_name)>;

/// Gives the text that a name stands for, such as "2d6 + 1". It is read as if it stood in brackets.
using NamedFormulas = std::function<std::optional<std::string>(std::string_view lower_case_name)>;

/// A name in the form that `Names` is asked for, or nothing if no formula could use it.
std::optional<std::string> name_key(std::string_view name);

struct Pick;
class Picker;
/// Finds what a link or a tag stands for: see picks.hpp.
using Notes = std::function<Result<std::shared_ptr<const Picker>>(const Pick&)>;

/// Counts up whenever a formula that was accepted changes its meaning, or comes to be refused.
inline constexpr int current_edition = 2;

struct Pack;

struct Context {
    Rules rules = Rules::standard;
    Names names;                   ///< May be empty. It is asked only while parsing.
    Notes notes;                   ///< Likewise. Without it, links and tags are refused.
    NamedFormulas formulas;        ///< Likewise. It is asked for the names that `names` does not know.
    int edition = current_edition; ///< Of the notation. An earlier one is only for checking stored rolls.
    /// Besides the built-in ones: see pack.hpp. Of two definitions with one name, the later counts.
    std::vector<std::shared_ptr<const Pack>> packs;
};

struct StartingDice {
    DieKind kind;
    std::int64_t count = 0;

    bool operator==(const StartingDice&) const = default;
};

/// What the flags after a `|` ask of whatever shows the roll.
struct Display {
    std::optional<bool> formula;     ///< `form` or `noform`.
    std::optional<bool> render;      ///< `render` or `norender`.
    bool no_dice = false;            ///< `nodice`
    bool none = false;               ///< `none`: show nothing until asked.
    std::optional<std::string> text; ///< `text(…)`: show this in place of the total.
    std::optional<bool> parentheses; ///< `paren` or `noparen`: whether the formula follows in brackets.

    bool operator==(const Display&) const = default;
};

struct Tree;

/// Immutable, cheap to copy, and safe to share between threads.
class Formula {
public:
    explicit Formula(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

    /// The text as it was typed.
    const std::string& text() const;
    /// Those that it was read by. Text that was pasted from Roll20 or Foundry brings its own.
    Rules rules() const;
    /// How many separate rolls it asks for: the 6 of `6#4d6dl1`, else 1.
    int repeats() const;
    const std::vector<std::string>& warnings() const;
    const Display& display() const;
    /// What follows a `#`.
    const std::string& comment() const;
    /// The words after a Roll20 or Foundry roll, which say what it is for.
    const std::string& label() const;
    /// Whether its text asks for secrecy, as `/gmroll 1d20` and `1d20|secret` do.
    bool secret() const;
    /// Whether it rolls on notes, and so gives text in place of a number.
    bool picks() const;

    /// The meaning in plain words: "roll 4d6, reroll each 1 up to twice".
    std::string reading() const;
    /// A canonical text, which parses to the same tree in the same context, under `rules()`.
    std::string printed() const;
    /// The dice of wave 0, one entry for each group of the outcome, so that a throw can be planned early.
    /// Nothing if a count or a number of sides is itself rolled, or if it picks; empty for `|avg`.
    std::optional<std::vector<StartingDice>> starting_dice() const;

    /// For the engine's own use: the type is private to it.
    const Tree& tree() const { return *tree_; }

private:
    std::shared_ptr<const Tree> tree_;
};

Result<Formula> parse(std::string_view text, const Context& context = {});

/// Whether a text asks for secrecy, even if it is unfinished or would be refused.
bool asks_for_secrecy(std::string_view text);

} // namespace diecast::dice
