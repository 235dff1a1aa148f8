// Every value that sets how a throw looks and how surely it lands. A length is a d20's circumradius, and
// angles are in radians. After changing one, run `scripts/bench planning soak`.
#pragma once

#include <cstddef>

namespace diecast::physics::tuning {

// The tray

/// Square lengths, for one die and for eight to a dozen. Less makes them look larger, but leaves them no room
/// to roll.
inline constexpr float least_tray_area = 140;
inline constexpr float usual_tray_area = 203;
/// Square lengths for each die of a first wave. Less crowds them, so that more need a push.
inline constexpr float area_per_die = 16.5f;
/// Square lengths for each die in a full tray. Near 8, dice lying at random leave no room for another.
inline constexpr float least_area_per_die = 10.5f;
/// Lengths. In a narrower tray, dice wedge between the walls.
inline constexpr float least_tray_side = 6.5f;

// The throw

/// Lengths a second squared: 2.4 times slower than life. More is too quick to follow, and less floats.
inline constexpr float gravity = 140;
/// Of the rim that is drawn, in the tray's shorter half-side. The higher it is, the higher dice come in.
inline constexpr float rim_height = 0.16f;
/// Lengths, of a die's centre until it is past the wall: above the rim, and above the floor. Lower clips the
/// rim, or the dice that lie behind it.
inline constexpr float height_over_rim = 1.8f;
inline constexpr float entry_height = 3.5f;
/// Seconds between one die's release and the next. Less makes dice meet in the air and land in heaps.
inline constexpr float release_gap = 0.022f;
/// Seconds in which even the largest handful is poured. More eats the time that it has to settle.
inline constexpr float longest_pour = 1.5f;
/// Seconds: a die rolls about this far at its launch speed. If wrong, dice gather at one end of the tray.
inline constexpr float roll_out = 0.31f;
/// Chance that a lone die is thrown hard enough to come back off the far wall; it falls as the tray fills.
/// Less makes throws limp, and more sends dice back into those still landing.
inline constexpr float rebound_share = 0.8f;
/// Lengths of throw added for each that a die is to come back. Less leaves dice lying along the far wall.
inline constexpr float rebound_cost = 3.5f;
/// Lengths between the places that a roll's dice are aimed at, among other dice. More scatters the roll.
inline constexpr float elbow_room = 3;
/// Radians a second. With less, a coin lands before it has flipped; with more, numerals strobe.
inline constexpr float least_spin = 16;
inline constexpr float most_spin = 26;

/// Lengths a second upward, for a coin. With less, it has no time to turn over in the air.
inline constexpr float coin_toss = 13;

// Contact

struct Surface {
    float friction;    ///< Coulomb's coefficient.
    float restitution; ///< Share of the speed of a hit that comes back.
};
/// With less grip dice slide instead of tumbling; with more bounce they take longer to rest.
inline constexpr Surface floor{.friction = 0.8f, .restitution = 0.55f};
/// Under a die that lies flat. With less, one that is struck skids instead of tripping over its edge.
inline constexpr float face_friction = 1.8f;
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
/// Times in a step that the dice just hit are solved again. With none, they cut into whatever is next.
inline constexpr int follow_up_rounds = 3;
/// Lengths of overlap from which dice are moved apart, and the times in a step that this is done. Less, or
/// more rounds, costs time; with fewer, dice in a heap stay in each other.
inline constexpr float least_separation = 0.03f;
inline constexpr int separating_rounds = 4;
/// Lengths. A die that must be moved farther in one step would seem to jump, so its overlap counts in full.
inline constexpr float most_separation = 0.25f;
/// Fewer lets a die creep on the floor; each costs time.
inline constexpr int solver_iterations = 6;

// Coming to rest

/// Seconds that a die rolls freely, before the felt starts to drag. Less stops it short.
inline constexpr float free_roll = 0.6f;
/// Growth each second of the drag, a rate of decay a second. With less, round dice and coins roll past
/// the time limit; with more, they stop as if in syrup.
inline constexpr float drag_growth = 5;
/// Rate of decay a second. More makes the last topple slow motion.
inline constexpr float most_drag = 9;
/// Lengths a second, of the fastest corner, below which a level die is at rest. More stops it visibly.
inline constexpr float rest_speed = 0.5f;
/// Radians and lengths by which a die is set exactly level as it comes to rest. More would show as a snap.
inline constexpr float rest_tilt = 0.008f;
inline constexpr float rest_gap = 0.008f;
/// Lengths a second, of the fastest corner. A slower die that is propped up loses its grip on the floor, and
/// slips down flat. Less leaves it leaning for longer; more lets rolling dice skate.
inline constexpr float slip_speed = 4;
/// Radians a second squared, on a coin that stands on its rim. Under about 80 it can stay there.
inline constexpr float rim_tip = 130;
/// A propped die is stuck when its centre stays within this many lengths for this many steps. A longer
/// distance or fewer steps pushes dice that were about to fall by themselves.
inline constexpr float stuck_distance = 0.12f;
inline constexpr int stuck_steps = 30;
/// Lengths, of the shortest push. Less does not free a die.
inline constexpr float push_distance = 1;
/// Lengths a second upward, for a push of one length. Less does not lift a die off another; more is a kick.
inline constexpr float push_lift = 11;

// Giving up

/// The most dice that count as a handful.
inline constexpr std::size_t handful = 20;
/// Seconds by which a handful, and the largest wave, must rest. Less means more retries.
inline constexpr float handful_limit = 2.9f;
inline constexpr float largest_limit = 4.9f;
/// Lengths. A throw in which a die goes deeper than this into anything is given up. Less means more retries.
inline constexpr float deepest_overlap = 0.09f;
/// Lengths a second that an earlier roll's die may add to another's speed in a step. More looks like a jump.
inline constexpr float hardest_kick = 40;
/// Dice simulated in search of a flawless throw, before a clean one will do. More costs time, and less
/// means more pushes.
inline constexpr int flawless_budget = 24;
/// Lengths from the walls at which one or two dice end in a flawless throw. More costs retries.
inline constexpr float wall_clearance = 2.2f;
/// Dice simulated, over all tries, before the last resort; more makes the slowest plans slower.
inline constexpr int retry_budget = 400;
/// Tries that even the largest wave gets. Fewer sends more waves to the last resort.
inline constexpr int least_tries = 6;

} // namespace diecast::physics::tuning
