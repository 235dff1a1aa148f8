// Rolls that a stream's viewers type in chat: which texts are taken, and how often.
#pragma once

#include "diecast/dice/formula.hpp"
#include "server/bridges.hpp"

#include <map>

namespace diecast::server {

/// One public roll, of at most `most_dice` and with no words of the viewer's. Nothing is a d20, and a bare
/// number is a die with so many sides. An error never quotes the text.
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
