#include "support/connection.hpp"

#include <winsock2.h>

#include <array>
#include <stdexcept>

namespace diecast::testing {

Connection::Connection(std::uint16_t port) {
    WSADATA unused{};
    WSAStartup(MAKEWORD(2, 2), &unused);
    const SOCKET opened = socket(AF_INET, SOCK_STREAM, 0);
    descriptor_ = static_cast<int>(opened); // Only 32 bits of a handle are significant.
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw std::runtime_error{"cannot connect"};
}

Connection::~Connection() {
    closesocket(static_cast<SOCKET>(descriptor_));
    WSACleanup();
}

void Connection::send(std::string_view bytes) const {
    ::send(static_cast<SOCKET>(descriptor_), bytes.data(), static_cast<int>(bytes.size()), 0);
}

void Connection::receive(std::string& bytes) const {
    const auto opened = static_cast<SOCKET>(descriptor_);
    std::array<char, 65536> piece;
    for (u_long waiting = 0; ioctlsocket(opened, FIONREAD, &waiting) == 0 && waiting > 0;) {
        const int size = recv(opened, piece.data(), static_cast<int>(piece.size()), 0);
        if (size <= 0)
            return;
        bytes.append(piece.data(), static_cast<std::size_t>(size));
    }
}

} // namespace diecast::testing
