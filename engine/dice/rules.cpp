#include "diecast/dice/rules.hpp"

namespace diecast::dice {

std::string_view name_of(Rules rules) {
    constexpr std::array<std::string_view, all_rules.size()> names{"standard", "d20",    "fortuna",
                                                                   "roller",   "roll20", "foundry"};
    return names.at(static_cast<std::size_t>(rules));
}

std::optional<Rules> rules_named(std::string_view name) {
    for (const Rules rules : all_rules) {
        if (name_of(rules) == name)
            return rules;
    }
    return std::nullopt;
}

} // namespace diecast::dice
