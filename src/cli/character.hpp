// diecast character new, show, level, xp and print.
#pragma once

#include "cli/rolling.hpp"
#include "diecast/characters/character.hpp"

namespace diecast::cli {

/// As they were typed.
struct CharacterOptions {
    using Text = std::optional<std::string>;

    RollOptions roll; ///< For its seed, times and JSON.
    Text data_dir, file, out;
    bool replace = false;
    Text class_name;
    Text number; ///< A level, or experience.
    Text race, alignment, gender, name, height, weight, age, gold, kit;
    characters::Each<characters::Ability, Text> scores;
    Text pdf, printer, paper, margin;
};

Exit new_character(const CharacterOptions& options);
Exit show_character(const CharacterOptions& options);
Exit level_character(const CharacterOptions& options);
Exit reward_character(const CharacterOptions& options);
Exit print_character(const CharacterOptions& options);

} // namespace diecast::cli
