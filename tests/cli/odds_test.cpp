#include "compat/catch.hpp"
#include "program.hpp"

using diecast::cli::run_program;

namespace {

std::string odds(const std::string& arguments) {
    const auto run = run_program("odds " + arguments);
    CHECK(run.status == 0);
    return run.output;
}

} // namespace

TEST_CASE("odds prints a histogram and its figures") {
    CHECK(odds("2d2 + dex v6 --set dex=3 --at-least 7") ==
          R"(roll 2d2, add dex (3), succeed on a total of at least 6

Total   Chance  At least
    5   25.00%   100.00%  ████████████████████
    6   50.00%    75.00%  ████████████████████████████████████████
    7   25.00%    25.00%  ████████████████████

Range: 5 to 7
Mean: 6
Standard deviation: 0.707
At least 7: 25.00%
Success: 75.00%
)");
}

TEST_CASE("odds prints JSON") {
    CHECK(odds("--json --at-least -1 -- -1d2") ==
          R"({"min":-2,"max":-1,"mean":-1.5,"stddev":0.5,"exact":true,"distribution":[[-2,0.5],[-1,0.5]],)"
          R"("at_least":{"total":-1,"probability":0.5}})"
          "\n");
    CHECK_THAT(odds("'' --rules roller --json"), ContainsSubstring(R"("max":8,)"));
}

TEST_CASE("odds never rounds a chance to impossible or certain, and says when it sampled") {
    CHECK_THAT(odds("100d6 --at-least 600"), ContainsSubstring("At least 600: <0.01%"));
    CHECK_THAT(odds("100d6 --at-least 601"), ContainsSubstring("At least 601: 0.00%"));
    CHECK_THAT(odds("100d6 --at-least 101"), ContainsSubstring("At least 101: >99.99%"));
    CHECK_THAT(odds("1d1000000000000"), ContainsSubstring("Not exact: sampled from"));
}

TEST_CASE("odds refuses bad input") {
    for (const char* arguments :
         {"", "1d6+", "1d6 --at-least many", "1d6 --at-least nan", "1d6 --faces=1", "1/1dF"}) {
        INFO(arguments);
        const auto run = run_program(std::string{"odds "} + arguments);
        CHECK((run.status == 2 && run.output.empty()));
    }
    CHECK_THAT(run_program("odds 1/1dF 2>&1").output, ContainsSubstring("Division by zero"));
}
