// Rolls that a stream's viewers type in chat: which texts are taken, and how often.
#pragma once

#include "diecast/dice/formula.hpp"
#include "server/bridges.hpp"

#include <map>

namespace diecast::server {

/// A sum of plain dice and numbers, with at most `most_dice`. Nothing is a d20, `100` and `1-100` are a d100,
/// and
/// `+5` is added to a d20. An error never quotes the text.
Result<dice::Formula> chat_formula(std::string_view typed, int most_dice);

/// Times are in seconds on a steady clock.
class ChatCooldowns {
public:
    /// Starts both cooldowns, unless one of them is still running.
    Status begin(std::string_view viewer, const ChatSettings& settings, double now);

private:
    std::optional<double> last_roll_;
    std::map<std::string, double> recent_; ///< When each viewer who must still wait last rolled.
};

} // namespace diecast::server
