#include "server/bridge_routes.hpp"

#include "assets/assets.hpp"
#include "base/json.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::server {
namespace {

/// Foundry installs a module from the addresses in its manifest. The origin policy has checked the Host.
Response foundry_manifest(const Request& request) {
    const std::string folder = fmt::format("http://{}{}foundry/", request.host, bridge_files_path);
    base::Json json = base::parse_json(assets::file("foundry/module.json"));
    json.update({{"manifest", folder + "module.json"}, {"download", folder + "diecast-foundry.zip"}});
    return json_response(json);
}

} // namespace

Response bridge_report(const ApiCall& call, Bridges& bridges) {
    if (!call.bridge)
        return refusal(Code::forbidden, "That needs the bridge token.");
    bridges.note_problem(*call.bridge, call.fields.text("problem").value_or(""));
    base::Json json = base::Json::object();
    if (const ChatSettings& chat = bridges.settings().chat; call.bridge == Bridge::twitch)
        json["chat"] = {{"channel", chat.channel},
                        {"who", ChatSettings::who_names.at(static_cast<std::size_t>(chat.who))}};
    return json_response(json);
}

Response bridge_states(const Bridges& bridges) {
    base::Json json = base::Json::array();
    for (const Bridge bridge : all_bridges) {
        const BridgeStatus& status = bridges.status(bridge);
        json.push_back({{"source", name_of(bridge)},
                        {"on", bridges.settings().of(bridge).on},
                        {"connected", status.connected},
                        {"heard", status.heard},
                        {"problem", status.problem}});
    }
    return json_response(json);
}

Response bridge_file(const Request& request) {
    constexpr auto content_types =
        std::to_array<std::pair<std::string_view, const char*>>({{".html", "text/html; charset=utf-8"},
                                                                 {".js", "text/javascript; charset=utf-8"},
                                                                 {".css", "text/css; charset=utf-8"},
                                                                 {".zip", "application/zip"}});
    // An asset is named by its folder and its file, so "/bridges/twitch/page.js" is "twitch/page.js".
    const std::string_view rest = path_of(request.target).substr(bridge_files_path.size());
    const std::size_t slash = rest.find('/');
    const std::string name = (slash == std::string_view::npos ? "bridges/" : "") + std::string{rest};
    if (name == "foundry/module.json")
        return foundry_manifest(request);
    const Bridge bridge = bridge_for(rest.substr(0, slash));
    const auto file = std::ranges::find(assets::all(), name, &assets::File::name);
    const auto* type =
        std::ranges::find_if(content_types, [&](const auto& each) { return name.ends_with(each.first); });
    if (file == assets::all().end() || type == content_types.end() ||
        (slash != std::string_view::npos && bridge == Bridge::other))
        return refusal(Code::not_found, "There is no such file.");
    // OBS adds its Custom CSS as an inline style.
    const std::string policy =
        fmt::format("default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'{}; "
                    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
                    bridge == Bridge::twitch ? " wss://irc-ws.chat.twitch.tv" : "");
    return {.body = std::string{file->bytes},
            .content_type = type->second,
            .headers = {{"Content-Security-Policy", policy}, {"Referrer-Policy", "same-origin"}}};
}

Response shared_with(Response response, const std::string& origin) {
    response.headers.insert(response.headers.end(),
                            {{"Access-Control-Allow-Origin", origin},
                             {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                             {"Access-Control-Allow-Methods", "GET, POST"},
                             {"Access-Control-Allow-Private-Network", "true"},
                             {"Access-Control-Max-Age", "600"},
                             {"Vary", "Origin"}});
    return response;
}

} // namespace diecast::server
