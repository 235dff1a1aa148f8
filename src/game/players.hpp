// The one roster: players whom the game master added, and those who joined from their phones.
#pragma once

#include "game/events.hpp"
#include "scene/colour.hpp"

#include <array>

namespace diecast::game {

struct Player {
    /// The name that a verified game's log has for a player who has since taken another.
    struct FormerName {
        std::string game; ///< Its hash.
        std::string name;

        bool operator==(const FormerName&) const = default;
    };

    std::string name;
    scene::Colour colour{};
    std::string key; ///< Proves who a phone is, so it must never be shown. Empty for a player with no phone.
    std::string request_id; ///< Of the request that was given the key. It is as secret as the key.
    bool freed = false;     ///< The next phone to join under this name becomes this player.
    std::string freed_key;  ///< The one that last stopped working because the name was freed.
    FormerName former;
    /// The id of the last roll before their phone took the name. Earlier rolls under it were someone else's.
    std::int64_t named_after = 0;
    std::string style;         ///< Empty: the theme's dice, in their colour.
    bool shares_style = false; ///< Another player had it first, so theirs is in their own colour.

    /// Six digits, with which a player gets their key again. Empty if they have no key.
    std::string code() const;

    bool operator==(const Player&) const = default;
};

/// Each change is stored at once. The roster is read again before it, so that two running copies keep each
/// other's.
class Players {
public:
    static constexpr std::size_t most_phones = 100;

    Players(store::Store& store, Events& events);

    const std::vector<Player>& all() const { return all_; }
    /// Null if there is no such player.
    const Player* named(std::string_view name) const;
    std::optional<scene::Colour> colour_of(std::string_view name) const;
    /// Null if no phone has it.
    const Player* with_key(std::string_view key) const;
    /// Whether the key has stopped working, because its player was removed or their name was freed.
    bool was_removed(std::string_view key) const;
    bool was_freed(std::string_view key) const;
    /// As `named`, but whatever the case and the spaces around it.
    const Player* called(std::string_view typed) const;
    /// The player for whom this name could be taken, other than the one with that key. Null if there is none.
    const Player* holder_of(std::string_view name, std::string_view key = {}) const;
    /// The name under which this player's phrase is, or will be, in the verified game with that hash.
    std::string name_in_game(const std::string& name, std::string_view game) const;

    /// A new player gets a colour that no other has, while there is one.
    Status add(std::string_view name);
    /// Adds a player with a phone, takes a name that was freed, or changes the player with that key. `colour`
    /// is a name or "#rrggbb". An empty one is a free one, or the one that the player has.
    Result<Player> join(std::string_view name, std::string_view colour, std::string_view key,
                        std::string_view request_id = {});
    /// Lets the next phone that asks take this player's place. Their key, if they have one, stops working.
    Result<Player> release(std::string_view name);
    void set_former_name(std::string_view name, const Player::FormerName& former);
    /// Their key, if they have one, stops working.
    void remove(std::string_view name);
    void set_colour(std::string_view name, scene::Colour colour);
    void set_style(std::string_view name, const std::string& style);
    /// Takes in what another running copy has changed.
    void reload();

    /// Whose turn it is to roll in the panel. Null for the game master.
    const Player* current() const { return named(current_); }
    /// An empty name is the game master's.
    void choose(std::string name);

private:
    /// The same player, to be changed.
    Player& entry_for(const Player& player) {
        return all_.at(static_cast<std::size_t>(&player - all_.data()));
    }
    /// Does nothing if there is no such player.
    void edit(std::string_view name, const std::function<void(Player&)>& change);
    Status check_newcomer(const std::string& name, const Player* known) const;
    Result<Player> give_key(Player& player, std::string_view request_id);
    void revoke_key(Player& player);
    Result<scene::Colour> colour_named(std::string_view typed) const;
    void save();

    store::Store& store_;
    Events& events_;
    std::vector<Player> all_;
    std::vector<std::string> removed_keys_;
    std::string current_;
};

/// Whether two names of players, presets or channels are the same, whatever their case and the spaces around
/// them.
bool same_name(std::string_view one, std::string_view other);

/// A player's name or a roll's label, on one line and with no spaces at its ends, unless it is too long.
Result<std::string> short_text(std::string_view field, std::string_view typed);

struct NamedColour {
    std::string_view name;
    scene::Colour colour;
};

inline constexpr std::array<NamedColour, 9> player_colours{{
    {"Blue", scene::rgb(0x1c4fa8)},
    {"Amber", scene::rgb(0xe8a317)},
    {"Violet", scene::rgb(0x5d2a96)},
    {"Ivory", scene::rgb(0xe9e4da)},
    {"Teal", scene::rgb(0x0e8a8c)},
    {"Rose", scene::rgb(0xd9608f)},
    {"Lime", scene::rgb(0x8fc031)},
    {"Black", scene::rgb(0x202126)},
    {"Crimson", scene::rgb(0x9c1428)},
}};

} // namespace diecast::game
