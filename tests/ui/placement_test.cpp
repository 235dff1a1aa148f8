#include "ui/shell/placement.hpp"

#include "compat/catch.hpp"

#include <random>
#include <vector>

using namespace diecast::ui;

namespace {

constexpr Monitor laptop{{{0, 0}, {1600, 900}}, {{0, 30}, {1600, 870}}};
constexpr Monitor television{{{1600, 0}, {3840, 2160}}, {{1600, 0}, {3840, 2160}}};
constexpr std::array both{laptop, television};
constexpr std::array alone{laptop};

constexpr Area on_laptop{{100, 100}, {800, 600}};
constexpr Area on_television{{2000, 100}, {3000, 600}};

} // namespace

TEST_CASE("A window within reach stays where it was, even across two monitors") {
    CHECK(spot_for(on_laptop, 0, both) == Spot{on_laptop, 0});
    CHECK(spot_for(on_television, 2, both) == Spot{on_television, 1});
    const Area across{{1400, 100}, {800, 600}};
    CHECK(spot_for(across, 0, both) == Spot{across, 1});
    CHECK(spot_for(on_laptop, 2, std::array{laptop, laptop}) == Spot{on_laptop, 1});
}

TEST_CASE("A window goes to the middle of the monitor that is chosen") {
    CHECK(spot_for(on_laptop, 2, both) == Spot{{{3120, 780}, {800, 600}}, 1});
}

TEST_CASE("A window whose monitor has gone comes back, no larger than fits") {
    const Spot rescued{{{80, 165}, {1440, 600}}, 0, true};
    CHECK(spot_for(on_television, 0, alone) == rescued);
    CHECK(spot_for(on_television, 2, alone) == rescued);
    CHECK(spot_for(on_laptop, 2, alone) == Spot{on_laptop, 0, true});
}

TEST_CASE("A window comes back if its top edge or most of it is out of view") {
    const Area middle{{400, 165}, {800, 600}};
    CHECK(spot_for({{100, -1}, {800, 600}}, 0, alone).area == middle);
    CHECK(spot_for({{1201, 0}, {800, 600}}, 0, alone).area == middle);
    CHECK(spot_for({{1200, 0}, {800, 600}}, 0, alone).area.corner.x == 1200);
}

TEST_CASE("Wherever a window was, one move puts it on its monitor for good") {
    std::mt19937 random{5}; // NOLINT(bugprone-random-generator-seed): a test repeats.
    const auto between = [&](int least, int most) {
        return std::uniform_int_distribution{least, most}(random);
    };
    for (int i = 0; i < 2000; ++i) {
        const Area area{{between(-6000, 6000), between(-3000, 3000)}, {between(1, 5000), between(1, 3000)}};
        const int number = between(0, 3);
        const Spot spot = spot_for(area, number, both);
        REQUIRE(monitor_under(spot.area, both) == spot.monitor);
        REQUIRE(spot_for(spot.area, number, both).area == spot.area);
    }
}

TEST_CASE("A placement is kept as text, and nonsense is ignored") {
    const Placement placement{{{-1920, 40}, {800, 600}}, true};
    CHECK(to_text(placement) == "-1920 40 800 600 maximised");
    CHECK(placement_in(to_text(placement)) == placement);
    CHECK(placement_in("100 100 800 600") == Placement{on_laptop});
    CHECK_FALSE(
        placement_in(GENERATE("", "1 2 3", "0 0 0 600", "0 0 800 -1", "2147483647 0 800 600", "a b c d")));
}
