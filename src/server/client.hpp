// How `diecast send` finds a table that another program on this machine is serving, and calls it.
#pragma once

#include "server/http.hpp"
#include "store/store.hpp"

namespace diecast::server {

struct RunningTable {
    std::uint16_t port = 0;
    std::string token; ///< The control token.

    bool operator==(const RunningTable&) const = default;
};

/// The latest is last. One that was killed is still listed.
std::vector<RunningTable> running_tables(store::Store& store);
/// Lists a table in the store while it serves. Other tables stay listed.
void register_table(store::Store& store, const RunningTable& table);
void unregister_table(store::Store& store, const RunningTable& table);
/// The last one to be registered, or else the port and token that the settings have.
RunningTable find_running_table(store::Store& store);

/// Posts a JSON object to loopback, never through a proxy. An error means that no reply came. The usual wait
/// is far longer than the longest queue of rolls.
Result<Response> post(const RunningTable& table, const std::string& path, const std::string& json,
                      long most_seconds = 60);

} // namespace diecast::server
