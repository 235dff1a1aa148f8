// What happens in a game, and who is told. A subscriber names its audience, and `Events::publish` is the one
// place that decides what that audience receives, so a subscriber has no secret to keep.
#pragma once

#include "packs/styling.hpp"
#include "store/history.hpp"
#include "table/series.hpp"

namespace diecast::game {

using table::Audience;

struct Roll {
    enum class Showing : std::uint8_t { first, replay, reveal };

    std::int64_t id = 0;
    dice::Outcome outcome;
    store::RollInfo info;
    std::optional<scene::Colour> colour; ///< Of the player's dice.
    /// The names of the webhooks to post it to. Nothing: those that are switched on.
    std::optional<std::vector<std::string>> channels;
    Showing showing = Showing::first;
    packs::StyleChoices styles; ///< As they were when it was rolled.
};

/// A roll's dice rest, and its result is to be spoken, logged and posted. Rolls are announced as they land,
/// which need not be in the order of their ids.
struct Announced {
    std::int64_t id = 0;
    bool replayed = false;
    std::optional<Roll> roll; ///< Nothing if it is a secret from this audience.
    bool ends_series = true;  ///< False for all but the last roll of `6#4d6`.
};

enum class Topic : std::uint8_t {
    history,
    presets,
    players,
    verified_game,
    notes,
    server,
    packs,
    themes,
    game
};

/// What was read about this topic may be out of date.
struct Changed {
    Topic topic = Topic::history;
};

/// Something has gone wrong that the game master should know of.
struct Problem {
    std::string message;
};

using Event = std::variant<table::Began, table::Hit, table::Left, table::Cleared, table::Captioned, Announced,
                           Changed, Problem>;
using Subscriber = std::function<void(const Event&)>;
/// Its subscriber is called for as long as it lives.
using Subscription = std::shared_ptr<const Subscriber>;

class Events {
public:
    [[nodiscard]] Subscription subscribe(Audience audience, Subscriber subscriber);
    /// Calls the subscribers at once.
    void publish(const Event& event) const;

private:
    std::vector<std::pair<Audience, std::weak_ptr<const Subscriber>>> subscribers_;
};

/// Tells a cache when its topic has changed. It is set at first, since nothing has been read yet.
class ChangeFlag {
public:
    ChangeFlag(Events& events, Topic topic);

    /// Whether there has been a change since the last call.
    bool take() { return std::exchange(*changed_, false); }

private:
    std::shared_ptr<bool> changed_ = std::make_shared<bool>(true);
    Subscription subscription_;
};

} // namespace diecast::game
