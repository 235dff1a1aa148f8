// The routes that change nothing.
#pragma once

#include "net/call.hpp"
#include "net/worker.hpp"

namespace diecast::net {

void answer_odds(const Call& call, host::Host& host, Worker& worker);
Response check_for(const Call& call, host::Host& host);
Response history_for(const Call& call, host::Host& host);
Response verified_log(host::Host& host);
Response all_presets(host::Host& host);
Response all_colours();

} // namespace diecast::net
