#pragma once

#include "diecast/dice/formula.hpp"
#include "net/fields.hpp"
#include "net/guest.hpp"
#include "net/role.hpp"

namespace diecast::host {
class Host;
}

namespace diecast::net {

/// A request that has been let in.
struct Call {
    Role role = Role::watch;
    std::optional<Guest> guest; ///< If it came with a key.
    std::string caller;         ///< Whose allowance it spends.
    Fields fields;
    double now = 0;
    Reply reply;

    bool trusted() const { return role == Role::control; }
};

/// For a player who came without a key.
Response not_joined();

/// Reads `formula`, `rules` and `from`.
Result<dice::Formula> formula_of(const Call& call, host::Host& host);
/// Reads `rules`.
Result<dice::Rules> rules_of(const Call& call, dice::Rules otherwise = dice::Rules::standard);

} // namespace diecast::net
