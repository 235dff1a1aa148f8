#pragma once

#include "diecast/dice/result.hpp"

namespace diecast::discord {

struct Address {
    std::string url;    ///< To post to. It asks Discord to say whether a message was saved.
    std::string masked; ///< Safe to show.
    bool loopback = false;
};

/// Takes https, or http on this machine. An error never quotes the address, which is a password.
Result<Address> checked_address(const std::string& text);

} // namespace diecast::discord
