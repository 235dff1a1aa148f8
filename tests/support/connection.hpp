#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diecast::testing {

/// A TCP connection to a port on loopback.
class Connection {
public:
    explicit Connection(std::uint16_t port);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    int descriptor() const { return descriptor_; }

    void send(std::string_view bytes) const;
    /// Appends what has come, without waiting.
    void receive(std::string& bytes) const;

private:
    int descriptor_;
};

} // namespace diecast::testing
