#include "compat/catch.hpp"
#include "physics/plan.hpp"

#include <cmath>
#include <limits>

namespace diecast::physics {
namespace {

float area(Tray tray) {
    return 4 * tray.half_width * tray.half_depth;
}

TEST_CASE("A tray has the view's proportions, holds its dice and two more, and never shrinks for more dice") {
    for (const float aspect : {0.4f, 9.f / 16, 1.f, 16.f / 9, 32.f / 9, 4.5f}) {
        for (const float die_size : {0.6f, 1.f, 1.6f}) {
            for (std::size_t dice = 1; dice <= 200; ++dice) {
                CAPTURE(aspect, die_size, dice);
                const Tray tray = tray_for(dice, aspect, die_size);
                REQUIRE(std::abs(tray.half_width / tray.half_depth - aspect) < 1e-5f);
                REQUIRE(capacity(tray) >= dice + 2);
                REQUIRE(area(tray) >= area(tray_for(dice - 1, aspect, die_size)));
            }
        }
    }
}

TEST_CASE("A few dice have a smaller tray, and eight to a dozen share one") {
    const Tray tray = tray_for(8, 16.f / 9);
    CHECK(std::abs(2 * tray.half_width - 19) < 0.1f);
    CHECK(tray_for(12, 16.f / 9) == tray);
    CHECK(tray_for(1, 16.f / 9).half_width < 0.85f * tray.half_width);
    CHECK(area(tray_for(200, 16.f / 9)) / 200 < 18);
}

TEST_CASE("Die size scales the tray") {
    const float usual = tray_for(2, 16.f / 9).half_width;
    CHECK(std::abs(usual / tray_for(2, 16.f / 9, 1.3f).half_width - 1.3f) < 1e-3f);
    CHECK(std::abs(usual / tray_for(2, 16.f / 9, 0.6f).half_width - 0.6f) < 1e-3f);
}

TEST_CASE("A minimised or extreme window still gives a tray") {
    CHECK(tray_for(5, 0) == tray_for(5, 0.4f));
    CHECK(tray_for(5, std::numeric_limits<float>::infinity()) == tray_for(5, 4.5f));
    CHECK(tray_for(5, std::nanf(""), std::nanf("")) == tray_for(5, 16.f / 9));
    CHECK(tray_for(5, 1, 0) == tray_for(5, 1, 0.6f));
    CHECK(capacity({}) == 0);
}

} // namespace
} // namespace diecast::physics
