#include "game/announcement.hpp"

#include "diecast/dice/utf8.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "scene/card.hpp"
#include "scene/card_words.hpp"
#include "store/disclosure.hpp"
#include "store/history_export.hpp"

namespace diecast::game {
namespace {

std::string line_for(const Roll& roll, const std::string& result) {
    std::string line;
    for (const std::string& name : {roll.info.player, roll.info.label})
        dice::append_printable(line, name.empty() ? name : name + ": ");
    dice::append_printable(line, result);
    if (roll.info.staged)
        line += " (staged)";
    dice::append_printable(line, store::source_after(roll.outcome) + store::warnings_after(roll.outcome));
    return line;
}

/// "Strong hit, 9, Match".
std::string verdict_first(const dice::Outcome& outcome) {
    if (!outcome.verdict)
        return store::result_in_words(outcome);
    std::string words = outcome.verdict->text + (outcome.brief.empty() ? "" : ", " + outcome.brief);
    for (const std::string& remark : outcome.remarks)
        words += ", " + remark;
    return words;
}

} // namespace

std::string written_result(const Roll& roll, bool verbose) {
    const dice::Outcome& outcome = roll.outcome;
    if (store::is_reduced(outcome))
        return line_for(roll, store::result_in_words(outcome) + store::amendment_after(roll.info));
    return line_for(roll, verbose ? outcome.text
                                  : scene::heading_of(outcome, roll.info.label) +
                                        store::amendment_after(roll.info) + " -> " +
                                        store::result_in_words(outcome));
}

std::string spoken_result(const Roll& roll) {
    constexpr std::size_t most_spoken = 600; // A pick may be a whole chapter.
    std::string result = text::excerpt(verdict_first(roll.outcome), most_spoken);
    if (const std::string_view natural = scene::natural_words(roll.outcome); !natural.empty())
        result += ", " + text::folded(natural);
    return line_for(roll, result + store::amendment_after(roll.info));
}

} // namespace diecast::game
