// A quick way to make a large struct with its defaults.
#pragma once

namespace diecast::dice {

/// Becomes a `T` in place. `T{}` would first zero every byte, with an instruction that is slow to start: on
/// x86-64 that came to a tenth of the time of a common roll.
template <typename T>
struct Blank {
    operator T() const {
        T value;
        return value;
    }
};

} // namespace diecast::dice
