#include "support/rolled.hpp"
#include "table/forecaster.hpp"

using namespace diecast;
using namespace diecast::table;
using testing::parsed;

TEST_CASE("a total is ranked among the rolls that it beats") {
    const auto standing = [](double total, const char* formula) {
        return standing_of({.total = total}, *dice::odds_of(parsed(formula)));
    };
    CHECK(standing(11, "d20") == "Better than 50% of rolls");
    CHECK(standing_of({.total = 18, .check = dice::Check{90, true}}, *dice::odds_of(parsed("d100"))) ==
          "Higher than 17% of rolls");
    CHECK(standing(10, "2d6") == "Better than 83% of rolls");
    CHECK(standing(1, "d20") == "The lowest possible roll");
    CHECK(standing(20, "d20") == "The highest possible roll");
    CHECK(standing(4, "3d6") == "Among the lowest 1% of rolls");
    CHECK(standing(59, "10d6") == "Better than 99% of rolls");
    CHECK(standing(3, "1+2").empty());
}

TEST_CASE("the odds of the latest formula come, however slow those before it are") {
    Forecaster forecaster({});
    forecaster.odds_of(parsed("900d900!kh400"));
    forecaster.odds_of(parsed("1/(d2-1)"));
    const dice::Formula latest = parsed("3d6");
    while (!forecaster.odds_of(latest))
        std::this_thread::yield();
    CHECK(forecaster.odds_of(latest)->mean == Approx(10.5));
}
