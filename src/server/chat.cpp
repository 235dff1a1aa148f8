#include "server/chat.hpp"

#include "diecast/text/text.hpp"
#include "scene/piece.hpp"

#include <fmt/core.h>

#include <regex>

namespace diecast::server {

Result<dice::Formula> chat_formula(std::string_view typed, int most_dice) {
    constexpr std::size_t longest_formula = 40;
    const Error not_plain{"That is not a plain formula, such as 2d6+3."};
    std::string text = text::folded(text::tidied(typed));
    if (text.size() > longest_formula)
        return not_plain;
    static const std::regex spaced_sign{R"(\s*([+-])\s*)"};
    static const std::regex sides_alone{R"(^(?:1-)?(\d+)(?= |$))"};
    static const std::regex no_die{R"(^(?=[+-]\d+( |$)|$))"};
    // The whole notation would let a viewer spell words with modifiers, or fill the tray with explosions.
    static const std::string part = R"((\d{0,2}d(\d{1,7}|%|f)([kd][hl]\d{0,2})?|\d{1,4}))";
    static const std::regex plain_sum{part + "([+-]" + part + "){0,3}( (adv|dis))?"};
    text = std::regex_replace(text, spaced_sign, "$1");
    text = std::regex_replace(text, sides_alone, "d$1");
    text = std::regex_replace(text, no_die, "d20");
    Result<dice::Formula> formula = std::regex_match(text, plain_sum) ? dice::parse(text) : not_plain;
    if (!formula)
        return not_plain;

    std::int64_t count = 0;
    for (const dice::StartingDice& term :
         formula->starting_dice().value_or(std::vector<dice::StartingDice>{}))
        count += term.count * std::ssize(scene::solids_for(term.kind));
    if (count < 1 || count > most_dice)
        return Error{fmt::format("A roll from chat takes from 1 to {} dice.", most_dice)};
    return formula;
}

Status ChatCooldowns::begin(std::string_view viewer, const ChatSettings& settings, double now) {
    std::erase_if(recent_, [&](const auto& each) { return now - each.second >= settings.viewer_seconds; });
    if (last_roll_ && now - *last_roll_ < settings.chat_seconds)
        return Error{"Chat has only just rolled."};
    if (!recent_.emplace(text::folded(viewer), now).second)
        return Error{"That viewer has only just rolled."};
    last_roll_ = now;
    return Done{};
}

} // namespace diecast::server
