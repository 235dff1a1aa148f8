// The bridges from other programs: which are on, which sites may call, and what each was last heard to say.
#pragma once

#include "store/store.hpp"

#include <array>

namespace diecast::server {

enum class Bridge : std::uint8_t { foundry, beyond20, roll20, twitch, streamdeck, streamerbot, other };

inline constexpr std::array all_bridges{Bridge::foundry, Bridge::beyond20,   Bridge::roll20,
                                        Bridge::twitch,  Bridge::streamdeck, Bridge::streamerbot,
                                        Bridge::other};

/// The `source` of its calls: "beyond20".
std::string_view name_of(Bridge bridge);
/// "D&D Beyond".
std::string_view title_of(Bridge bridge);
/// `other`, unless the source is a bridge's name.
Bridge bridge_for(std::string_view source);

/// Whether its formulas are typed by viewers, and not by the group.
inline bool carries_chat(Bridge bridge) {
    return bridge == Bridge::twitch || bridge == Bridge::streamerbot;
}

/// Whether it only passes on rolls that a game has made. Such a game's page has no business with the presets.
inline bool comes_from_a_game(Bridge bridge) {
    return bridge == Bridge::foundry || bridge == Bridge::beyond20 || bridge == Bridge::roll20;
}

/// Whether the user says which sites may call. The others are the table's own pages, or have a fixed origin.
inline bool takes_origins(Bridge bridge) {
    return bridge == Bridge::foundry || bridge == Bridge::streamdeck || bridge == Bridge::other;
}

struct ChatSettings {
    enum class Who : std::uint8_t { everyone, subscribers, moderators };
    static constexpr std::array<std::string_view, 3> who_names{"everyone", "subscribers", "moderators"};
    static constexpr int highest_cap = 10;

    std::string channel; ///< On Twitch: in lower case, with no `#`.
    Who who = Who::everyone;
    float viewer_seconds = 30; ///< Between one viewer's rolls.
    float chat_seconds = 5;    ///< Between any two.
    int most_dice = 6;

    bool operator==(const ChatSettings&) const = default;
};

struct BridgeSettings {
    struct Switch {
        bool on = false;
        std::vector<std::string> origins;

        bool operator==(const Switch&) const = default;
    };

    /// In the order of `Bridge`. Foundry's origin is where its own program serves.
    std::array<Switch, all_bridges.size()> switches{{{.origins = {"http://localhost:30000"}}}};
    ChatSettings chat;

    Switch& of(Bridge bridge) { return switches.at(static_cast<std::size_t>(bridge)); }
    const Switch& of(Bridge bridge) const { return switches.at(static_cast<std::size_t>(bridge)); }
    bool operator==(const BridgeSettings&) const = default;
};

/// Sites' addresses as people paste them, separated by spaces or commas, in the form of Origin headers.
Result<std::vector<std::string>> origins_in(std::string_view typed);
/// A channel's name, from the name or its address. Empty for an empty text.
Result<std::string> channel_in(std::string_view typed);

/// A change to the settings, which may be made more than once.
using BridgeChange = std::function<void(BridgeSettings&)>;
/// From `--bridge`: a name, and perhaps `=` and its origins or its channel.
Result<BridgeChange> bridge_option(std::string_view typed);

struct BridgeStatus {
    bool connected = false;    ///< It has called lately.
    std::string problem;       ///< From its latest report.
    std::string heard;         ///< Its latest roll, or why that was refused. It holds no result.
    std::int64_t heard_at = 0; ///< In seconds since 1970.

    bool operator==(const BridgeStatus&) const = default;
};

/// Times are in seconds on a steady clock.
class Bridges {
public:
    using Statuses = std::array<BridgeStatus, all_bridges.size()>;

    /// `overrides` are for this run, and are not stored.
    explicit Bridges(store::Store& store, std::vector<BridgeChange> overrides = {});

    const BridgeSettings& settings() const { return settings_; }
    /// Stores the change at once.
    void change(const BridgeChange& change);
    /// Takes in what another running copy has changed.
    void reload();

    /// Whether the bridge is on, and a page of that origin may call it.
    bool allows(Bridge bridge, std::string_view origin) const;
    bool any_allows(std::string_view origin) const;

    const Statuses& statuses() const { return statuses_; }
    const BridgeStatus& status(Bridge bridge) const { return statuses_.at(static_cast<std::size_t>(bridge)); }
    void note_call(Bridge bridge, double now);
    void note_problem(Bridge bridge, std::string_view problem);
    void note_heard(Bridge bridge, std::string_view words);

    /// Marks those that have been silent for too long as not connected.
    void advance(double now);
    /// When the next of them will have been.
    std::optional<double> next_change() const;

private:
    store::Store& store_;
    std::vector<BridgeChange> overrides_;
    BridgeSettings settings_;
    Statuses statuses_;
    std::array<double, all_bridges.size()> connected_until_{};
};

} // namespace diecast::server
