// One roll's dice on the table: their throw, where they rest for each kind of viewer, and their tag.
#pragma once

#include "table/room.hpp"
#include "table/series.hpp"

#include <array>

namespace diecast::table {

/// Where a roll's dice rest for one kind of viewer, and its tag.
struct Layout {
    scene::Frame dice;
    std::optional<glm::vec2> tag;
    std::optional<glm::vec2> leader;
};

class ActiveRoll {
public:
    /// It has no dice until it is given a row or a throw. `series` is the id of the last roll of its series.
    ActiveRoll(const Appearance& seen, scene::Summary summary, std::int64_t series, bool from_chat = false);

    /// The game master sees this tag and, in place of blank dice that have come to rest, the real ones.
    void stand_for(const Appearance& secret, scene::Summary summary);
    /// For a still viewer, and for all others unless there is a throw.
    void set_row(scene::Frame row, bool needs_whole_tray);

    struct Launch {
        std::uint64_t seed = 0;
        std::optional<glm::vec2> direction;
        bool goes_first = false; ///< It is planned before others that are waiting for a plan.
    };
    /// Its waves are then planned one by one: `next_wave` asks, and `add_wave` takes the answer.
    void start_throw(scene::Throw thrown, Launch launch);
    physics::WaveRequest next_wave(physics::Tray tray);
    /// `start` is the step of the table's clock at which the whole throw starts.
    void add_wave(physics::Wave wave, std::int64_t start);
    /// Once all is planned. `tidy_among` has the other dice, if its own are to move into a row.
    void end_planning(const std::optional<std::vector<physics::Landed>>& tidy_among);
    /// Its dice appear in their row.
    void drop_throw();

    /// Adds its dice to the request for a wave that begins at that step of the table's clock.
    void add_obstacles(physics::WaveRequest& request, std::int64_t step) const;

    /// Adds the events that are due at `clock`. Hits are left out if the throw was skipped.
    void advance(double clock, float speed, physics::Tray tray, std::vector<Event>& events);
    void silence();
    /// Its tag and a still viewer's row appear.
    void land(double now) { landed_at_ = now; }

    std::int64_t id() const { return id_; }
    std::int64_t series() const { return series_; }
    const std::string& owner() const { return player_; }
    /// Whether it came from another program or from chat.
    bool has_source() const { return has_source_; }
    bool from_chat() const { return from_chat_; }
    bool goes_first() const { return launch_.goes_first; }
    bool landed() const { return landed_at_.has_value(); }
    std::optional<double> landed_at() const { return landed_at_; }
    bool planned() const { return !throw_ || is_planned_; }
    /// Null unless it is thrown.
    const scene::Throw* thrown() const { return throw_.get(); }
    /// Nothing until its first wave is planned.
    std::optional<std::int64_t> start() const { return start_; }
    /// On the table's clock, once it is planned: when its dice rest, and when their picture stops changing.
    double rests_at() const;
    double still_at() const;
    /// When its dice are where they will stay: after any tidying, but before an effect is over.
    double placed_at() const;
    /// Those that everyone can see among its dice.
    std::vector<dice::Critical> criticals() const;
    Occupant as_occupant(double now) const;

    /// Whether the game master's layouts differ from everyone's.
    bool is_secret() const { return secret_.has_value(); }
    const std::vector<scene::Piece>& secret_pieces() const;
    const Layout& layout(Viewer viewer) const;
    Layout& layout(Viewer viewer);

    /// `usual` is the style of dice whose player has no colour.
    std::vector<scene::DieInFrame> dice(Viewer viewer, double clock, scene::Style usual) const;
    std::optional<scene::Tag> tag(Viewer viewer) const;

private:
    struct Secret {
        std::vector<scene::Piece> pieces;
        std::array<Layout, 2> layouts;
    };

    bool shows_secret(Viewer viewer) const { return secret_ && viewer.audience == Audience::game_master; }
    const scene::Summary& summary(Viewer viewer) const;
    float seconds_in(double clock) const;

    std::int64_t id_;
    std::int64_t series_;
    std::string player_;
    scene::Summary summary_;
    std::optional<scene::Summary> game_masters_summary_;
    bool is_blank_;
    bool has_result_; ///< For everyone.
    bool has_source_;
    bool from_chat_;
    bool needs_whole_tray_ = false;
    std::array<Layout, 2> layouts_; ///< For a viewer who sees motion, and for a still one.
    std::optional<Secret> secret_;

    std::shared_ptr<scene::Throw> throw_; ///< It does not change once `Began` has shared it.
    Launch launch_;
    std::optional<std::int64_t> start_;
    bool is_planned_ = false;
    std::size_t hits_told_ = 0;
    bool begun_ = false;
    std::optional<double> landed_at_;
};

/// The pieces of its row. None if there are too many to show, since only some would not add up to the total.
std::vector<scene::Piece> pieces_for(const Appearance& seen);

} // namespace diecast::table
