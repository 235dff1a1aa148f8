#include "table/room.hpp"

#include "scene/floor.hpp"
#include "table/results.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace diecast::table {
namespace {

/// The loads that a shared tray is sized for. The first holds ten rolls of one die, so that a party seldom
/// sees it grow.
constexpr std::array tray_steps{15.f, 22.f, 32.f, 46.f, 66.f, 96.f, 140.f, 200.f, 290.f, 420.f};
/// Up to this load, dice stay. Past it, the tray grows only for those that have not had their reading time.
constexpr float usual_load = 22;
/// A tray is kept until it is this many times as large as is needed.
constexpr float slack = 1.55f;

/// What the tray can take besides its largest roll. The game master's limits are higher, so that there is
/// room for them however many players roll.
struct Limits {
    float load;
    std::size_t rolls;
};
constexpr Limits players_limits{160, 48};
constexpr Limits game_masters_limits{250, 80};
/// The most of that load which one player can have in the air, or ask for in a series.
constexpr float one_players_load = 50;
/// The most that all of a stream's viewers can have on the table.
constexpr float chats_load = 22;

float step_for(float load) {
    const auto* step = std::ranges::lower_bound(tray_steps, load);
    return step == tray_steps.end() ? load : *step;
}

float area_of(physics::Tray tray) {
    return 4 * tray.half_width * tray.half_depth;
}

class RoomMaker {
public:
    RoomMaker(std::vector<Occupant> occupants, const Arrival& arrival, const TrayState& state)
        : staying_(std::move(occupants)),
          arrival_(arrival),
          state_(state),
          load_(arrival.pieces == 0
                    ? 0
                    : static_cast<float>(arrival.pieces) + 0.5f * static_cast<float>(arrival.rolls)) {}

    Room decide() && {
        if (arrival_.from_chat)
            return std::move(*this).decide_for_chat();
        pick_up();
        room_.fits = arrival_.needs_whole_tray ? staying_.empty() : has_room_among(in_the_air());
        if (!room_.fits || load_ == 0) {
            room_.tray = staying_.empty() && room_.fits ? tray_of(0) : state_.tray;
            return std::move(room_);
        }
        const float allowed = step_for(std::max(usual_load, load_ + load_where(std::not_fn(has_been_read))));
        while (total_load() > allowed && remove_oldest(has_been_read)) {
        }
        while (!has_room_among(staying_) && remove_oldest(has_landed)) {
        }
        remove_outliers(tray_of(allowed));
        room_.tray = choose_tray();
        return std::move(room_);
    }

private:
    static bool has_landed(const Occupant& roll) { return roll.seconds_on_view.has_value(); }
    static bool has_been_read(const Occupant& roll) { return roll.seconds_on_view >= reading_seconds; }

    /// A viewer's roll takes no dice of the group's away, unless they fill the tray and have been read.
    Room decide_for_chat() && {
        while (remove_oldest(
            [](const Occupant& roll) { return has_been_read(roll) && (roll.from_chat || roll.gives_way); })) {
        }
        const auto is_full = [this] {
            return load_ + load_where(std::mem_fn(&Occupant::from_chat)) > chats_load;
        };
        while (is_full() &&
               remove_oldest([](const Occupant& roll) { return roll.from_chat && has_landed(roll); })) {
        }
        const auto fills_tray = [](const Occupant& roll) { return roll.gives_way && roll.load > 0; };
        room_.fits = !is_full() && !arrival_.needs_whole_tray && std::ranges::none_of(staying_, fills_tray) &&
                     has_room_among(staying_);
        room_.tray = room_.fits ? choose_tray() : state_.tray;
        return std::move(room_);
    }

    physics::Tray tray_of(float load) const {
        return physics::tray_for(static_cast<std::size_t>(load), state_.aspect, state_.die_size);
    }

    float load_where(auto counts) const {
        float load = 0;
        for (const Occupant& roll : staying_)
            load += counts(roll) ? roll.load : 0;
        return load;
    }
    float total_load() const {
        return load_ + load_where([](const Occupant&) { return true; });
    }

    std::vector<Occupant> in_the_air() const {
        std::vector<Occupant> flying = staying_;
        std::erase_if(flying, has_landed);
        return flying;
    }

    bool remove_oldest(auto may_go) {
        const auto oldest = std::ranges::find_if(staying_, may_go);
        if (oldest == staying_.end())
            return false;
        room_.leaving.push_back(oldest->id);
        staying_.erase(oldest);
        return true;
    }

    /// Whoever rolls picks up their landed dice first, but an amendment takes only those of its parent.
    /// Viewers' dice make way for either.
    void pick_up() {
        const auto is_parent = [this](const Occupant& roll) { return roll.id == arrival_.parent; };
        if (const auto parent = std::ranges::find_if(staying_, is_parent); parent != staying_.end())
            held_extent_ = parent->extent;
        const auto goes = [&](const Occupant& roll) {
            return has_landed(roll) && (roll.gives_way || roll.from_chat ||
                                        (held_extent_ ? is_parent(roll) : roll.owner == arrival_.owner));
        };
        while (remove_oldest(goes)) {
        }
    }

    bool has_room_among(std::span<const Occupant> others) const {
        const float each = load_ / static_cast<float>(arrival_.rolls);
        float all = load_;
        float largest = each;
        float own = load_ - each;
        for (const Occupant& roll : others) {
            all += roll.load;
            largest = std::max(largest, roll.load);
            own += roll.owner == arrival_.owner && !has_landed(roll) ? roll.load : 0;
        }
        const Limits limits = arrival_.is_limited ? players_limits : game_masters_limits;
        return all - largest <= limits.load && others.size() + arrival_.rolls <= limits.rolls &&
               (!arrival_.is_limited || own <= one_players_load);
    }

    /// After a crowd, old dice far from the middle would keep the tray large and every die small.
    void remove_outliers(physics::Tray enough) {
        const auto is_outlier = [&](const Occupant& roll) {
            return has_been_read(roll) &&
                   (roll.extent.x > enough.half_width || roll.extent.y > enough.half_depth);
        };
        while (area_of(state_.tray) > slack * area_of(enough) && remove_oldest(is_outlier)) {
        }
    }

    /// The game master, alone, gets a tray that suits the roll. Anyone else may soon have company.
    physics::Tray choose_tray() const {
        const bool alone =
            staying_.empty() && arrival_.rolls == 1 && (arrival_.owner.empty() || arrival_.needs_whole_tray);
        const physics::Tray wanted = tray_of(
            alone ? std::min(load_, static_cast<float>(scene::most_thrown_dice)) : step_for(total_load()));
        if (staying_.empty() && !held_extent_)
            return wanted;

        glm::vec2 needed =
            state_.has_flights ? scene::half_size(state_.tray) : held_extent_.value_or(glm::vec2{});
        for (const Occupant& roll : staying_)
            needed = glm::max(needed, roll.extent);
        const float growth = std::max({1.f, needed.x / wanted.half_width, needed.y / wanted.half_depth});
        const physics::Tray least{wanted.half_width * growth, wanted.half_depth * growth};
        const glm::vec2 spare = scene::half_size(state_.tray) / scene::half_size(least);
        const bool will_do =
            std::abs(spare.x - spare.y) < 0.01f && spare.x > 0.999f && spare.x * spare.y < slack;
        return will_do ? state_.tray : least;
    }

    std::vector<Occupant> staying_;
    const Arrival& arrival_;
    const TrayState& state_;
    float load_;
    std::optional<glm::vec2> held_extent_; ///< If the parent is on the table.
    Room room_;
};

} // namespace

Room make_room(std::vector<Occupant> occupants, const Arrival& arrival, const TrayState& state) {
    return RoomMaker(std::move(occupants), arrival, state).decide();
}

} // namespace diecast::table
