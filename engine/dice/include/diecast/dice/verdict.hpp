// What a roll means in its game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace diecast::dice {

/// From the best to the worst.
enum class Tone : std::uint8_t { critical, success, mixed, failure, fumble };

inline constexpr std::array all_tones{Tone::critical, Tone::success, Tone::mixed, Tone::failure,
                                      Tone::fumble};

/// The name used in packs and in JSON.
std::string_view name_of(Tone tone);
std::optional<Tone> tone_named(std::string_view name);

struct Verdict {
    std::string id;   ///< For programs: "hard".
    std::string text; ///< For people: "Hard success".
    Tone tone = Tone::mixed;

    bool operator==(const Verdict&) const = default;
};

} // namespace diecast::dice
