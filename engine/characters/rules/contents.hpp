// What a rulebook holds.
#pragma once

#include "diecast/characters/rulebook.hpp"

#include <map>

namespace diecast::characters {

/// The user's own adjustment text for a range of scores. 1801 to 1899 are exceptional strengths, and 1800 is
/// 18/00.
struct ScoreText {
    int low = 0;
    int high = 0;
    std::string text;
};

using ScoreTexts = Each<Ability, std::vector<ScoreText>>;

struct Rulebook::Contents {
    Each<Rule, Table> tables;
    ScoreTexts score_texts;
    std::map<std::string, RuleFile> files; ///< By their bare names, without endings.
    std::vector<Problem> problems;
};

} // namespace diecast::characters
