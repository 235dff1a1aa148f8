#include "physics/plan.hpp"

#include "compat/catch.hpp"
#include "physics/random.hpp"
#include "physics_support/scenario.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>
#include <array>

namespace diecast::physics {
namespace {

constexpr glm::vec3 up{0, 0, 1};

glm::quat lying_on(const solids::Side& side, float yaw) {
    return glm::angleAxis(yaw, up) * glm::normalize(glm::quat(side.up, up));
}

bool maps_onto_itself(const solids::Solid& solid, glm::quat turn) {
    return std::ranges::all_of(solid.vertices, [&](glm::vec3 vertex) {
        const glm::vec3 turned = turn * vertex;
        return std::ranges::any_of(solid.vertices,
                                   [&](glm::vec3 other) { return glm::distance(turned, other) < 1e-3f; });
    });
}

/// The best uprightness, found without the solid's list of symmetries: a turn that keeps the solid in place
/// and a side on top is a spin about the vertical, by a multiple of 15 degrees for these solids, or of 72.
float most_upright(const solids::Solid& solid, glm::quat shown, const solids::Side& side) {
    float best = -1;
    for (int degrees = 0; degrees < 360; ++degrees) {
        if (degrees % 15 != 0 && degrees % 72 != 0)
            continue;
        const glm::quat spin = glm::angleAxis(glm::radians(static_cast<float>(degrees)), side.up);
        if (maps_onto_itself(solid, spin))
            best = std::max(best, (shown * spin * side.numeral_up).y);
    }
    return best;
}

TEST_CASE("Any landed side can be turned to any wanted side, by a symmetry, and as upright as can be") {
    Random random(1);
    for (const solids::Solid* solid : testing::every_solid()) {
        for (std::size_t landed = 0; landed < solid->sides.size(); ++landed) {
            for (std::size_t wanted = 0; wanted < solid->sides.size(); ++wanted) {
                CAPTURE(solid->name, landed, wanted);
                const solids::Side& side = solid->sides[wanted];
                const glm::quat rest = lying_on(solid->sides[landed], random.angle());
                const glm::quat turn = turn_to_show(*solid, rest, std::array{wanted});
                REQUIRE(glm::distance(rest * turn * side.up, up) < 2e-3f);
                REQUIRE(maps_onto_itself(*solid, turn));
                REQUIRE((rest * turn * side.numeral_up).y > most_upright(*solid, rest * turn, side) - 1e-3f);
            }
        }
    }
}

TEST_CASE("A value that is on two sides is shown by the more upright") {
    const solids::Solid& solid = *solids::solid_for(5);
    const std::array<std::size_t, 2> wanted{1, 6};
    Random random(2);
    for (const solids::Side& landed : solid.sides) {
        const glm::quat rest = lying_on(landed, random.angle());
        const auto uprightness = [&](std::span<const std::size_t> sides) {
            const glm::quat shown = rest * turn_to_show(solid, rest, sides);
            const std::size_t top = solids::side_up(solid, shown);
            REQUIRE(std::ranges::count(sides, top) == 1);
            return (shown * solid.sides[top].numeral_up).y;
        };
        CHECK(uprightness(wanted) ==
              std::max(uprightness(std::span(wanted).first(1)), uprightness(std::span(wanted).last(1))));
    }
}

TEST_CASE("A thrown d4 or coin, which has faces that are no sides, shows its value on top") {
    for (const int sides : {2, 4}) {
        const solids::Solid& solid = *solids::solid_for(sides);
        const Wave wave = plan_wave(testing::first_wave(testing::Handful(20, &solid), 3));
        for (const Track& track : wave.tracks) {
            const Pose rest = track.poses.back();
            for (std::size_t wanted = 0; wanted < solid.sides.size(); ++wanted) {
                const glm::quat shown =
                    rest.orientation * turn_to_show(solid, rest.orientation, std::array{wanted});
                const glm::vec3 read = solid.faces[solid.sides[wanted].face].normal;
                CHECK(glm::distance(shown * read, up) < 2e-3f);
            }
        }
    }
}

} // namespace
} // namespace diecast::physics
