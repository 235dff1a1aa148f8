// The table as the browser pages see it: messages for /events, and the files that they load.
// docs/events.md describes the messages.
#pragma once

#include "game/events.hpp"

namespace diecast::game {
class Game;
class GameChoice;
class ThemeLibrary;
class VerifiedGame;
struct Preferences;
} // namespace diecast::game

namespace diecast::pages {

struct File {
    std::string content_type;
    std::string bytes;
};

/// Each message is one JSON object. The feed subscribes as `Audience::everyone`, and none of its parts can
/// tell it of a hidden roll, so any viewer may be sent any message.
class Feed {
public:
    /// All must outlive the feed.
    struct Parts {
        game::Events& events;
        const game::Preferences& preferences;
        const game::ThemeLibrary& themes;
        const game::VerifiedGame& verified;
        const game::GameChoice& games;
        std::function<physics::Tray()> tray; ///< As everyone sees it now.
    };

    explicit Feed(Parts parts);
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    ~Feed();

    /// For all viewers: the events since the last call, and any change of the theme, the pages' settings,
    /// the chosen game or the verified game.
    std::vector<std::string> take_messages();

    /// For a new viewer.
    std::vector<std::string> greeting();

    /// Answers "/overlay", "/play" and all under "/web/". Only those under "/web/made/" depend on this table.
    std::optional<File> file(std::string_view path);

private:
    class State;
    std::unique_ptr<State> state_;
};

Feed::Parts parts_of(game::Game& game);

} // namespace diecast::pages
