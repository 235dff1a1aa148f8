// What marks a critical or a fumble. An effect plays once, under the die, and leaves a still mark.
#pragma once

#include "diecast/dice/outcome.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace diecast::scene {

enum class Effect : std::uint8_t { none, sparks, ring, rays, crack, smoke };
/// Each but the first is also a variant of shaders/effect.frag.
inline constexpr std::array<std::string_view, 6> effect_names{"none", "sparks", "ring",
                                                              "rays", "crack",  "smoke"};

constexpr std::string_view name_of(Effect effect) {
    return effect_names.at(static_cast<std::size_t>(effect));
}

/// The choices for each. The first is the default.
inline constexpr std::array critical_effects{Effect::sparks, Effect::ring, Effect::rays, Effect::none};
inline constexpr std::array fumble_effects{Effect::crack, Effect::smoke, Effect::ring, Effect::none};

struct Effects {
    Effect critical = critical_effects.front();
    Effect fumble = fumble_effects.front();

    Effect of(dice::Critical result) const {
        if (result == dice::Critical::none)
            return Effect::none;
        return result == dice::Critical::success ? critical : fumble;
    }
    bool operator==(const Effects&) const = default;
};

inline constexpr float effect_seconds = 1.4f;

/// From the die to the edge of what is drawn, while the effect plays and afterwards.
inline constexpr float effect_reach = 3.6f;
inline constexpr float mark_reach = 2.1f;

} // namespace diecast::scene
