// DnDFile's rule files, which have no headings.
#pragma once

#include "characters/rules/contents.hpp"
#include "characters/rules/table_reader.hpp"

namespace diecast::characters {

/// AbilScoreAdj.dat. It gives no texts unless it has a block for each of the seven scores.
ScoreTexts read_score_texts(const RuleFile& file, std::vector<Problem>& problems);
/// SaveThrows.dat, laid over the saving throws.
Table read_saves(const Form& form, const RuleFile& file, const Table& ours, std::vector<Problem>& problems);
/// spells.NAME.dat, laid over the spells per day. `name` is a class's, or such as "Ranger.Druid".
Table read_spells(const Form& form, const RuleFile& file, std::string_view name, const Table& ours,
                  std::vector<Problem>& problems);

} // namespace diecast::characters
