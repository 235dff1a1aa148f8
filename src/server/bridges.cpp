#include "server/bridges.hpp"

#include "base/json.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "platform/clock.hpp"
#include "server/access.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace diecast::server {
namespace {

constexpr std::array<std::string_view, all_bridges.size()> bridge_names{
    "foundry", "beyond20", "roll20", "twitch", "streamdeck", "streamerbot", "other"};
constexpr std::array<std::string_view, all_bridges.size()> bridge_titles{
    "Foundry", "D&D Beyond", "Roll20", "Twitch", "Stream Deck", "Streamer.bot", "Other apps"};

constexpr std::string_view bridges_key = "bridges";
/// Chromium derives it from the `key` in assets/bridges/roll20/manifest.json.
constexpr std::string_view roll20_extension = "chrome-extension://eigcmigalodebjkopjbihpikmneiejla";
/// A browser wakes a tab in the background only once a minute.
constexpr double longest_silence = 75;
constexpr std::size_t longest_note = 300; // Bytes.

Result<std::string> origin_in(std::string address) {
    // Stream Deck's plug-ins are local files, and send one of these.
    if (address == "null" || address == "file://")
        return address;
    const std::size_t scheme = address.find("://");
    address = address.substr(0, address.find_first_of("/?#", scheme == std::string::npos ? 0 : scheme + 3));
    // A game that is reached by a port or a number seldom has a certificate.
    const bool is_bare = address == "localhost" || address.find(':') != std::string::npos ||
                         address.find_first_not_of("0123456789.") == std::string::npos;
    auto origin = public_address_in(scheme == std::string::npos && is_bare ? "http://" + address : address);
    if (!origin || origin->empty())
        return Error{
            "That is not a site's address. Copy it from the browser, such as http://localhost:30000."};
    return origin;
}

BridgeSettings stored_bridges(store::Store& store) {
    const base::Json json = store::json_setting(store, bridges_key);
    BridgeSettings settings;
    for (const Bridge bridge : all_bridges) {
        const auto own = base::member<base::Json>(json, std::string{name_of(bridge)});
        settings.of(bridge) = {base::member(own, "on", false),
                               base::member(own, "origins", settings.of(bridge).origins)};
    }
    const auto stored = base::member<base::Json>(json, "chat");
    ChatSettings& chat = settings.chat;
    const auto* who = std::ranges::find(ChatSettings::who_names, base::member<std::string>(stored, "who"));
    if (who != ChatSettings::who_names.end())
        chat.who = static_cast<ChatSettings::Who>(who - ChatSettings::who_names.begin());
    chat.channel = base::member<std::string>(stored, "channel");
    chat.viewer_seconds = base::member(stored, "viewer_seconds", chat.viewer_seconds);
    chat.chat_seconds = base::member(stored, "chat_seconds", chat.chat_seconds);
    chat.most_dice =
        std::clamp(base::member(stored, "most_dice", chat.most_dice), 1, ChatSettings::highest_cap);
    return settings;
}

void save_bridges(store::Store& store, const BridgeSettings& settings) {
    const ChatSettings& chat = settings.chat;
    base::Json json{{"chat",
                     {{"channel", chat.channel},
                      {"who", ChatSettings::who_names.at(static_cast<std::size_t>(chat.who))},
                      {"viewer_seconds", chat.viewer_seconds},
                      {"chat_seconds", chat.chat_seconds},
                      {"most_dice", chat.most_dice}}}};
    for (const Bridge bridge : all_bridges)
        json[std::string{name_of(bridge)}] = {{"on", settings.of(bridge).on},
                                              {"origins", settings.of(bridge).origins}};
    store::save_settings_durably(store, {{bridges_key, base::json_text(json)}});
}

} // namespace

std::string_view name_of(Bridge bridge) {
    return bridge_names.at(static_cast<std::size_t>(bridge));
}

std::string_view title_of(Bridge bridge) {
    return bridge_titles.at(static_cast<std::size_t>(bridge));
}

Bridge bridge_for(std::string_view source) {
    const auto* found = std::ranges::find(bridge_names, text::folded(text::tidied(source)));
    return found == bridge_names.end() ? Bridge::other : static_cast<Bridge>(found - bridge_names.begin());
}

Result<std::vector<std::string>> origins_in(std::string_view typed) {
    std::string list = text::folded(text::tidied(typed));
    std::ranges::replace(list, ',', ' ');
    std::vector<std::string> origins;
    std::istringstream words{list};
    for (std::string word; words >> word;) {
        const Result<std::string> origin = origin_in(word);
        if (!origin)
            return origin.error();
        origins.push_back(*origin);
    }
    return origins;
}

Result<std::string> channel_in(std::string_view typed) {
    constexpr std::string_view site = "twitch.tv/";
    constexpr std::size_t longest_channel = 25;
    std::string channel = text::folded(text::tidied(typed));
    if (const std::size_t found = channel.find(site); found != std::string::npos) {
        channel.erase(0, found + site.size());
        if (constexpr std::string_view popout = "popout/"; channel.starts_with(popout))
            channel.erase(0, popout.size());
        channel = channel.substr(0, channel.find_first_of("/?#"));
    } else if (channel.starts_with('#') || channel.starts_with('@')) {
        channel.erase(0, 1);
    }
    if (channel.size() > longest_channel ||
        channel.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        return Error{"That is not a channel's name. Give what follows twitch.tv/ in its address."};
    return channel;
}

Result<BridgeChange> bridge_option(std::string_view typed) {
    const std::size_t equals = typed.find('=');
    const std::string name = text::folded(text::tidied(typed.substr(0, equals)));
    const Bridge bridge = bridge_for(name);
    if (name != name_of(bridge))
        return Error{
            fmt::format("There is no bridge '{}'. Choose from {}.", name, fmt::join(bridge_names, ", "))};
    const bool has_value = equals != std::string_view::npos;
    if (has_value && bridge != Bridge::twitch && !takes_origins(bridge))
        return Error{fmt::format("The bridge {} takes nothing after its name.", name)};
    const std::string_view value = has_value ? typed.substr(equals + 1) : "";
    const auto channel = channel_in(bridge == Bridge::twitch ? value : "");
    const auto origins = origins_in(takes_origins(bridge) ? value : "");
    if (!channel || !origins)
        return channel ? origins.error() : channel.error();
    return BridgeChange{[bridge, named = *channel, sites = *origins](BridgeSettings& settings) {
        settings.of(bridge).on = true;
        if (!sites.empty())
            settings.of(bridge).origins = sites;
        if (!named.empty())
            settings.chat.channel = named;
    }};
}

Bridges::Bridges(store::Store& store, std::vector<BridgeChange> overrides)
    : store_(store), overrides_(std::move(overrides)) {
    reload();
}

void Bridges::change(const BridgeChange& change) {
    const platform::FolderLock lock = store_.lock();
    BridgeSettings stored = stored_bridges(store_);
    change(stored);
    save_bridges(store_, stored);
    reload();
}

void Bridges::reload() {
    settings_ = stored_bridges(store_);
    for (const BridgeChange& change : overrides_)
        change(settings_);
    for (const Bridge bridge : all_bridges) {
        if (!settings_.of(bridge).on)
            statuses_.at(static_cast<std::size_t>(bridge)) = {};
    }
}

bool Bridges::allows(Bridge bridge, std::string_view origin) const {
    const auto& [on, origins] = settings_.of(bridge);
    return on &&
           (bridge == Bridge::roll20 ? origin == roll20_extension : std::ranges::count(origins, origin) > 0);
}

bool Bridges::any_allows(std::string_view origin) const {
    return std::ranges::any_of(all_bridges, [&](Bridge bridge) { return allows(bridge, origin); });
}

void Bridges::note_call(Bridge bridge, double now) {
    statuses_.at(static_cast<std::size_t>(bridge)).connected = true;
    connected_until_.at(static_cast<std::size_t>(bridge)) = now + longest_silence;
}

void Bridges::note_problem(Bridge bridge, std::string_view problem) {
    statuses_.at(static_cast<std::size_t>(bridge)).problem =
        text::excerpt(text::tidied(problem), longest_note);
}

void Bridges::note_heard(Bridge bridge, std::string_view words) {
    BridgeStatus& status = statuses_.at(static_cast<std::size_t>(bridge));
    status.heard = text::excerpt(text::tidied(words), longest_note);
    status.heard_at = platform::milliseconds_since_1970() / 1000;
}

void Bridges::advance(double now) {
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        if (now >= connected_until_.at(i)) {
            statuses_.at(i).connected = false;
            statuses_.at(i).problem.clear();
        }
    }
}

std::optional<double> Bridges::next_change() const {
    std::optional<double> due;
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        if (statuses_.at(i).connected)
            due = std::min(due.value_or(connected_until_.at(i)), connected_until_.at(i));
    }
    return due;
}

} // namespace diecast::server
