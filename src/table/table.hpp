// One tray that all rolls share. It only presents: every roll comes to it decided, and none waits for
// another.
#pragma once

#include "diecast/dice/formula.hpp"
#include "table/camera_move.hpp"
#include "table/effect_trial.hpp"
#include "table/flight_planner.hpp"
#include "table/results.hpp"
#include "table/wording.hpp"

namespace diecast::table {

struct Settings {
    bool motion = true;         ///< Off: the dice appear at rest, in a row, with the total at once.
    bool tidy = false;          ///< The landed dice slide into a row.
    std::size_t most_dice = 20; ///< A larger first wave is not thrown. At most 200.
    float die_size = 1;         ///< From 0.6 to 1.6.
    float speed = 1;            ///< From 0.5 to 2.
    float clear_after = 0;      ///< Seconds from the last landing until the table is swept. 0: never.
    float aspect = 16.f / 9;    ///< Of the next tray: scene::tray_aspect of the main view.
    bool close_ups = false;     ///< Views ease in on the landed dice.

    bool operator==(const Settings&) const = default;
};

class Table {
public:
    /// `seed` decides how the dice fly. `wake` is called on another thread when a plan is ready, so that a
    /// sleeping caller can call `advance`.
    Table(std::uint64_t seed, std::function<void()> wake);

    void configure(Settings settings);
    /// Plans a throw for a formula that the game master may roll soon, so that it can start at once.
    void expect(const dice::Formula& formula);

    void add(Series series);
    /// Jumps to the result of the throws under way.
    void skip();
    /// Takes all dice and cards away. Rolls that were flying land at once.
    void clear();
    /// Also empties the list.
    void reset();
    /// The trial lasts a few seconds, or until a roll is added.
    void try_effect(dice::Critical critical);

    /// Moves on to `now`, in seconds on any steady clock, and gives what has happened since the last call.
    std::vector<Event> advance(double now);
    /// True while rolls have yet to land, or anything moves.
    bool busy() const;
    /// Also true while a close-up is entered or left, or an effect is tried. There is nothing in those to
    /// skip.
    bool animating() const { return busy() || camera_.moving() || trial_; }
    /// True while a throw waits for its plan.
    bool planning() const;
    /// When `advance` must next be called, if nothing else happens. It may be in the past.
    std::optional<double> next_change() const;

    /// Oldest first.
    const std::vector<ActiveRoll>& active() const { return active_; }
    /// The dice of all the active rolls. `usual` is the style of those whose player has no colour.
    scene::Frame frame(Viewer viewer, const scene::Style& usual = {}) const;
    Captions captions(Viewer viewer) const;
    struct Shot {
        std::optional<scene::CloseUp> close_up;
        float progress = 1; ///< How far the view has eased in. A still viewer's is there from the start.
    };
    Shot close_up(Viewer viewer) const;
    const std::optional<EffectTrial>& trial() const { return trial_; }
    const Results& results(Audience audience) const {
        return results_.at(static_cast<std::size_t>(audience));
    }
    /// That of the newest roll.
    std::optional<scene::Card> card(Audience audience) const { return results(audience).card(); }

private:
    /// A change of the tray's size, which is shown as a zoom.
    struct Zoom {
        physics::Tray from;
        double since = 0;
    };
    struct LateRemark {
        std::int64_t id = 0;
        bool is_secret = false;
        std::function<std::optional<std::string>()> remark;
    };

    Results& results_for(Audience audience) { return results_.at(static_cast<std::size_t>(audience)); }
    void add_remark(std::int64_t id, std::string_view remark, bool is_secret);
    physics::Tray tray_for(std::size_t dice) const;
    physics::Tray tray() const { return active_.empty() ? tray_for(0) : tray_; }
    std::uint64_t next_seed() const;
    void plan_ahead();

    Room room_for(const Series& series, const Arrival& arrival) const;
    void set_tray(physics::Tray tray, bool keeps_dice);
    scene::Frame row_on_floor(std::span<const scene::Piece> pieces, glm::vec2 near) const;
    scene::Sharing sharing_for(std::span<const scene::Piece> pieces,
                               const std::optional<ActiveRoll>& parent) const;
    void put_down(const Appearance& seen, ActiveRoll& roll, const Series& series,
                  const std::optional<ActiveRoll>& parent, bool needs_whole_tray);

    void play();
    void land(std::int64_t series);
    void remove(std::int64_t id);
    std::optional<scene::CloseUp> wanted_close_up(Viewer viewer) const;
    void move_camera();
    void tell_captions();
    std::optional<double> clears_at() const;

    std::uint64_t seed_;
    Settings settings_;
    FlightPlanner planner_;
    std::optional<dice::Formula> expected_;
    std::uint64_t throws_ = 0;

    physics::Tray tray_; ///< While there are active rolls.
    std::optional<Zoom> zoom_;
    CameraMove camera_;
    bool camera_cuts_ = false;               ///< Throws were skipped, so its next move is too.
    std::optional<scene::CloseUp> close_up_; ///< That which everyone is to see.
    std::optional<EffectTrial> trial_;
    int trials_ = 0;
    std::vector<ActiveRoll> active_;
    std::array<Results, 2> results_; ///< By audience.
    std::optional<LateRemark> late_remark_;
    std::vector<Event> events_;

    bool has_advanced_ = false;
    double now_ = 0;
    double clock_ = 0; ///< The flights' own, which runs at the settings' speed.
    double landed_at_ = 0;
    Captioned told_;
    std::optional<double> told_at_;
    bool may_have_news_ = false; ///< For everyone.
};

} // namespace diecast::table
