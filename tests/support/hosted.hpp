// A table with no window.
#pragma once

#include "compat/catch.hpp"
#include "host/host.hpp"

namespace diecast::testing {

/// Its dice stay in the air until `land` is called.
inline Result<std::vector<table::Roll>> try_roll(host::Host& host, std::string_view text,
                                                 table::Origin origin = {}) {
    const Result<dice::Formula> formula = host.parse(text, dice::Rules::standard);
    REQUIRE(formula);
    return host.roll({.formula = *formula, .origin = std::move(origin)});
}

inline void land(host::Host& host) {
    host.clear_table();
    host.advance(0);
}

/// The last of the rolls that the formula asks for, at rest.
inline table::Roll roll_on(host::Host& host, std::string_view text, table::Origin origin = {}) {
    const auto rolls = try_roll(host, text, std::move(origin));
    REQUIRE(rolls);
    land(host);
    return rolls->back();
}

} // namespace diecast::testing
