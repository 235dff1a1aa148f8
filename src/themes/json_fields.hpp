// Reads the kinds of value that themes and styles are made of. An error names the field and what it holds.
#pragma once

#include "diecast/dice/result.hpp"
#include "diecast/text/text.hpp"
#include "scene/colour.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace diecast::themes::fields {

inline Error must_be(std::string_view key, std::string_view expected, const nlohmann::json& found) {
    const std::string shown = found.is_primitive() ? found.dump() : fmt::format("an {}", found.type_name());
    return {fmt::format("\"{}\" must be {}, not {}.", key, expected, shown)};
}

inline Status read_colour(std::string_view key, const nlohmann::json& value, scene::Colour& colour) {
    const auto parsed = value.is_string() ? scene::parse_colour(value.get<std::string>()) : std::nullopt;
    if (!parsed)
        return must_be(key, "a colour such as \"#9c1428\"", value);
    colour = *parsed;
    return Done{};
}

/// `names` are in the order of the enumeration.
template <typename Choice>
Status read_choice(std::string_view key, const nlohmann::json& value, std::span<const std::string_view> names,
                   Choice& choice) {
    const auto found = std::ranges::find(
        names, value.is_string() ? text::folded(text::tidied(value.get<std::string>())) : "");
    if (found == names.end())
        return must_be(key, fmt::format("one of {}", fmt::join(names, ", ")), value);
    choice = static_cast<Choice>(found - names.begin());
    return Done{};
}

} // namespace diecast::themes::fields
