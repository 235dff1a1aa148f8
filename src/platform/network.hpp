// How other machines on the local network may address this one. Nothing is sent to find out.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace diecast::platform {

struct LanIdentity {
    std::optional<std::string> address; ///< The IPv4 address that a phone is likeliest to reach.
    std::vector<std::string> names;     ///< Every IPv4 address and name, in lower case.
};

LanIdentity lan_identity();

} // namespace diecast::platform
