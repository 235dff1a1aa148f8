// /api/join and /api/release: who gets a player's key.
#pragma once

#include "server/access.hpp"
#include "server/api.hpp"

namespace diecast::server {

class JoinRoute {
public:
    JoinRoute(game::Players& players, const game::VerifiedGame& verified, const game::PackLibrary& packs)
        : players_(players), verified_(verified), packs_(packs) {}

    Response join(const ApiCall& call);
    Response release(const ApiCall& call);

private:
    Response reclaim(const ApiCall& call, const game::Player& holder, const Error& taken);
    void keep_phrase(const game::Player& before, const std::string& new_name);

    game::Players& players_;
    const game::VerifiedGame& verified_;
    const game::PackLibrary& packs_;
    /// Wrong codes, for each key. They are not counted by address, since a guesser may have many.
    RateLimiter guesses_{1.0 / 60, 5};
};

} // namespace diecast::server
