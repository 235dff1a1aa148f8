// Rolling up a character of the first level.
#pragma once

#include "diecast/characters/character.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/result.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace diecast::characters {

class Rulebook;

/// What is thrown for each score, in the order of `Ability`.
inline constexpr std::string_view score_formula = "4d6dl1";

/// "Lawful Good" to "Chaotic Evil".
std::span<const std::string_view> alignment_titles();

/// What is fixed beforehand. All that is empty is left to the dice.
struct Wishes {
    std::vector<ClassKind> classes; ///< Several, where a race may combine them.
    std::optional<Race> race;
    std::string alignment; ///< "Lawful Good" or "LG".
    /// As they will stand on the sheet, from "3" to "19", or "18/76". They are never changed.
    Each<Ability> scores;
    /// Totals of `score_formula` that are thrown already. The race adjusts them, and they are brought within
    /// what the race and class need.
    Each<Ability, std::optional<int>> thrown;
    std::string gender; ///< Any text. For other than male or female, the dice choose which tables apply.
    std::string name, height, weight, age;
    std::string gold;
    std::string kit; ///< Its number among those of the class, from 1.
};

struct Generated {
    Character character;
    Lines remarks; ///< Such as on each thrown score that had to change.
};

/// Reads the names and kits once, for any number of characters.
class Generator {
public:
    explicit Generator(const Rulebook& rulebook);
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    ~Generator();

    /// The bad lines in the user's names and kits, each as a sentence with its file and number.
    const Lines& problems() const;
    /// Wishes that no legal character can meet are refused, with the reason, before any die is rolled.
    Result<Generated> generate(const Wishes& wishes, dice::Chance& chance) const;

private:
    struct Stock;
    std::unique_ptr<const Stock> stock_;
};

/// One character. Its remarks begin with the generator's problems.
Result<Generated> generate(const Wishes& wishes, const Rulebook& rulebook, dice::Chance& chance);

} // namespace diecast::characters
