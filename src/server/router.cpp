#include "server/router.hpp"

#include "base/json.hpp"
#include "diecast/text/text.hpp"
#include "server/bridge_routes.hpp"
#include "server/page_responses.hpp"

#include <fmt/core.h>

namespace diecast::server {
namespace {

constexpr std::string_view events_path = "/events";

std::optional<Role> role_of(const Request& request, const Fields& fields, const Tokens& tokens) {
    constexpr std::string_view scheme = "bearer ";
    if (text::folded(request.authorization.substr(0, scheme.size())) == scheme)
        return tokens.role_of(text::tidied(request.authorization.substr(scheme.size())));
    for (const std::string& token : fields.spellings("token")) {
        if (const auto role = tokens.role_of(text::tidied(token)))
            return role;
    }
    return std::nullopt;
}

Response unauthorised() {
    return refusal(Code::unauthorised,
                   "The token is missing, wrong, or has been renewed. Copy the address again "
                   "from the table's Stream page.");
}

Response key_was_revoked(bool freed) {
    base::Json json{{"error", freed ? "The game master has freed your name. Join again to take it."
                                    : "The game master has removed you from this table."},
                    {"removed", true}};
    if (freed)
        json["freed"] = true;
    return json_response(json, Code::forbidden);
}

Response needs_role(Role role) {
    constexpr std::array tokens{"watch, play or control", "play or control", "control"};
    return refusal(Code::forbidden,
                   fmt::format("That needs the {} token.", tokens.at(static_cast<std::size_t>(role))));
}

Response other_sites_refused() {
    return refusal(Code::forbidden,
                   "Pages from other sites may not use this table, but for a bridge that allows "
                   "the site, and then only with the bridge token.");
}

/// A bridge's sender may have nowhere to show a refusal, so the Stream page does.
Reply noting_refusals(Reply reply, Bridge bridge, Bridges& bridges) {
    return [inner = std::move(reply), bridge, &bridges](Response response) {
        if (response.code != Code::ok)
            bridges.note_heard(
                bridge, "Refused. " + base::member<std::string>(base::parse_json(response.body), "error"));
        inner(std::move(response));
    };
}

std::variant<ViewerGrant, Response> grant_for(const Request& request, const ApiCall& call) {
    const Result<bool> motion = call.fields.flag("motion", true);
    if (!request.upgrade || !motion)
        return motion ? refusal(Code::bad_request, "/events is a WebSocket.") : refusal(motion.error());
    return ViewerGrant{call.role, call.player ? call.player->key : "", *motion};
}

} // namespace

struct Router::Route {
    std::string_view path;                             ///< If it ends in a slash, all that is under it.
    std::optional<Role> least_role;                    ///< Nothing: it needs no token.
    double cost = 1;                                   ///< Against the client's rate limit.
    void (*answer)(Router&, const ApiCall&) = nullptr; ///< Null for a file, or the WebSocket.
    bool for_bridges = false; ///< The bridge token will do, and so other sites may call.
};

const Router::Route* Router::route_for(std::string_view path) {
    using enum Role;
    static constexpr auto routes = std::to_array<Route>({
        {"/api/roll", play, 1, [](Router& self, const ApiCall& call) { self.roll_route_.answer(call); }, true},
        {"/api/show", control, 1, [](Router& self, const ApiCall& call) { self.roll_route_.show(call); }, true},
        {"/api/bridge", control, 1,
         [](Router& self, const ApiCall& call) { call.reply(bridge_report(call, self.access_.bridges)); }, true},
        {"/api/bridges", control, 1,
         [](Router& self, const ApiCall& call) { call.reply(bridge_states(self.access_.bridges)); }},
        {"/api/amend", play, 1, [](Router& self, const ApiCall& call) { self.roll_route_.amend(call); }},
        {"/api/odds", watch, 10,
         [](Router& self, const ApiCall& call) { answer_odds(call, self.notebook_, self.slow_); }},
        {"/api/check", watch, 2,
         [](Router& self, const ApiCall& call) { call.reply(check_formula(call, self.notebook_)); }},
        {"/api/history", watch, 20,
         [](Router& self, const ApiCall& call) {
             call.reply(history_page(call, self.game_.history, self.game_.store));
         }},
        {"/api/presets", control, 1,
         [](Router& self, const ApiCall& call) { call.reply(all_presets(self.game_.presets)); }},
        {"/api/colours", watch, 1, [](Router&, const ApiCall& call) { call.reply(all_colours()); }},
        {"/api/packs", play, 2,
         [](Router& self, const ApiCall& call) { call.reply(pack_contents(self.game_.packs)); }},
        {"/api/preview", play, 10,
         [](Router& self, const ApiCall& call) {
             call.reply(style_preview(call, self.game_, self.previews_));
         }},
        {"/api/join", play, 20,
         [](Router& self, const ApiCall& call) { call.reply(self.join_route_.join(call)); }},
        {"/api/release", control, 1,
         [](Router& self, const ApiCall& call) { call.reply(self.join_route_.release(call)); }},
        {"/api/phrase", play, 20,
         [](Router& self, const ApiCall& call) {
             call.reply(add_phrase(call, self.game_.verified, self.game_.players));
         }},
        {"/api/verified", watch, 2,
         [](Router& self, const ApiCall& call) { call.reply(verified_state(self.game_.verified)); }},
        {"/api/verified/log", watch, 200,
         [](Router& self, const ApiCall& call) { call.reply(verified_log(self.game_.verified)); }},
        {"/api/verified/begin", control, 1,
         [](Router& self, const ApiCall& call) {
             call.reply(verified_state(self.game_.verified, self.game_.verified.begin()));
         }},
        {"/api/verified/end", control, 1,
         [](Router& self, const ApiCall& call) {
             call.reply(verified_state(self.game_.verified, self.game_.verified.end()));
         }},
        {"/api/clear", control, 1,
         [](Router& self, const ApiCall& call) {
             self.game_.table.clear();
             self.game_.wake(); // The rolls that were waiting land in the next `advance`.
             call.reply(json_response({{"cleared", true}}));
         }},
        {events_path, watch},
        {"/overlay", watch},
        {ready_path, watch},
        {"/play", play},
        {"/web/made/", watch},
        {"/web/", std::nullopt, 0},
        {bridge_files_path, std::nullopt, 0},
    });
    const auto* const found = std::ranges::find_if(routes, [&](const Route& route) {
        return route.path.ends_with('/') ? path.starts_with(route.path) : path == route.path;
    });
    return found == routes.end() ? nullptr : found;
}

Router::Router(game::Game& game, const notebook::Notebook& notebook, Access& access, pages::Feed& feed,
               const discord::Channels& channels)
    : game_(game),
      notebook_(notebook),
      access_(access),
      feed_(feed),
      slow_(game.wake),
      roll_route_(game, notebook, channels, access.bridges, slow_),
      join_route_(game.players, game.verified, game.packs) {}

std::optional<ViewerGrant> Router::handle(const Request& request, double now, const Reply& reply) {
    const Route* route = route_for(path_of(request.target));
    if (const std::optional<Response> refused = access_.origins.check_host(request)) {
        reply(refusal_for(request, *refused));
        return std::nullopt;
    }
    if (!access_.origins.is_cross_origin(request))
        return answer(request, route, now, reply);
    const std::string origin = request.origin.value_or("");
    if (route == nullptr || !route->for_bridges || !access_.bridges.any_allows(origin)) {
        reply(refusal_for(request, other_sites_refused()));
        return std::nullopt;
    }
    const Reply shared = [reply, origin](Response response) {
        reply(shared_with(std::move(response), origin));
    };
    if (request.method != "OPTIONS")
        return answer(request, route, now, shared);
    shared({});
    return std::nullopt;
}

std::optional<ViewerGrant> Router::answer(const Request& request, const Route* route, double now,
                                          const Reply& reply) {
    auto authorised =
        route ? authorise(request, *route, now)
              : refusal(Code::not_found, "There is nothing here. Try /api/roll, /overlay or /play.");
    ApiCall* call = std::get_if<ApiCall>(&authorised);
    if (call == nullptr) {
        reply(refusal_for(request, std::get<Response>(authorised)));
    } else if (route->answer) {
        call->reply = call->bridge ? noting_refusals(reply, *call->bridge, access_.bridges) : reply;
        route->answer(*this, *call);
    } else if (route->path == bridge_files_path) {
        reply(bridge_file(request));
    } else if (route->path != events_path) {
        reply(file_response(request, feed_, previews_));
    } else {
        const auto grant = grant_for(request, *call);
        if (std::holds_alternative<ViewerGrant>(grant))
            return std::get<ViewerGrant>(grant);
        reply(std::get<Response>(grant));
    }
    return std::nullopt;
}

std::variant<ApiCall, Response> Router::authorise(const Request& request, const Route& route, double now) {
    ApiCall call{.fields = Fields{request.target}, .now = now};
    // A link's preview may ask with HEAD, and must not roll.
    if (request.method != "GET" && request.method != (route.answer ? "POST" : "HEAD"))
        return refusal(Code::bad_request, route.answer ? "Use GET or POST." : "Use GET.");
    if (!route.least_role)
        return call;
    const std::optional<Role> role = role_of(request, call.fields, access_.tokens);
    if (!role)
        return unauthorised();
    if (*role == Role::bridge ? !route.for_bridges : *role < *route.least_role)
        return needs_role(*route.least_role);
    if (*role != Role::bridge && access_.origins.is_cross_origin(request))
        return other_sites_refused();
    call.role = *role;
    const Status body = call.fields.add_body(request);
    if (const auto refused = body && *role == Role::bridge ? identify_bridge(call, request) : std::nullopt)
        return *refused;
    const std::optional<std::string> key = call.bridge ? std::nullopt : call.fields.text("key");
    if (const game::Player* player = key ? game_.players.with_key(*key) : nullptr)
        call.player = *player;
    if (!spend(call, request, route.cost))
        return refusal(Code::too_many, "That is too many requests. Try again in a moment.");
    if (!body)
        return refusal(body.error());
    if (call.fields.text("from") && !call.from_game_master())
        return needs_role(Role::control);
    if (key && game_.players.was_removed(*key))
        return key_was_revoked(game_.players.was_freed(*key));
    return call;
}

/// A refusal, unless the bridge that the call names is on, and takes calls from where this one came.
std::optional<Response> Router::identify_bridge(ApiCall& call, const Request& request) {
    const Bridge bridge = bridge_for(call.fields.text("source").value_or(""));
    if (!access_.bridges.settings().of(bridge).on)
        return refusal(
            Code::forbidden,
            fmt::format("The bridge for {} is off. Turn it on in Diecast's Stream page.", title_of(bridge)));
    if (access_.origins.is_cross_origin(request) &&
        !access_.bridges.allows(bridge, request.origin.value_or("")))
        return other_sites_refused();
    call.bridge = bridge;
    access_.bridges.note_call(bridge, call.now);
    return std::nullopt;
}

/// Names the call's client, and charges it. False if it is over its limit.
bool Router::spend(ApiCall& call, const Request& request, double cost) {
    const OriginPolicy::Sender sender = access_.origins.sender_of(request);
    call.client =
        call.player ? call.player->key : fmt::format("{} {}", static_cast<int>(call.role), sender.address);
    // Every bridge calls from this machine, and a busy chat must not use up the game's share.
    if (call.bridge)
        call.client = name_of(*call.bridge);
    if (call.from_game_master())
        return control_rate_.spend(call.client, call.now, cost);
    return audience_rate_.spend(call.client, call.now, cost) &&
           (sender.is_local || remote_rate_.spend("", call.now, cost));
}

} // namespace diecast::server
