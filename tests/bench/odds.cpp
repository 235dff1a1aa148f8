// Prints a row of a table for each formula: the processor time to parse it and work out its odds.
#include "diecast/dice/odds.hpp"

#include "percentile.hpp"
#include "processor_time.hpp"

#include <fmt/core.h>

#include <array>

namespace {

using namespace diecast;
using dice::Rules;

struct Case {
    const char* text = nullptr;
    int aim_ms = 2;
    Rules rules = Rules::standard;
};

constexpr int slowest_ms = 1500;

constexpr std::array<Case, 45> cases{{
    {"1d20+5"},
    {"2d20kh1+7 v15"},
    {"4d6dl1"},
    {"8d6"},
    {"20d6+10d8"},
    {"floor(8d6/2)"},
    {"2d6ro<3+5"},
    {"10d10>=8f1!i"},
    {"10d10!!ikh5"},
    {"{1d8!i,1d6!i}kh1"},
    {"(1d6)d6"},
    {"20d20kh10"},
    {"2y2g2p1r1b"},
    {"4d6!kh3", 2, Rules::roll20},
    {"4d6kh3r1", 2, Rules::foundry},
    {"3d20+5v15", 2, Rules::fortuna},
    {"pf2e(7, 15)", 10},
    {"coc(60, 2)", 10},
    {"duality(2, 15, 1)", 10},
    {"vampire(20, 5, 6)", 10},
    {"vampire(20, 10, 6)", 10},
    {"blades(20)", 10},
    {"pbta(1)", 10},
    {"savage(4)", 10},
    {"savage(12, 1, 6)", 10},
    {"shadowrun(20)", 10},
    {"ironsworn(2)", 10},
    {"cyberpunk(10, 15)", 10},
    {"drawsteel(2, 1)", 10},
    {"fate(2, 1)", 10},
    {"attack(5, 2d6 + 3, 15, 1)", 10},
    {"yearzero(20, 20, 20)", 10},
    {"onering(20, 60)", 10},
    {"volley(20, 3, 4)", 10},
    {"vampire(200, 100)", slowest_ms},
    {"100d10kh50", 50},
    {"100d100", 100},
    {"100d6!i", slowest_ms},
    {"100000d6", slowest_ms},
    {"1000d1000", slowest_ms},
    {"1d1000000", slowest_ms},
    {"1d1000000000000", slowest_ms},
    {"1000d100kh500", slowest_ms},
    {"30d100r1u", slowest_ms},
    {"1d1000/1d1000", slowest_ms},
}};

void measure(const Case& test) {
    std::vector<double> ms;
    bool exact = false;
    for (const double first = bench::processor_seconds(); bench::processor_seconds() - first < 0.1;) {
        const double start = bench::processor_seconds();
        exact = odds_of(*dice::parse(test.text, {test.rules}))->exact;
        ms.push_back(1000 * (bench::processor_seconds() - start));
    }
    fmt::print("| `{}` | {} | {:.3f} | {} | {} |\n", test.text, name_of(test.rules),
               bench::percentile(ms, 0.5), test.aim_ms, exact ? "exact" : "sampled");
}

} // namespace

int main() try {
    fmt::print("| Formula | Rules | Median, ms | Aim, ms | Answer |\n|---|---|---|---|---|\n");
    for (const Case& test : cases)
        measure(test);
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
