// A game whose public rolls anyone can check afterwards. docs/verified-games.md gives the scheme.
#pragma once

#include "store/verified.hpp"
#include "table/table.hpp"
#include "verify/log.hpp"

#include <deque>

namespace diecast::host {

/// The faces of a roll that is part of a verified game.
struct Decision {
    std::int64_t number = 0;
    std::vector<dice::Outcome> outcomes;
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

    /// `staged` says whether the host's next roll could be foretold.
    VerifiedGame(store::Store& store, std::filesystem::path folder, std::function<bool()> staged);

    Status begin();
    /// One for each player. The game master's name is empty.
    Status add_phrase(std::string_view player, std::string_view phrase);
    /// Later rolls are ordinary ones. The secret is published when the last dice rest.
    Status end();

    Phase phase() const;
    bool running() const { return phase() == Phase::open || phase() == Phase::rolling; }
    const std::string& hash() const { return game_.hash; }
    /// The hash of the whole log. Empty before the end.
    const std::string& seal() const { return game_.seal; }
    const std::vector<verify::Phrase>& phrases() const { return game_.phrases; }
    /// How many have come to rest.
    std::int64_t rolls() const { return game_.published_rolls; }

    /// Empty if there has been no game.
    std::string log() const { return game_.text.substr(0, game_.published_size); }
    /// `{"type": "verified", "state": "none" | "open" | "rolling" | "ended", "hash", "phrases": [{"player",
    /// "phrase"}], "rolls", "secret", "seal"}`. The hash is null without a game, and the last two before its
    /// end.
    std::string state_json() const;
    /// Rises whenever any of the above changes.
    std::int64_t revision() const { return revision_; }

    /// For an empty table: the hash until the first roll, and the seal from the end until the next roll.
    std::optional<scene::Card> card() const;
    /// Where the log of a game that has ended is written.
    std::filesystem::path log_file() const;

    /// For each public roll that is shown. Nothing if no game is running.
    std::optional<Result<Decision>> decide(const table::Request& request);
    /// For each outcome of a decision, when its dice rest.
    void landed(std::int64_t number);

private:
    /// A line that is not yet published.
    struct Waiting {
        std::int64_t number = 0; ///< Of a roll. 0 for any other line.
        std::size_t throws = 0;  ///< That have yet to land.
        std::size_t end = 0;     ///< Of the line in the log.
    };

    struct Game {
        store::VerifiedKey stored;
        std::string hash;
        std::string text; ///< The whole log, published or not.
        std::string key;  ///< From the first roll on.
        std::size_t lines = 0;
        std::vector<verify::Phrase> phrases;
        std::int64_t last_number = 0;
        bool ended = false;

        std::deque<Waiting> waiting;
        std::size_t published_size = 0;
        std::int64_t published_rolls = 0;
        std::string seal;
    };

    void catch_up();
    void start(store::VerifiedKey stored);
    Result<Decision> roll(const table::Request& request);
    Status append(const verify::Record& record, std::size_t throws = 0);
    void take(const std::optional<verify::Record>& record, std::string_view line, std::size_t throws);
    void publish();
    std::string key() const;
    Status write_log_file() const;
    bool accepting() const { return game_.stored.game != 0 && !game_.ended; }

    store::Store& store_;
    std::filesystem::path folder_;
    std::function<bool()> staged_;

    Game game_;
    bool showing_seal_ = false;
    std::int64_t revision_ = 0;
};

} // namespace diecast::host
