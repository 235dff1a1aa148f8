// Prints a line of JSON for each formula given: how many times it is parsed and rolled in a processor second.
#include "diecast/dice/roll.hpp"
#include "processor_time.hpp"

#include <fmt/core.h>

#include <span>

namespace {

/// The totals are printed, so that no roll can be optimised away.
template <typename Roll>
double rate_of(Roll roll, double& totals) {
    constexpr int batch = 2000;
    const double start = diecast::bench::processor_seconds();
    double rolls = 0;
    for (; diecast::bench::processor_seconds() - start < 1; rolls += batch)
        for (int i = 0; i < batch; ++i)
            totals += roll()->total;
    return rolls / (diecast::bench::processor_seconds() - start);
}

} // namespace

int main(int count, char** arguments) try {
    using namespace diecast::dice;
    auto random = Random::from_system();
    for (const std::string_view text : std::span{arguments, static_cast<std::size_t>(count)}.subspan(1)) {
        const Formula formula = *parse(text);
        double totals = 0;
        const double both = rate_of([&] { return roll(*parse(text), random); }, totals);
        const double alone = rate_of([&] { return roll(formula, random); }, totals);
        fmt::print(R"({{"formula": "{}", "parseAndRoll": {:.0f}, "rollOnly": {:.0f}, "totals": {}}})"
                   "\n",
                   text, both, alone, totals);
    }
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
