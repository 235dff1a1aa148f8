// What the server gives the bridges besides their rolls: their reports, and the files that they are made of.
#pragma once

#include "server/api.hpp"

namespace diecast::server {

inline constexpr std::string_view bridge_files_path = "/bridges/";

/// Takes in a bridge's `problem`, and gives the settings that it needs.
Response bridge_report(const ApiCall& call, Bridges& bridges);
Response bridge_states(const Bridges& bridges);

/// These hold no token and nothing of the game, so anyone may have them.
Response bridge_file(const Request& request);

/// The headers with which a browser lets a page of that origin read a reply, or go on from a preflight
/// request.
Response shared_with(Response response, const std::string& origin);

} // namespace diecast::server
