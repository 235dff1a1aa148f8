// Measures a recorded wave with geometry of its own, so that it does not share the planner's mistakes.
#pragma once

#include "physics/plan.hpp"

#include <string>

namespace diecast::physics::testing {

/// The worst of each measure over the dice of a wave. Lengths are d20 radii, and angles radians.
struct Inspection {
    // At rest
    float tilt = 0;
    float off_floor = 0;
    float past_wall = 0;
    int touching = 0; ///< Pairs of dice.
    int hidden = 0;   ///< Dice with another above part of their top.

    // In motion
    float into_die = 0;
    float into_tray = 0;       ///< The floor, or a wall up to the height of its rim.
    float start_inside = 0;    ///< How far any corner is inside the walls when its die appears.
    float jump = 0;            ///< By which one step's move exceeds both the one before and the one after.
    float last_move = 0;       ///< Of any corner, in a die's last step.
    float least_tumble = 1000; ///< The angle through which a die turned over, leaving out spin about Z.
    float slide = 0;           ///< The distance covered flat on the floor, at a stretch, while slowing.
};

Inspection inspect(const WaveRequest& request, const Wave& wave);

/// A line for each promise that the wave breaks; empty if it keeps them all.
std::string faults(const WaveRequest& request, const Wave& wave);
std::string faults(const WaveRequest& request, const Wave& wave, const Inspection& worst);

/// How far two dice must move to part; if they are apart, some negative number.
float overlap(const Landed& a, const Landed& b);

} // namespace diecast::physics::testing
