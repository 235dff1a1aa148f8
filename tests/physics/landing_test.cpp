#include "physics/landing.hpp"

#include "compat/catch.hpp"
#include "physics_support/inspect.hpp"
#include "physics_support/scenario.hpp"
#include "solids/catalogue.hpp"

#include <array>

namespace diecast::physics {
namespace {

constexpr Tray tray{.half_width = 8, .half_depth = 5};

Landed lying(int sides, float x) {
    const solids::Solid* solid = solids::solid_for(sides);
    return {solid, levelled(*solid, {.position = {x, 0, 0}})};
}

Landed tipped(Landed die, float degrees) {
    die.pose.orientation = glm::angleAxis(glm::radians(degrees), glm::vec3(1, 0, 0)) * die.pose.orientation;
    return die;
}

TEST_CASE("A die is cocked beyond one degree, and so is a coin on its rim") {
    for (const int sides : {2, 4, 6, 26}) {
        CHECK(judge(tipped(lying(sides, 0), 0.9f), {}, tray) == Landing::clean);
        CHECK(judge(tipped(lying(sides, 0), 1.1f), {}, tray) == Landing::cocked);
    }
    CHECK(judge(tipped(lying(2, 0), 90), {}, tray) == Landing::cocked);
}

TEST_CASE("A die must be on the floor and within the walls") {
    Landed stacked = lying(6, 0);
    stacked.pose.position.z *= 3;
    CHECK(judge(stacked, {}, tray) == Landing::raised);
    const float against_wall = tray.half_width - stacked.solid->rest_height;
    CHECK(judge(lying(6, against_wall - 0.01f), {}, tray) == Landing::clean);
    CHECK(judge(lying(6, against_wall + 0.01f), {}, tray) == Landing::outside);
}

TEST_CASE("A coin under the overhang of another die is crowded, whichever came first") {
    const Landed d20 = lying(20, 0);
    const Landed coin = lying(2, 1.68f);
    REQUIRE(testing::overlap(d20, coin) < 0);
    CHECK(judge(coin, std::array{d20}, tray) == Landing::crowded);
    CHECK(judge(d20, std::array{coin}, tray) == Landing::crowded);
    CHECK(judge(lying(2, 1.9f), std::array{d20}, tray) == Landing::clean);
}

TEST_CASE("Cubes side by side hide nothing") {
    CHECK(judge(lying(6, 1.26f), std::array{lying(6, 0)}, tray) == Landing::clean);
}

TEST_CASE("The inspection that the other tests rely on finds each kind of fault") {
    WaveRequest request = testing::first_wave({solids::solid_for(2)}, 1);
    Wave wave = plan_wave(request);
    REQUIRE(testing::faults(request, wave).empty());
    std::vector<Pose>& poses = wave.tracks[0].poses;
    const auto finds = [&](const char* fault) {
        return testing::faults(request, wave).find(fault) != std::string::npos;
    };
    const auto place_d20 = [&](float away) {
        request.landed = {lying(20, 0)};
        request.landed[0].pose.position +=
            glm::vec3(poses.back().position.x - away, poses.back().position.y, 0);
    };

    SECTION("overlap") {
        place_d20(0.3f);
        CHECK(finds("touching"));
        CHECK(testing::inspect(request, wave).into_die >= 0.2f);
    }
    SECTION("overhang") {
        place_d20(1.68f);
        CHECK(finds("hidden"));
    }
    SECTION("a last pose that is wrong") {
        poses.back() = tipped({request.dice[0], poses.back()}, 5).pose;
        CHECK((finds("tilt") && finds("snap") && finds("off the floor")));
    }
    SECTION("a jump out of the tray") {
        for (Pose& pose : std::span(poses).subspan(poses.size() / 2))
            pose.position.x += 30;
        CHECK((finds("jump") && finds("past a wall") && finds("into the tray")));
    }
    SECTION("a slide") {
        const Pose rest = poses.back();
        poses.clear();
        for (int left = 90; left >= 0; --left)
            poses.push_back({rest.position - glm::vec3(left * left, 0, 0) / 900.f, rest.orientation});
        CHECK((finds("slide") && finds("half a turn")));
    }
}

} // namespace
} // namespace diecast::physics
