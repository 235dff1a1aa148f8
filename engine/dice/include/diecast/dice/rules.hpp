// The same text means different things in different rollers. A rule set says whose meaning holds.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace diecast::dice {

enum class Rules : std::uint8_t { standard, d20, fortuna, roller, roll20, foundry };

inline constexpr std::array all_rules{Rules::standard, Rules::d20,    Rules::fortuna,
                                      Rules::roller,   Rules::roll20, Rules::foundry};

/// The name used by `--rules`, in JSON and in storage.
std::string_view name_of(Rules rules);
std::optional<Rules> rules_named(std::string_view name);

} // namespace diecast::dice
