#pragma once

#include "physics/wave.hpp"

#include <glm/vec2.hpp>

#include <optional>

namespace diecast::physics {

/// A tray for a first wave of `dice`, with the proportions `aspect` (width over depth) and room for
/// later waves. A `die_size` above 1 asks for a smaller tray, so that the dice look larger; it is granted
/// as far as they still land cleanly.
Tray tray_for(std::size_t dice, float aspect, float die_size = 1);

/// How many dice, over all waves, can land cleanly in a tray.
std::size_t capacity(Tray tray);

/// A die of an earlier wave. It is an obstacle that nothing moves.
struct Landed {
    const solids::Solid* solid = nullptr;
    Pose pose;

    bool operator==(const Landed&) const = default;
};

struct WaveRequest {
    Tray tray;
    std::vector<const solids::Solid*> dice; ///< With `landed`, at most `capacity(tray)`.
    std::vector<Landed> landed;
    std::optional<glm::vec2> direction; ///< Of travel; chosen by the seed if not given.
    std::uint64_t seed = 0;

    bool operator==(const WaveRequest&) const = default;
};

/// Throws the dice in over a wall, and records them until each lies level on the floor, clear of the
/// others. It cannot fail. The same request gives the same wave, with the same build, on any thread.
Wave plan_wave(const WaveRequest& request);

} // namespace diecast::physics
