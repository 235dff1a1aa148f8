#pragma once

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <cstdint>

namespace diecast::physics {

/// Variety for the look of a throw, by SplitMix64 (Steele, Lea and Flood, 2014). It decides no die's value.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1p-24f;
    }
    float within(float reach) { return between(-reach, reach); }
    bool chance(float probability) { return between(0, 1) < probability; }
    float angle() { return within(glm::pi<float>()); }

    /// Uniform over all rotations (Shoemake, 1992).
    glm::quat orientation() {
        const float share = between(0, 1);
        const glm::vec2 first = std::sqrt(share) * heading();
        const glm::vec2 second = std::sqrt(1 - share) * heading();
        return {first.x, first.y, second.x, second.y};
    }

    glm::vec2 heading() {
        const float turn = angle();
        return {std::cos(turn), std::sin(turn)};
    }

private:
    std::uint64_t state_;
};

} // namespace diecast::physics
