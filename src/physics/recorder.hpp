#pragma once

#include "physics/world.hpp"

namespace diecast::physics {

/// Writes down what a world does, as a wave.
class Recorder {
public:
    explicit Recorder(std::size_t dice) { wave_.tracks.resize(dice); }

    int step() const { return step_; }
    bool has_started(std::size_t die) const { return !wave_.tracks[die].poses.empty(); }
    const Pose& latest(std::size_t die) const { return wave_.tracks[die].poses.back(); }

    void start(std::size_t die, const Pose& pose);
    /// Adds the step that the world has just taken.
    void add_step(const World& world);
    void amend_latest(std::size_t die, const Pose& pose) { wave_.tracks[die].poses.back() = pose; }
    Wave finish() &&;

private:
    /// A hit that may go on for a few steps, as one corner after another comes down.
    struct Ringing {
        Hit hit;
        int step = 0;
        std::size_t impact = 0;
    };

    void add_impact(const Hit& hit);

    Wave wave_;
    int step_ = 0;
    std::vector<Ringing> ringing_;
};

} // namespace diecast::physics
