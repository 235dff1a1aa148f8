// Who is asking, whether they may, and which route answers. It knows no sockets.
#pragma once

#include "server/join_route.hpp"
#include "server/pages/feed.hpp"
#include "server/pages/style_previews.hpp"
#include "server/roll_route.hpp"

namespace diecast::server {

/// Permission to open the /events WebSocket.
struct ViewerGrant {
    Role role = Role::watch;
    std::string key;    ///< The player's, or empty.
    bool motion = true; ///< The viewer shows dice in flight, so rolls should wait for them.
};

class Router {
public:
    Router(game::Game& game, const notebook::Notebook& notebook, Access& access, pages::Feed& feed,
           const discord::Channels& channels);

    /// Gives a grant, or else calls `reply`, now or later. `now` is in seconds on any steady clock.
    std::optional<ViewerGrant> handle(const Request& request, double now, const Reply& reply);

    /// Finishes the requests whose slow work is done.
    void advance() { slow_.complete(); }

private:
    struct Route;
    static const Route* route_for(std::string_view path);

    std::optional<ViewerGrant> answer(const Request& request, const Route* route, double now,
                                      const Reply& reply);
    std::variant<ApiCall, Response> authorise(const Request& request, const Route& route, double now);
    std::optional<Response> identify_bridge(ApiCall& call, const Request& request);
    bool spend(ApiCall& call, const Request& request, double cost);

    game::Game& game_;
    const notebook::Notebook& notebook_;
    Access& access_;
    pages::Feed& feed_;
    pages::StylePreviews previews_;
    SlowCalls slow_;
    RollRoute roll_route_;
    JoinRoute join_route_;
    RateLimiter control_rate_{2000, 5000};
    RateLimiter audience_rate_{200, 2000};
    /// For all who are not on this machine, since one of them can claim many addresses, or join many times.
    RateLimiter remote_rate_{4000, 40'000};
};

} // namespace diecast::server
