#include "platform/system.hpp"

#include <winsock2.h> // Before windows.h, which would bring an older version.
#include <ws2tcpip.h>

#include "platform/windows/win32.hpp"

#include <iphlpapi.h>

#include <array>

namespace diecast::platform {
namespace {

/// The first is the head of a list, whose other parts fill the rest. Empty if it cannot be had.
std::vector<IP_ADAPTER_ADDRESSES> adapters() {
    const ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                        GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> room;
    ULONG size = 16384;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        room.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &size);
    }
    if (result != NO_ERROR)
        room.clear();
    return room;
}

std::string text_of(const SOCKET_ADDRESS& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(address.lpSockaddr)->sin_addr, text.data(),
              text.size());
    return text.data();
}

/// The switches of virtual machines pass for Ethernet too, but have no gateway.
bool is_physical(const IP_ADAPTER_ADDRESSES& adapter) {
    return (adapter.IfType == IF_TYPE_ETHERNET_CSMACD || adapter.IfType == IF_TYPE_IEEE80211) &&
           adapter.FirstGatewayAddress != nullptr;
}

} // namespace

/// A plain socket does both here. SO_REUSEADDR would let two copies share the port, and SO_EXCLUSIVEADDRUSE
/// would keep it from the next run until the last connection had timed out.
void keep_port_to_itself(std::uintptr_t /*socket*/) {}

std::string machine_name() {
    std::array<wchar_t, 256> text{};
    DWORD size = text.size();
    GetComputerNameExW(ComputerNameDnsHostname, text.data(), &size);
    return narrowed(text.data());
}

std::vector<LanAddress> lan_addresses() {
    const std::vector<IP_ADAPTER_ADDRESSES> list = adapters();
    std::vector<LanAddress> addresses;
    for (const auto* adapter = list.empty() ? nullptr : list.data(); adapter; adapter = adapter->Next) {
        // An adapter that is down keeps an address of its own invention.
        if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK || adapter->OperStatus != IfOperStatusUp)
            continue;
        for (const auto* own = adapter->FirstUnicastAddress; own; own = own->Next)
            addresses.push_back(
                {.text = text_of(own->Address), .connected = true, .is_physical = is_physical(*adapter)});
    }
    return addresses;
}

} // namespace diecast::platform
