// Prints a line of JSON for each size of throw: the processor time to plan it, retries included.
#include "percentile.hpp"
#include "physics_support/scenario.hpp"

#include <fmt/core.h>

int main() {
    using namespace diecast::physics;
    using diecast::bench::percentile;
    for (const std::size_t dice : {1U, 5U, 20U, 100U, 200U}) {
        std::vector<double> ms;
        std::vector<double> seconds;
        const std::uint64_t throws = dice <= 20 ? 200 : 30;
        for (std::uint64_t seed = 0; seed < throws; ++seed) {
            const Wave wave = plan_wave(testing::first_wave(testing::common_mix(dice), seed));
            ms.push_back(wave.plan_ms);
            seconds.push_back(wave.seconds);
        }
        fmt::print(R"({{"n": {}, "cpuMs": {:.2f}, "cpuP95": {:.2f}, "simS": {:.2f}}})"
                   "\n",
                   dice, percentile(ms, 0.5), percentile(ms, 0.95), percentile(seconds, 0.5));
    }
}
