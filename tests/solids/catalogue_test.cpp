#include "compat/catch.hpp"
#include "solids/catalogue.hpp"

#include <algorithm>
#include <utility>

using namespace diecast::solids;

TEST_CASE("every even size up to 30 has a solid with that many sides, and odd sizes go on twice") {
    for (std::size_t values = 1; values <= 40; ++values) {
        CAPTURE(values);
        const std::size_t sides = values % 2 == 0 ? values : 2 * values;
        const Solid* solid = solid_for(static_cast<std::int64_t>(values));
        REQUIRE((solid != nullptr) == (sides <= 30));
        if (solid) {
            CHECK(solid->sides.size() == sides);
            CHECK(solid->name == "d" + std::to_string(sides));
        }
    }
}

TEST_CASE("solids are closed, and have no face but their sides") {
    for (const Solid& solid : fair_solids()) {
        CAPTURE(solid.name);
        std::size_t edge_ends = 0;
        for (const Face& face : solid.faces)
            edge_ends += face.corners.size();
        CHECK(solid.vertices.size() + solid.faces.size() == edge_ends / 2 + 2);
        if (solid.name != "d2" && solid.name != "d4")
            CHECK(solid.faces.size() == solid.sides.size());
    }
}

TEST_CASE("solids are fair: a symmetry carries the first side to each of the others") {
    for (const Solid& solid : fair_solids()) {
        CAPTURE(solid.name);
        for (const Side& side : solid.sides) {
            CHECK(std::ranges::any_of(solid.symmetries, [&](glm::quat turn) {
                return glm::distance(turn * solid.sides[0].up, side.up) < 1e-4f;
            }));
        }
    }
}

TEST_CASE("the usual solids have their known numbers of rotations") {
    const auto [sides, rotations] = GENERATE(table<int, std::size_t>(
        {{4, 8}, {6, 24}, {8, 24}, {10, 10}, {12, 60}, {20, 60}, {24, 24}, {30, 60}}));
    CHECK(solid_for(sides)->symmetries.size() == rotations);
}

TEST_CASE("opposite faces add up to one more than the number of sides") {
    for (const Solid& solid : fair_solids()) {
        CAPTURE(solid.name);
        for (std::size_t i = 0; i < solid.sides.size(); ++i)
            CHECK(glm::dot(solid.sides[i].up, solid.sides[solid.sides.size() - 1 - i].up) == Approx(-1));
    }
}

TEST_CASE("a d4 cannot rest on the faces of its ends") {
    const Solid& d4 = *solid_for(4);
    const auto is_stable = [&](const Face& face) {
        glm::vec3 from = d4.vertices[face.corners.back()];
        return std::ranges::all_of(face.corners, [&](std::size_t corner) {
            const glm::vec3 to = d4.vertices[corner];
            const glm::vec3 inward = glm::normalize(glm::cross(face.normal, to - std::exchange(from, to)));
            // The centre of mass must be well beyond an edge, or the die might linger there.
            return glm::dot(-to, inward) > -0.15f;
        });
    };
    CHECK(std::ranges::count_if(d4.faces, is_stable) == 4);
}

TEST_CASE("inertia matches the closed forms") {
    const auto [sides, edge_per_radius, moment_per_edge_squared] = GENERATE(table<int, double, double>(
        {{6, 1.154701, 1.0 / 6}, {8, 1.414214, 1.0 / 10}, {20, 1.051462, 0.2618034}}));
    const Solid& solid = *solid_for(sides);
    const double edge = edge_per_radius * solid.radius;
    for (int axis = 0; axis < 3; ++axis)
        CHECK(solid.inertia[axis] == Approx(moment_per_edge_squared * edge * edge).epsilon(1e-4));
}
