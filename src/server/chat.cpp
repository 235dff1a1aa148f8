#include "server/chat.hpp"

#include "diecast/text/text.hpp"
#include "scene/piece.hpp"

#include <fmt/core.h>

namespace diecast::server {

Result<dice::Formula> chat_formula(std::string_view typed, int most_dice) {
    constexpr std::size_t longest_formula = 40;
    // These leave out every sign that brings in a label, a comment, a flag or a second roll.
    constexpr std::string_view signs = "abcdefghijklmnopqrstuvwxyz0123456789 +-*/()<>=!%,";
    std::string text = text::tidied(typed);
    if (text.find_first_not_of("0123456789") == std::string::npos)
        text = "d" + (text.empty() ? "20" : text);
    const bool is_plain = text.size() <= longest_formula && !text.starts_with('/') &&
                          text::folded(text).find_first_not_of(signs) == std::string::npos;
    const Result<dice::Formula> formula = is_plain ? dice::parse(text) : Error{};
    if (!formula || !formula->label().empty() || !formula->comment().empty() || formula->secret() ||
        formula->repeats() > 1)
        return Error{"That is not a plain formula, such as 2d6+3."};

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
