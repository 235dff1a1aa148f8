// A game whose public rolls anyone can check afterwards. docs/verified-games.md gives the scheme.
#pragma once

#include "game/history.hpp"
#include "game/roll_request.hpp"
#include "store/games.hpp"
#include "verify/scheme.hpp"

#include <deque>

namespace diecast::game {

/// The faces of a roll that is part of a verified game.
struct VerifiedRoll {
    std::int64_t number = 0;
    std::vector<dice::Outcome> outcomes;
    std::int64_t game = 0; ///< As the store numbers verified games.
};

/// The latest verified game. Each line of its log is stored before it has any effect, and is published once
/// all dice before it rest. All that can be read here is for the audience's eyes.
class VerifiedGame {
public:
    enum class Phase : std::uint8_t {
        none,
        open,    ///< The hash is published, and phrases may be added.
        rolling, ///< The first roll has closed the phrases.
        ended,   ///< The secret is published.
    };

    static constexpr std::size_t most_phrases = 256;
    static constexpr std::size_t longest_phrase = 200; ///< In bytes.

    /// `staged` says whether the next roll could be foretold.
    VerifiedGame(store::Store& store, Events& events, std::filesystem::path folder,
                 std::function<bool()> staged);

    Status begin();
    /// One for each player. The game master's name is empty.
    Status add_phrase(std::string_view player, std::string_view phrase);
    /// Later rolls are ordinary ones. The secret is published when the last dice rest.
    Status end();

    Phase phase() const;
    bool running() const { return phase() == Phase::open || phase() == Phase::rolling; }
    const std::string& hash() const { return log_.hash; }
    /// The hash of the whole log. Empty before the end.
    const std::string& seal() const { return log_.seal; }
    const std::vector<verify::Phrase>& phrases() const { return log_.phrases; }
    /// How many have come to rest.
    std::int64_t rolls() const { return log_.published_rolls; }

    /// Empty if there has been no game.
    std::string log() const { return log_.text.substr(0, log_.published_size); }
    /// `{"type": "verified", "state": "none" | "open" | "rolling" | "ended", "hash", "phrases": [{"player",
    /// "phrase"}], "rolls", "secret", "seal"}`. The hash is null without a game, and the last two before its
    /// end.
    std::string state_json() const;

    /// The hash until the first roll, and the seal from the end until the next roll.
    std::optional<scene::Card> card() const;
    /// Where the log of a game that has ended is written.
    std::filesystem::path log_file() const;

    /// For each public roll that is shown. Nothing if no game is running.
    std::optional<Result<VerifiedRoll>> roll(const RollRequest& request, const store::RollInfo& info);
    /// Likewise. It is refused unless the parent is in this game's log, since it could not be checked.
    std::optional<Result<VerifiedRoll>> amend(const Parent& parent, const AmendRequest& request,
                                              const store::RollInfo& info);
    /// For each outcome of a roll, when its dice rest. An ordinary roll has the number 0.
    void landed(std::int64_t number);

private:
    /// A line that is not yet published.
    struct Waiting {
        std::int64_t number = 0; ///< Of a roll. 0 for any other line.
        std::size_t throws = 0;  ///< That have yet to land.
        std::size_t end = 0;     ///< Of the line in the log.
    };

    struct Log {
        store::VerifiedKey stored;
        std::string hash;
        std::string text; ///< The whole log, published or not.
        std::string key;  ///< From the first roll on.
        std::size_t lines = 0;
        std::vector<verify::Phrase> phrases;
        verify::LoggedPacks packs;
        std::int64_t last_number = 0;
        bool ended = false;

        std::deque<Waiting> waiting;
        std::size_t published_size = 0;
        std::int64_t published_rolls = 0;
        std::string seal;
    };

    void catch_up();
    void start(store::VerifiedKey stored);
    Result<VerifiedRoll> derive(verify::Roll record, const verify::Rolling& rolling, bool limited,
                                const store::RollInfo& info);
    /// Whether a game takes the roll that is about to be made.
    bool takes_roll();
    Status append(const verify::Record& record, std::size_t throws = 0);
    void take(const std::optional<verify::Record>& record, std::string_view line, std::size_t throws);
    void publish();
    std::string key() const;
    Status write_log_file() const;
    bool accepting() const { return log_.stored.game != 0 && !log_.ended; }

    store::Store& store_;
    Events& events_;
    std::filesystem::path folder_;
    std::function<bool()> staged_;

    Log log_;
    bool showing_seal_ = false;
};

} // namespace diecast::game
