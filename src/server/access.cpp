#include "server/access.hpp"

#include "base/secrets.hpp"
#include "base/url.hpp"
#include "diecast/text/text.hpp"

#include <algorithm>
#include <utility>

namespace diecast::server {
namespace {

/// The host's name, if `origin` is exactly "http(s)://name[:port]". Otherwise empty. libcurl takes more than
/// that, such as a user's name or "127.1", so its parts must spell the same text again.
std::string name_in_origin(const std::string& origin) {
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz0123456789-._[]:";
    base::Url url;
    if (!url.set(CURLUPART_URL, origin))
        return {};
    const std::string scheme = url.get(CURLUPART_SCHEME);
    const std::string name = url.get(CURLUPART_HOST);
    const std::string port = url.get(CURLUPART_PORT);
    const bool is_exact = origin == scheme + "://" + name + (port.empty() ? "" : ":" + port);
    const bool is_web = scheme == "http" || scheme == "https";
    return is_exact && is_web && name.find_first_not_of(characters) == std::string::npos ? name : "";
}

bool is_this_machine(const OriginPolicy& policy, std::string_view name) {
    return name == "localhost" || name == "127.0.0.1" || name == "[::1]" ||
           std::ranges::find(policy.lan_names, name) != policy.lan_names.end();
}

/// Any port will do, since one may be forwarded to ours.
bool is_known_host(const OriginPolicy& policy, const std::string& host) {
    const std::string name = name_in_origin("http://" + host);
    return !name.empty() && (is_this_machine(policy, name) || name == name_in_origin(policy.public_address));
}

bool is_own_origin(const OriginPolicy& policy, const std::string& origin, const std::string& host) {
    if (!origin.empty() && origin == policy.public_address)
        return true;
    const std::string name = name_in_origin(origin);
    return is_this_machine(policy, name) &&
           (origin == "http://" + host || origin == "http://" + name + ":" + std::to_string(policy.port));
}

} // namespace

std::optional<Response> OriginPolicy::check_host(const Request& request) const {
    const std::string host = text::folded(request.host);
    // The Host goes into a header of the response as it came, so folding may only have changed its case.
    if (host.size() != request.host.size() || !is_known_host(*this, host)) {
        return refusal(Code::forbidden,
                       "This table does not answer to that name. On its Stream page, open it "
                       "to the LAN, or set the tunnel's public address.");
    }
    return std::nullopt;
}

bool OriginPolicy::is_cross_origin(const Request& request) const {
    return request.origin && !is_own_origin(*this, text::folded(*request.origin), text::folded(request.host));
}

OriginPolicy::Sender OriginPolicy::sender_of(const Request& request) const {
    const bool is_tunnelled =
        !public_address.empty() &&
        (!request.forwarded_for.empty() ||
         !is_this_machine(*this, name_in_origin("http://" + text::folded(request.host))));
    if (!is_tunnelled)
        return {request.peer, request.peer.starts_with("127.")};
    // The tunnel adds the last address. Any before it are the client's own claim.
    constexpr std::size_t longest_address = 64;
    const std::string last =
        request.forwarded_for.substr(request.forwarded_for.rfind(',') + 1, longest_address);
    return {request.peer + " for " + text::tidied(last), false};
}

Result<std::string> public_address_in(std::string_view typed) {
    std::string address = text::folded(text::tidied(typed));
    if (address.empty())
        return address;
    if (address.find("://") == std::string::npos)
        address.insert(0, "https://");
    const std::size_t name_begins = address.find("://") + 3;
    address.erase(address.find_last_not_of('/') + 1);
    // A browser leaves the scheme's usual port out of an Origin.
    if (const std::string_view port = address.starts_with("https://") ? ":443" : ":80";
        address.ends_with(port))
        address.erase(address.size() - port.size());

    if (address.find_first_of("/?#", name_begins) != std::string::npos)
        return Error{"A public address ends after its name or port, as in https://dice.example.org."};
    if (name_in_origin(address).empty())
        return Error{"That is not a web address. Paste the one that your tunnel gives, such as "
                     "https://dice.example.org."};
    return address;
}

Tokens::Tokens(store::Store& store, const std::optional<std::string>& control)
    : store_(store), control_was_given_(control.has_value()) {
    slot(Role::control) = control.value_or("");
}

const std::string& Tokens::of(Role role) const {
    std::string& token = slot(role);
    if (!token.empty())
        return token;
    const platform::FolderLock lock = store_.lock();
    token = stored_token(store_, role).value_or("");
    if (token.empty()) {
        token = base::new_token();
        save_token(store_, role, token);
    }
    return token;
}

std::optional<Role> Tokens::role_of(std::string_view token) const {
    std::optional<Role> found;
    for (const Role role : all_roles) {
        if (base::same_secret(token, of(role)))
            found = role;
    }
    return found;
}

void Tokens::renew(Role role) {
    slot(role) = base::new_token();
    save_token(store_, role, slot(role));
    control_was_given_ = control_was_given_ && role != Role::control;
}

bool Tokens::reload(Role role) {
    std::string& token = slot(role);
    if (token.empty() || (role == Role::control && control_was_given_))
        return false;
    const std::string stored = stored_token(store_, role).value_or(token);
    return std::exchange(token, stored) != stored;
}

bool RateLimiter::spend(const std::string& client, double now, double cost) {
    if (used(client, now) + 1 > capacity_)
        return false;
    charge(client, now, cost);
    return true;
}

void RateLimiter::charge(const std::string& client, double now, double cost) {
    const double total = used(client, now) + cost;
    std::erase_if(full_at_, [now](const auto& entry) { return entry.second <= now; });
    full_at_[client] = now + total / per_second_;
}

double RateLimiter::used(const std::string& client, double now) const {
    constexpr double rounding = 1e-6;
    const auto entry = full_at_.find(client);
    return entry == full_at_.end() ? 0 : std::max(0.0, (entry->second - now) * per_second_ - rounding);
}

} // namespace diecast::server
