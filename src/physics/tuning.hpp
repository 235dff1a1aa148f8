// Every value that sets how a throw looks and how surely it lands. A length is a d20's circumradius, and
// angles are in radians. After changing one, run `scripts/bench planning soak`.
#pragma once

namespace diecast::physics::tuning {

// The tray

/// Square lengths. Less makes a few dice look larger, but leaves them no room to roll.
inline constexpr float least_tray_area = 203;
/// Square lengths for each die of a first wave. Less crowds them, so that more need a push.
inline constexpr float area_per_die = 16.5f;
/// Square lengths for each die in a full tray. Near 8, dice lying at random leave no room for another.
inline constexpr float least_area_per_die = 10.5f;
/// Lengths. In a narrower tray, dice wedge between the walls.
inline constexpr float least_tray_side = 6.5f;

// The throw

/// Lengths a second squared: 2.4 times slower than life. More is too quick to follow, and less floats.
inline constexpr float gravity = 140;
/// Lengths, of a die's centre until it is past the wall. Lower clips the rim and the dice behind it.
inline constexpr float entry_height = 3.3f;
/// Seconds between one die's release and the next. Less makes dice meet in the air and land in heaps.
inline constexpr float release_gap = 0.022f;
/// Seconds in which even the largest handful is poured. More eats the time that it has to settle.
inline constexpr float longest_pour = 1.7f;
/// Seconds: a die rolls about this far at its launch speed. If wrong, dice gather at one end of the tray.
inline constexpr float roll_out = 0.27f;
/// Share of a handful thrown hard enough to come back off the far wall. More leaves dice lying along it.
inline constexpr float rebound_share = 0.3f;
/// Radians a second. With less, a coin lands before it has flipped; with more, numerals strobe.
inline constexpr float least_spin = 16;
inline constexpr float most_spin = 26;

// Contact

struct Surface {
    float friction;    ///< Coulomb's coefficient.
    float restitution; ///< Share of the speed of a hit that comes back.
};
/// With less grip dice slide instead of tumbling; with more bounce they take longer to rest.
inline constexpr Surface floor{.friction = 0.75f, .restitution = 0.42f};
/// Any grip lets a die lean on a wall; less bounce leaves dice lying along it.
inline constexpr Surface wall{.friction = 0, .restitution = 0.75f};
/// Any grip lets dice lean on each other and stack; less bounce leaves them in clumps.
inline constexpr Surface die{.friction = 0, .restitution = 0.6f};
/// Lengths of air kept round a die, except against the floor. More shows; less lets corners cut in.
inline constexpr float skin = 0.025f;
/// Lengths a second. A slower meeting is silent, has no bounce and wakes no die. Near one step's gain from
/// gravity, resting dice would buzz.
inline constexpr float least_hit_speed = 3;
/// Steps in which further contact of the same two things is the same hit. Fewer doubles sounds.
inline constexpr int steps_per_hit = 4;
/// Fewer lets a die creep on the floor; each costs time.
inline constexpr int solver_iterations = 6;

// Coming to rest

/// Seconds that a die rolls freely, before the felt starts to drag. Less stops it short.
inline constexpr float free_roll = 0.6f;
/// Growth each second of the drag, a rate of decay a second. With less, round dice and coins roll past
/// the time limit; with more, they stop as if in syrup.
inline constexpr float drag_growth = 5;
/// Rate of decay a second. More makes the last topple slow motion.
inline constexpr float most_drag = 5;
/// Lengths a second, of the fastest corner, below which a level die is at rest. More stops it visibly.
inline constexpr float rest_speed = 0.5f;
/// Radians and lengths by which a die is set exactly level as it comes to rest. More would show as a snap.
inline constexpr float rest_tilt = 0.008f;
inline constexpr float rest_gap = 0.008f;
/// A die is stuck when its fastest corner stays under this many lengths a second for this many steps.
/// More speed or fewer steps pushes dice that were about to fall by themselves.
inline constexpr float stuck_speed = 1.2f;
inline constexpr int stuck_steps = 14;
/// Lengths a second, along the floor and upward. Less does not free a die; more looks like a kick.
inline constexpr float push_speed = 7;
inline constexpr float push_lift = 9;

// Giving up

/// Seconds by which a handful, and the largest wave, must rest. Less means more retries.
inline constexpr float handful_limit = 2.9f;
inline constexpr float largest_limit = 4.9f;
/// Dice simulated, over all tries, before the last resort; more makes the slowest plans slower.
inline constexpr int retry_budget = 400;
/// Tries that even the largest wave gets. Fewer sends more waves to the last resort.
inline constexpr int least_tries = 6;

} // namespace diecast::physics::tuning
