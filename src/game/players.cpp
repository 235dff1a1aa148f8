#include "game/players.hpp"

#include "base/json.hpp"
#include "base/secrets.hpp"
#include "diecast/text/text.hpp"
#include "game/lookalikes.hpp"
#include "store/presets.hpp"
#include "store/store.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>

namespace diecast::game {
namespace {

constexpr std::string_view players_key = "players";
constexpr std::string_view removed_key = "removed_keys";
constexpr std::string_view current_key = "player";

bool passes_for_game_master(std::string_view name) {
    constexpr std::array titles{"Game master", "Dungeon master", "GM", "DM"};
    return std::ranges::any_of(titles, [&](const char* title) { return look_alike(name, title); });
}

Error name_is_taken(const Player& holder) {
    return Error{fmt::format("The name {} is taken. If it is yours, {}ask the game master to free it.",
                             holder.name, holder.key.empty() ? "" : "give your code, or ")};
}

Player stored_player(const base::Json& json) {
    const auto text = [&](const char* name) { return base::member<std::string>(json, name); };
    return {.name = text("name"),
            .colour = scene::parse_colour(text("colour")).value_or(player_colours[0].colour),
            .key = text("key"),
            .request_id = text("request_id"),
            .freed = base::member(json, "freed", false),
            .freed_key = text("freed_key"),
            .former = {text("former_game"), text("former_name")},
            .named_after = base::member(json, "named_after", std::int64_t{0}),
            .style = text("style"),
            .shares_style = base::member(json, "shares_style", false)};
}

base::Json player_json(const Player& player) {
    return {{"name", player.name},
            {"colour", scene::to_hex(player.colour)},
            {"key", player.key},
            {"request_id", player.request_id},
            {"freed", player.freed},
            {"freed_key", player.freed_key},
            {"former_game", player.former.game},
            {"former_name", player.former.name},
            {"named_after", player.named_after},
            {"style", player.style},
            {"shares_style", player.shares_style}};
}

} // namespace

bool same_name(std::string_view one, std::string_view other) {
    return text::folded(text::tidied(one)) == text::folded(text::tidied(other));
}

Result<std::string> short_text(std::string_view field, std::string_view typed) {
    constexpr std::size_t longest = 120;
    std::string text = text::tidied(typed);
    if (text.size() > longest)
        return Error{fmt::format("That {} is too long: the limit is {} bytes.", field, longest)};
    return text;
}

std::string Player::code() const {
    if (key.empty())
        return {};
    // It follows from the key, so that it ends with the key, and tells nothing of it.
    const std::unique_ptr<char, decltype(&g_free)> hash{
        g_compute_checksum_for_string(G_CHECKSUM_SHA256, key.c_str(), -1), g_free};
    return fmt::format("{:06}", std::stoull(std::string{hash.get(), 16}, nullptr, 16) % 1'000'000);
}

Players::Players(store::Store& store, Events& events)
    : store_(store), events_(events), current_(store::setting(store, current_key).value_or("")) {
    reload();
}

const Player* Players::named(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Player::name);
    return found == all_.end() ? nullptr : &*found;
}

std::optional<scene::Colour> Players::colour_of(std::string_view name) const {
    const Player* player = named(name);
    return player ? std::optional{player->colour} : std::nullopt;
}

const Player* Players::with_key(std::string_view key) const {
    const auto found =
        std::ranges::find_if(all_, [&](const Player& player) { return base::same_secret(player.key, key); });
    return key.empty() || found == all_.end() ? nullptr : &*found;
}

bool Players::was_removed(std::string_view key) const {
    return std::ranges::find(removed_keys_, key) != removed_keys_.end();
}

bool Players::was_freed(std::string_view key) const {
    return !key.empty() && std::ranges::find(all_, key, &Player::freed_key) != all_.end();
}

const Player* Players::called(std::string_view typed) const {
    if (const Player* exact = named(typed))
        return exact;
    const auto found =
        std::ranges::find_if(all_, [&](const Player& player) { return same_name(player.name, typed); });
    return found == all_.end() ? nullptr : &*found;
}

const Player* Players::holder_of(std::string_view name, std::string_view key) const {
    // A roster may have names that look alike, since the game master can add any.
    const Player* asker = with_key(key);
    if (const Player* same = called(name))
        return same == asker ? nullptr : same;
    const auto found = std::ranges::find_if(
        all_, [&](const Player& player) { return &player != asker && look_alike(player.name, name); });
    return found == all_.end() ? nullptr : &*found;
}

std::string Players::name_in_game(const std::string& name, std::string_view game) const {
    const Player* player = called(name);
    return player != nullptr && !game.empty() && player->former.game == game ? player->former.name : name;
}

Status Players::add(std::string_view name) {
    const Result<std::string> tidy_name = short_text("name", name);
    if (!tidy_name || tidy_name->empty())
        return tidy_name ? Error{"A player needs a name."} : tidy_name.error();
    const platform::FolderLock lock = store_.lock();
    reload();
    if (named(*tidy_name))
        return Error{fmt::format("There is already a player named {}.", *tidy_name)};
    all_.push_back({*tidy_name, *colour_named("")});
    save();
    return Done{};
}

Result<Player> Players::join(std::string_view name, std::string_view colour, std::string_view key,
                             std::string_view request_id) {
    const std::string given_key{key}; // It may point into the roster, which is about to be read again.
    const Result<std::string> typed = short_text("name", name);
    if (!typed)
        return typed.error();
    const platform::FolderLock lock = store_.lock();
    reload();
    const Player* known = with_key(given_key);
    const std::string wanted = known && typed->empty() ? known->name : *typed;
    if (const Player* holder = holder_of(wanted, given_key))
        return holder->freed ? give_key(entry_for(*holder), request_id) : name_is_taken(*holder);
    if (const Status allowed = check_newcomer(wanted, known); !allowed)
        return allowed.error();
    const Result<scene::Colour> chosen = known && colour.empty() ? known->colour : colour_named(colour);
    if (!chosen)
        return chosen.error();
    const std::vector<store::Entry> latest = store::history(store_, {.limit = 1});
    const std::int64_t named_after = latest.empty() ? 0 : latest.front().id;
    if (known == nullptr)
        return give_key(
            all_.emplace_back(Player{.name = wanted, .colour = *chosen, .named_after = named_after}),
            request_id);

    if (known == current())
        choose(wanted);
    if (!same_name(known->name, wanted))
        entry_for(*known).named_after = named_after;
    entry_for(*known).name = wanted;
    entry_for(*known).colour = *chosen;
    const Player changed = *known;
    save();
    return changed;
}

Result<Player> Players::release(std::string_view name) {
    const std::string wanted{name};
    const platform::FolderLock lock = store_.lock();
    reload();
    const Player* found = called(wanted);
    if (found == nullptr)
        return Error{fmt::format("There is no player called '{}'.", text::tidied(wanted))};
    if (!found->key.empty())
        entry_for(*found).freed_key = found->key;
    revoke_key(entry_for(*found));
    entry_for(*found).freed = true;
    const Player changed = *found;
    save();
    return changed;
}

void Players::edit(std::string_view name, const std::function<void(Player&)>& change) {
    const std::string wanted{name}; // It may point into the roster, which is about to be read again.
    const platform::FolderLock lock = store_.lock();
    reload();
    const auto player = std::ranges::find(all_, wanted, &Player::name);
    if (player == all_.end())
        return;
    Player changed = *player;
    change(changed);
    if (std::exchange(*player, changed) != changed)
        save();
}

void Players::set_former_name(std::string_view name, const Player::FormerName& former) {
    edit(name, [&](Player& player) {
        // One name in a log is one player's, though a newcomer may have taken it on the roster.
        if (std::ranges::count(all_, former, &Player::former) == 0)
            player.former = former;
    });
}

void Players::remove(std::string_view name) {
    const std::string wanted{name}; // It may point into the roster, which is about to be read again.
    const platform::FolderLock lock = store_.lock();
    reload();
    const auto player = std::ranges::find(all_, wanted, &Player::name);
    if (player == all_.end())
        return;
    revoke_key(*player);
    if (wanted == current_) // Or whoever took the name next would be rolled for.
        choose("");
    all_.erase(player);
    save();
}

void Players::set_colour(std::string_view name, scene::Colour colour) {
    edit(name, [&](Player& player) { player.colour = colour; });
}

void Players::set_style(std::string_view name, const std::string& style) {
    const auto had_it_first = [&](const Player& other) {
        return other.style == style && !other.shares_style;
    };
    edit(name, [&](Player& player) {
        if (player.style != style)
            player.shares_style = !style.empty() && std::ranges::any_of(all_, had_it_first);
        player.style = style;
    });
}

void Players::choose(std::string name) {
    current_ = std::move(name);
    store::save_setting(store_, current_key, current_);
}

Status Players::check_newcomer(const std::string& name, const Player* known) const {
    if (known != nullptr && known->name == name)
        return Done{};
    if (look_alike(name, ""))
        return Error{"A player needs a name, with a letter or a digit in it."};
    if (passes_for_game_master(name))
        return Error{fmt::format("The name {} is the game master's. Choose another.", name)};
    // A phone with the name of a preset's owner could amend the game master's rolls of that preset.
    const auto owns = [&](const store::Preset& preset) { return look_alike(preset.player, name); };
    if ((known == nullptr || !look_alike(known->name, name)) &&
        std::ranges::any_of(store::presets(store_), owns))
        return Error{fmt::format(
            "The name {} is in use. If it is yours, ask the game master to add it as a player and free it.",
            name)};
    const auto phones = std::ranges::count_if(all_, [](const Player& player) { return !player.key.empty(); });
    if (known == nullptr && std::cmp_greater_equal(phones, most_phones))
        return Error{
            fmt::format("The table has {} players already. Ask the game master to remove one.", most_phones)};
    return Done{};
}

Result<Player> Players::give_key(Player& player, std::string_view request_id) {
    player.key = base::new_token();
    player.request_id = request_id;
    player.freed = false;
    const Player joined = player;
    save();
    return joined;
}

/// The key is remembered, so that its phone is told, and does not join again by itself.
void Players::revoke_key(Player& player) {
    if (!player.key.empty())
        removed_keys_.push_back(std::exchange(player.key, {}));
    if (removed_keys_.size() > most_phones)
        removed_keys_.erase(removed_keys_.begin());
    player.request_id.clear();
}

Result<scene::Colour> Players::colour_named(std::string_view typed) const {
    const std::string name = text::folded(text::tidied(typed));
    const auto uses = [this](const NamedColour& each) {
        return std::ranges::count(all_, each.colour, &Player::colour);
    };
    if (name.empty())
        return std::ranges::min(player_colours, {}, uses).colour;
    for (const NamedColour& each : player_colours) {
        if (text::folded(each.name) == name)
            return each.colour;
    }
    if (const auto colour = scene::parse_colour(name))
        return *colour;
    return Error{"A colour is one of those in /api/colours, or is written as #1c4fa8."};
}

void Players::reload() {
    const std::vector<Player> before = std::exchange(all_, {});
    for (const base::Json& player : store::json_setting(store_, players_key))
        all_.push_back(stored_player(player));
    removed_keys_.clear();
    for (const base::Json& key : store::json_setting(store_, removed_key)) {
        if (key.is_string())
            removed_keys_.push_back(key);
    }
    if (all_ != before)
        events_.publish(Changed{Topic::players});
}

void Players::save() {
    base::Json players = base::Json::array();
    for (const Player& player : all_)
        players.push_back(player_json(player));
    store::save_settings_durably(
        store_, {{players_key, base::json_text(players)}, {removed_key, base::json_text(removed_keys_)}});
    events_.publish(Changed{Topic::players});
}

} // namespace diecast::game
