// Who leaves the tray when a roll comes, and how large the tray is then.
#pragma once

#include "physics/plan.hpp"

#include <string>

namespace diecast::table {

/// The room that a roll takes, in dice. Its tag counts as half of one.
inline float load_of(std::size_t pieces) {
    return pieces == 0 ? 0 : static_cast<float>(pieces) + 0.5f;
}

/// A roll that is on the table.
struct Occupant {
    std::int64_t id = 0;
    std::string owner; ///< Empty for the game master, whose every secret roll is.
    float load = 0;
    std::optional<double> seconds_on_view; ///< Nothing until it has landed.
    bool gives_way = false;                ///< It has no dice, or they need the whole tray.
    glm::vec2 extent{};                    ///< The half size of the smallest tray that holds its dice.
    bool from_chat = false;
};

/// A series that has just come.
struct Arrival {
    std::string owner;
    std::int64_t parent = 0; ///< An occupant that it takes the place of.
    std::size_t rolls = 1;
    std::size_t pieces = 0;
    bool needs_whole_tray = false;
    bool is_limited = false; ///< A player asked for it, and not the game master in their name.
    bool from_chat = false;
};

struct TrayState {
    physics::Tray tray;
    bool has_flights = false; ///< They were planned within its walls, so it cannot shrink.
    float aspect = 16.f / 9;  ///< That the view wants.
    float die_size = 1;
};

struct Room {
    std::vector<std::int64_t> leaving;
    bool fits = true; ///< If not, the series lands at once, with no dice.
    physics::Tray tray;
};

/// `occupants` are oldest first. Dice that are in the air never leave.
Room make_room(std::vector<Occupant> occupants, const Arrival& arrival, const TrayState& state);

} // namespace diecast::table
