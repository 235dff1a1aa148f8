#include "cli/roll.hpp"

#include "diecast/dice/json.hpp"

namespace diecast::cli {

std::string roll_line(const dice::Outcome& outcome, const RollOptions& options) {
    if (options.json)
        return dice::to_json(outcome);
    return options.brief ? outcome.brief : outcome.text;
}

Exit run_roll(const RollOptions& options) {
    return for_each_roll(options, [&](const dice::Outcome& outcome) {
        return print(roll_line(outcome, options) + '\n') ? Exit::done : Exit::failed;
    });
}

} // namespace diecast::cli
