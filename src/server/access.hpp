// Who may use the server: which origins, with which tokens, and how often.
#pragma once

#include "server/http.hpp"
#include "server/settings.hpp"

#include <map>

namespace diecast::server {

/// Keeps other sites' pages from using the server through a visitor's browser, by cross-site requests or by
/// DNS rebinding. It holds the names by which the server may be reached, besides those of loopback.
struct OriginPolicy {
    std::uint16_t port = 0;
    std::vector<std::string> lan_names; ///< In lower case. Empty unless the server is open to the LAN.
    std::string public_address;         ///< As `public_address_in` gives it, or empty.

    /// A refusal, if the Host is a name that someone else might point at this machine.
    std::optional<Response> check_host(const Request& request) const;
    /// Whether it comes from a page that is not one of ours.
    bool is_cross_origin(const Request& request) const;

    /// Where a request is from, as far as can be told. All that come through a tunnel have the tunnel's
    /// address as their peer, which is often this machine's.
    struct Sender {
        std::string address;
        bool is_local = false; ///< A program on this machine, such as OBS.
    };
    Sender sender_of(const Request& request) const;
};

/// A tunnel's address as people paste it, in the form of an Origin: "https://dice.example.org".
Result<std::string> public_address_in(std::string_view typed);

/// One token for each role. Each is made when it is first needed, and stored.
class Tokens {
public:
    /// `control` is used in place of the stored control token, until that is renewed.
    explicit Tokens(store::Store& store, const std::optional<std::string>& control = {});

    const std::string& of(Role role) const;
    std::optional<Role> role_of(std::string_view token) const;
    void renew(Role role);
    /// Takes in a token that another running copy has renewed, and tells whether there was one.
    bool reload(Role role);

private:
    std::string& slot(Role role) const { return tokens_.at(static_cast<std::size_t>(role)); }

    store::Store& store_;
    bool control_was_given_;
    mutable std::array<std::string, all_roles.size()> tokens_;
};

/// A token bucket for each client. An expensive request may take it below zero, which delays the next.
/// Times are in seconds.
class RateLimiter {
public:
    RateLimiter(double per_second, double capacity) : per_second_(per_second), capacity_(capacity) {}

    /// Charges `cost` and gives true, if the bucket holds at least 1.
    bool spend(const std::string& client, double now, double cost = 1);
    /// For a cost that is known only afterwards.
    void charge(const std::string& client, double now, double cost);

private:
    double used(const std::string& client, double now) const;

    double per_second_;
    double capacity_;
    std::map<std::string, double> full_at_; ///< When each bucket will be full again. Full ones are left out.
};

struct Access {
    OriginPolicy origins;
    Tokens tokens;
    Bridges bridges;
};

} // namespace diecast::server
