// What the subcommands that roll have in common: their options, and the way from those to outcomes.
#pragma once

#include "cli/command.hpp"
#include "diecast/characters/rulebook.hpp"
#include "diecast/dice/chance.hpp"
#include "diecast/dice/formula.hpp"
#include "diecast/dice/outcome.hpp"
#include "packs/pack_files.hpp"

namespace diecast::cli {

struct RollOptions {
    Words words; ///< The formula, which the shell splits at spaces.
    Words names; ///< Each is NAME=NUMBER.
    Words pack_files;
    Text rules;
    Text seed;
    Text faces;
    Text times;
    Text notes;     ///< A folder.
    Text from;      ///< The note in it whose fields apply.
    Text character; ///< A file whose numbers the formula may name.
    Text data_dir;  ///< Its `rules/` apply to the character, and its `packs/` to the formula.
    bool brief = false;
    bool json = false;
    /// What `packs_of` has read, so that no problem is told twice.
    mutable std::optional<packs::Packs> loaded_packs;
};

Option formula_argument(RollOptions& typed);
Option rules_option(RollOptions& typed, std::string help = {});
Option seed_option(RollOptions& typed);
Option faces_option(RollOptions& typed);
Option pack_option(RollOptions& typed);
Option notes_option(RollOptions& typed, std::string help = "The folder that links and tags roll on");

/// The formula, its rules, and all that it may name.
Options formula_options(RollOptions& typed);
Options output_options(RollOptions& typed);
/// The formula, chance and output options together.
Options roll_options(RollOptions& typed);

/// The names of all rules but the default: "d20, fortuna, ... or foundry".
std::string other_rules();

std::string formula_text(const RollOptions& options);
/// Reads the value of `--faces`.
Result<std::vector<std::int64_t>> faces_in(std::string_view text);
Result<dice::Rules> rules_of(const RollOptions& options);
/// With the data folder's own rules. Their problems are printed as warnings.
characters::Rulebook rulebook_of(const RollOptions& options);
/// The built-in packs, the data folder's, and those of `--pack`. Their problems are printed as warnings.
Result<packs::Packs> packs_of(const RollOptions& options);
Result<dice::Formula> formula_of(const RollOptions& options);
/// Nothing if no seed was given.
Result<std::optional<std::uint64_t>> seed_of(const RollOptions& options);
/// From the seed, or else from the system.
Result<dice::Random> random_of(const RollOptions& options);
Result<std::int64_t> times_of(const RollOptions& options);

/// What a text says of a roll, beside its dice.
struct RollWords {
    std::string label;
    bool secret = false;
};

using Show = std::function<Exit(const dice::Outcome&, const RollWords&)>;

/// Makes every roll that the options ask for, and prints any errors and warnings. It stops as soon as `show`
/// gives anything but `Exit::done`. With `--faces`, nothing is shown unless the faces fit exactly.
Exit for_each_roll(const RollOptions& options, const Show& show);

/// One roll in the form that the options ask for, without the end of the line.
std::string roll_line(const dice::Outcome& outcome, const RollWords& words, const RollOptions& options);

} // namespace diecast::cli
