// The one way to roll. A roll is decided, stored, shown, and only then announced.
#pragma once

#include "game/face_source.hpp"
#include "game/history.hpp"
#include "game/odds_worker.hpp"
#include "game/preferences.hpp"
#include "game/roll_request.hpp"
#include "game/roll_styles.hpp"
#include "game/seats.hpp"
#include "game/verified_game.hpp"
#include "table/table.hpp"

namespace diecast::game {

class RollService {
public:
    /// What a roll passes through. All must outlive the service.
    struct Parts {
        FaceSource& faces;
        VerifiedGame& verified;
        RollHistory& history;
        const Players& players;
        const Preferences& preferences;
        RollStyles& styles;
        OddsWorker& odds;
        table::Table& table;
        Events& events;
        std::function<void()> wake;            ///< Has `advance` called soon.
        std::function<void()> configure_table; ///< Gives the table the latest settings.
    };
    using OnLanded = std::function<void(const std::vector<Roll>&)>;

    explicit RollService(Parts parts) : parts_(std::move(parts)), seats_(parts_.players) {}

    /// Draws and stores the roll, or each roll of `6#4d6`, and gives them at once. `on_landed` gets them
    /// again when the last dice rest, from within `advance`. It is not called if the roll fails.
    Result<std::vector<Roll>> submit(const RollRequest& request, OnLanded on_landed = {});
    /// Several formulas in one throw, such as an attack and its damage. All are rolled, or none is.
    Result<std::vector<Roll>> submit_together(const std::vector<RollRequest>& requests,
                                              OnLanded on_landed = {});
    /// Makes a new roll from one that has landed, with its player, label and secrecy. Otherwise as `submit`.
    Result<std::vector<Roll>> amend(const AmendRequest& request, OnLanded on_landed = {});
    /// Stores and shows a roll that has a `source`, as it is. No verified game takes it. Otherwise as
    /// `submit`.
    std::vector<Roll> show_decided(dice::Outcome outcome, RollOptions options, OnLanded on_landed = {});
    /// Rolls for a stream's viewer. It is thrown where there is room to spare, and is not announced.
    Result<std::vector<Roll>> submit_for_viewer(const RollRequest& request, OnLanded on_landed = {});
    /// False if no roll was made with this `RollOptions::request`. Otherwise `on_landed` gets those that
    /// were: when they land, or at once if they have.
    bool repeat(std::string_view request, OnLanded on_landed);
    /// Throws a stored roll again. It is not stored a second time.
    Status replay(std::int64_t id);
    /// The same, for one that was not thrown because it had more dice than the user's limit.
    Status throw_anyway(std::int64_t id);
    /// Makes a hidden roll public, and throws it for all to see.
    Status reveal(std::int64_t id);

    /// Moves the table on to `now`, and publishes what happened.
    void advance(double now);
    /// True while any roll has yet to land, or dice still move.
    bool busy() const { return parts_.table.busy() || !unshown_.empty(); }

    /// The roll on the card, even while its dice fly. Null if there is none, or they may not see all of it.
    const Roll* current(Audience audience) const;
    /// The same, once its dice rest.
    const Roll* landed(Audience audience) const;

private:
    /// The rolls of one request.
    struct Series {
        std::vector<Roll> rolls;
        bool announced = true;
        std::vector<OnLanded> on_landed; ///< The request's own, and those of its repeats.
    };
    using SharedSeries = std::shared_ptr<Series>;

    SharedSeries record_decided(dice::Outcome outcome, const RollOptions& options, bool staged,
                                OnLanded on_landed);
    /// The roll to be amended, if whoever asks may amend it now.
    Result<Parent> parent_for(const AmendRequest& request) const;
    Status show_again(std::int64_t id, Roll::Showing showing, table::Series presentation = {});
    /// Puts a series on the table, as `presentation` has it so far.
    void show(const SharedSeries& series, table::Series presentation);
    /// The same, unless it was not meant to be shown: it then lands in the next `advance`. A secret roll that
    /// leaves no sign is meant to be shown, since the game master still sees its result.
    void deliver(const SharedSeries& series, table::Series presentation, bool meant_to_show);
    void take_landing(std::int64_t id);
    void land(const Series& series);

    Parts parts_;
    Seats seats_;
    std::vector<SharedSeries> in_the_air_;
    std::vector<SharedSeries> unshown_;       ///< They land in the next `advance`.
    std::array<SharedSeries, 2> last_landed_; ///< That each audience had any sign of.
};

} // namespace diecast::game
