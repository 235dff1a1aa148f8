#include "platform/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <memory>

namespace diecast::platform {
namespace {

std::optional<std::string> address_of(const ifaddrs& interface) {
    if (!interface.ifa_addr || interface.ifa_addr->sa_family != AF_INET ||
        (interface.ifa_flags & IFF_UP) == 0 || (interface.ifa_flags & IFF_LOOPBACK) != 0)
        return std::nullopt;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(interface.ifa_addr)->sin_addr, text.data(),
              text.size());
    return text.data();
}

/// A real card comes before a container's bridge or a VPN, and one with a link before one without.
int merit_of(const ifaddrs& interface) {
    std::error_code ignored;
    const bool is_real = std::filesystem::exists(
        std::filesystem::path{"/sys/class/net"} / interface.ifa_name / "device", ignored);
    return ((interface.ifa_flags & IFF_RUNNING) != 0 ? 2 : 0) + (is_real ? 1 : 0);
}

std::string machine_name() {
    std::array<char, 256> text{};
    gethostname(text.data(), text.size() - 1);
    std::string name = text.data();
    std::ranges::transform(name, name.begin(),
                           [](unsigned char byte) { return static_cast<char>(std::tolower(byte)); });
    return name;
}

} // namespace

LanIdentity lan_identity() {
    LanIdentity identity;
    if (const std::string name = machine_name(); !name.empty())
        identity.names = {name, name.substr(0, name.find('.')) + ".local"};
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return identity;
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list{first, freeifaddrs};
    int best = -1;
    for (const ifaddrs* interface = first; interface; interface = interface->ifa_next) {
        const std::optional<std::string> address = address_of(*interface);
        if (!address)
            continue;
        identity.names.push_back(*address);
        if (const int merit = merit_of(*interface); merit > best) {
            best = merit;
            identity.address = address;
        }
    }
    return identity;
}

} // namespace diecast::platform
