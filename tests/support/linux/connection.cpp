#include "support/connection.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace diecast::testing {

Connection::Connection(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw std::runtime_error{"cannot connect"};
}

Connection::~Connection() {
    close(descriptor_);
}

void Connection::send(std::string_view bytes) const {
    ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

void Connection::receive(std::string& bytes) const {
    std::array<char, 65536> piece;
    ssize_t size = 0;
    while ((size = recv(descriptor_, piece.data(), piece.size(), MSG_DONTWAIT)) > 0)
        bytes.append(piece.data(), static_cast<std::size_t>(size));
}

} // namespace diecast::testing
