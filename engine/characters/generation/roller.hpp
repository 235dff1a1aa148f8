// The dice of one character. Every choice is a roll of the dice engine.
#pragma once

#include "diecast/dice/chance.hpp"

#include <string_view>

namespace diecast::characters {

/// After a roll fails, all others give their least, so that work can go on and ask `status` at its end.
class Roller {
public:
    explicit Roller(dice::Chance& chance) : chance_(&chance) {}

    int total(std::string_view formula);
    /// From 0 to `count - 1`.
    std::size_t below(std::size_t count);

    /// One of `options`, of which at least one has a weight.
    const auto& weighted(const auto& options, const auto& weight_of) {
        std::size_t sum = 0;
        for (const auto& option : options)
            sum += weight_of(option);
        auto chosen = options.begin();
        for (std::size_t mark = below(sum); mark >= weight_of(*chosen); ++chosen)
            mark -= weight_of(*chosen);
        return *chosen;
    }

    const Status& status() const { return status_; }

private:
    dice::Chance* chance_;
    Status status_ = Done{};
};

} // namespace diecast::characters
