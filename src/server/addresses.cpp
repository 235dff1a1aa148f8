#include "server/addresses.hpp"

#include "base/url.hpp"
#include "server/access.hpp"
#include "server/bridge_routes.hpp"
#include "store/presets.hpp"

#include <fmt/core.h>

namespace diecast::server {
namespace {

/// It lacks only what the key rolls.
std::string start_of_key(const Addresses& addresses) {
    return fmt::format("{}/api/roll{}&source={}", addresses.origin(), addresses.token_query(Role::bridge),
                       name_of(Bridge::streamdeck));
}

} // namespace

std::string Addresses::of(Role role) const {
    if (role == Role::watch)
        return overlay(ObsSource::overlay);
    if (role == Role::play)
        return phone(usual_reach());
    return role == Role::control ? control("1d20") : bridge(Bridge::other);
}

std::string Addresses::control(const std::string& formula) const {
    // The formula is last, since a # that is typed into it cuts off all that follows.
    return fmt::format("{}/api/roll{}&formula={}", origin(), token_query(Role::control),
                       base::percent_encoded(formula));
}

std::string Addresses::phone(Reach reach) const {
    const std::string lan_origin = origin(lan_address.value_or(std::string{loopback}));
    return (reach == Reach::tunnel ? public_address : lan_origin) + "/play" + token_query(Role::play);
}

Reach Addresses::usual_reach() const {
    const bool lan_wins = lan_address && !public_address_is_fresh;
    return public_address.empty() || lan_wins ? Reach::lan : Reach::tunnel;
}

std::string Addresses::overlay(ObsSource source) const {
    return overlay_page(source, origin(), token_query(Role::watch));
}

std::string Addresses::bridge(Bridge bridge) const {
    const std::string token = token_query(Role::bridge);
    switch (bridge) {
    case Bridge::beyond20:
    case Bridge::twitch:
        return fmt::format("{}{}{}/page.html{}", origin(), bridge_files_path, name_of(bridge), token);
    case Bridge::streamdeck: return key("1d20");
    case Bridge::streamerbot:
        return origin() + "/api/roll" + token +
               "&source=streamerbot&player=%userName%&formula=%rawInputUrlEncoded%";
    case Bridge::foundry:
    case Bridge::roll20:
    case Bridge::other: break;
    }
    return origin() + "/api/show" + token;
}

std::string Addresses::key(const std::string& formula) const {
    return start_of_key(*this) + "&formula=" + base::percent_encoded(formula);
}

std::string Addresses::key(const store::Preset& preset) const {
    std::string address = start_of_key(*this);
    for (const auto& [name, value] :
         {std::pair{"player", &preset.player}, {"group", &preset.group}, {"preset", &preset.name}}) {
        if (!value->empty())
            address += fmt::format("&{}={}", name, base::percent_encoded(*value));
    }
    return address;
}

std::string Addresses::bridge_file(std::string_view name) const {
    return fmt::format("{}{}{}", origin(), bridge_files_path, name);
}

std::string Addresses::origin(std::string_view host) const {
    return fmt::format("http://{}:{}", host, port);
}

std::string Addresses::token_query(Role role) const {
    return "?token=" + base::percent_encoded(tokens.of(role));
}

} // namespace diecast::server
