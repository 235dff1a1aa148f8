// /api/roll, /api/amend and /api/show: what each client may roll, and how often. The reply goes out when the
// dice land.
#pragma once

#include "discord/channels.hpp"
#include "server/access.hpp"
#include "server/chat.hpp"
#include "server/roll_fields.hpp"

namespace diecast::server {

class RollRoute {
public:
    RollRoute(game::Game& game, const notebook::Notebook& notebook, const discord::Channels& channels,
              Bridges& bridges, SlowCalls& slow)
        : game_(game), notebook_(notebook), channels_(channels), bridges_(bridges), slow_(slow) {}

    void answer(const ApiCall& call);
    void amend(const ApiCall& call);
    void show(const ApiCall& call);

private:
    /// The rolls of one call that have yet to land. The call's `on_landed` shares it, and may outlive the
    /// route.
    struct InFlight {
        std::string client;
        Role role = Role::play;
        std::size_t rolls = 0;
    };

    /// Has the service make a call's rolls, and tell of their landing.
    using Make = std::function<Result<std::vector<game::Roll>>(game::RollService::OnLanded)>;

    /// Every route that rolls asks this first. True if the call's `request_id` settles it: it is that of an
    /// earlier call, whose reply this one gets, or it is too long.
    bool answer_repeat(const ApiCall& call);
    std::variant<game::AmendRequest, Response> amend_request_of(const ApiCall& call) const;
    std::variant<RollRequests, Response> requests_of(const ApiCall& call) const;
    std::optional<Response> check_channels(const game::RollOptions& options, bool secret) const;
    std::optional<Response> spend_roll(const ApiCall& call);
    std::optional<Response> check_in_flight(const ApiCall& call, std::size_t rolls) const;
    void submit(const ApiCall& call, const RollRequests& requests);
    void roll_for_viewer(const ApiCall& call);
    /// Unless the call `waits`, its reply goes out before the dice land.
    void make_rolls(const ApiCall& call, std::size_t count, const Make& make, bool waits = true);

    game::Game& game_;
    const notebook::Notebook& notebook_;
    const discord::Channels& channels_;
    Bridges& bridges_;
    SlowCalls& slow_;
    RateLimiter each_player_{2, 20};
    RateLimiter all_players_{40, 200};
    RateLimiter each_bridge_{10, 100};
    ChatCooldowns cooldowns_;
    std::vector<std::shared_ptr<InFlight>> in_flight_;
};

} // namespace diecast::server
