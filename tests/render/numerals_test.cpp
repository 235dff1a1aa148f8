// Throws each face of each die, and reads from the picture what landed on top.
#include "render/headless_renderer.hpp"
#include "render/reader.hpp"

#include <algorithm>
#include <numeric>

using namespace diecast;
using namespace diecast::testing;

namespace {

/// A flat, convex part of a die, with the direction in which its numeral should stand.
struct Patch {
    std::vector<glm::vec3> corners;
    glm::vec3 normal;
    glm::vec3 up;
    float rounding = 0.025f; ///< How far in from its edges it is flat.
};

/// The face that points most nearly along `direction`.
Patch face_toward(const scene::DieInFrame& die, glm::vec3 direction) {
    const solids::Solid& solid = die.piece.solid();
    const solids::Face face = std::ranges::max(solid.faces, {}, [&](const solids::Face& candidate) {
        return glm::dot(die.pose.orientation * candidate.normal, direction);
    });
    Patch patch{.normal = die.pose.orientation * face.normal};
    patch.rounding = solid.sides.size() <= 12 ? 0.06f : patch.rounding;
    for (const std::size_t corner : face.corners)
        patch.corners.push_back(die.pose.position + die.pose.orientation * solid.vertices[corner]);
    patch.up = die.pose.orientation * solid.sides[solids::side_up(solid, die.pose.orientation)].numeral_up;
    return patch;
}

/// The third of a d4's front face that is nearest its tip.
Patch front_tip(const scene::DieInFrame& die) {
    Patch patch = face_toward(die, {0, -1, 0});
    std::ranges::rotate(patch.corners, std::ranges::max_element(patch.corners, {},
                                                                [](glm::vec3 corner) { return corner.z; }));
    const auto& c = patch.corners;
    const glm::vec3 middle = (c[0] + c[1] + c[2]) / 3.f;
    return {{c[0], (c[0] + c[1]) / 2.f, middle, (c[0] + c[2]) / 2.f},
            patch.normal,
            glm::normalize(c[0] - middle)};
}

bool well_inside(const Patch& patch, glm::vec3 point) {
    glm::vec3 from = patch.corners.back();
    return std::ranges::all_of(patch.corners, [&](glm::vec3 to) {
        const glm::vec3 inward = glm::normalize(glm::cross(patch.normal, to - from));
        return glm::dot(point - std::exchange(from, to), inward) > patch.rounding;
    });
}

/// The patch as seen square on. Ink is whatever differs strongly from the colour at its edge.
Ink ink_on(const Patch& patch, const scene::Image& image, const scene::Camera& camera) {
    constexpr int size = 220;
    const glm::vec3 middle = std::accumulate(patch.corners.begin(), patch.corners.end(), glm::vec3(0)) /
                             static_cast<float>(patch.corners.size());
    const glm::vec3 right = glm::cross(patch.up, patch.normal);
    // Where a sharp edge is rounded off, the table shows within the solid's outline.
    const auto on_die = [&](glm::vec3 point) {
        const glm::ivec2 pixel = camera.to_pixels(point);
        return image.bytes.at(image.offset(pixel.x, pixel.y) + 3) == 255;
    };
    std::vector<std::pair<glm::ivec2, float>> samples;
    for (int i = 0; i < size * size; ++i) {
        const glm::ivec2 at{i % size, i / size};
        const glm::vec2 offset = (glm::vec2(at) / float{size} - 0.5f) * 1.8f;
        if (const glm::vec3 point = middle + right * offset.x - patch.up * offset.y;
            well_inside(patch, point) && on_die(point))
            samples.emplace_back(at, glm::dot(colour_at(image, camera.to_pixels(point)), {0.2f, 0.7f, 0.1f}));
    }
    const float ground = samples.front().second;
    Ink ink(size, std::vector<bool>(size));
    for (const auto& [at, brightness] : samples)
        ink[at.y][at.x] = std::abs(brightness - ground) > 0.55f;
    return ink;
}

Ink ink_on_top(HeadlessRenderer& renderer, scene::DieInFrame die, physics::Tray tray) {
    static const scene::Theme plain = theme("high-contrast");
    die.marked = 0;
    die.style = plain.dice;
    die.piece.colour.reset();
    const scene::View view = close_up(die, tray, 400);
    const scene::Image image = renderer.picture({view, plain, {tray, {die}}, {}, true});
    const bool is_d4 = die.piece.solid().faces.size() == 4;
    return ink_on(is_d4 ? front_tip(die) : face_toward(die, {0, 0, 1}), image, scene::camera_for(tray, view));
}

/// What is read from each piece. A d4 is turned to read all three numerals at its tip.
std::vector<std::string> read_throw(HeadlessRenderer& renderer, const dice::Outcome& outcome) {
    const scene::Frame frame = landed(outcome);
    std::vector<std::string> texts;
    for (scene::DieInFrame die : frame.dice) {
        texts.push_back(read_ink(ink_on_top(renderer, die, frame.tray), outcome.symbols.has_value()));
        for (int turn = 0; turn < 2 && die.piece.solid().faces.size() == 4; ++turn) {
            die.pose.orientation =
                glm::angleAxis(glm::radians(120.f), glm::vec3(0, 0, 1)) * die.pose.orientation;
            CHECK(read_ink(ink_on_top(renderer, die, frame.tray), false) == texts.back());
        }
    }
    return texts;
}

std::vector<std::int64_t> one_to(int last) {
    std::vector<std::int64_t> faces(static_cast<std::size_t>(last));
    std::iota(faces.begin(), faces.end(), 1);
    return faces;
}

using Texts = std::vector<std::string>;

} // namespace

TEST_CASE("every face of every numbered die shows its numeral, with 6 and 9 underlined") {
    HeadlessRenderer renderer;
    for (const int sides :
         {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 26, 28, 30}) {
        Texts expected;
        for (const std::int64_t face : one_to(sides))
            expected.push_back(std::to_string(face) + (face == 6 || face == 9 ? "_" : ""));
        CHECK(read_throw(renderer, rolled(std::to_string(sides) + "d" + std::to_string(sides),
                                          one_to(sides))) == expected);
    }
}

TEST_CASE("dice of several pieces, Fate dice, ranges, lists and discs show their faces") {
    HeadlessRenderer renderer;
    CHECK(read_throw(renderer, rolled("10d%", {100, 11, 22, 33, 44, 55, 66, 77, 88, 99})) ==
          Texts{"00", "0", "10", "1",  "20", "2", "30", "3", "40", "4",
                "50", "5", "60", "6_", "70", "7", "80", "8", "90", "9_"});
    CHECK(read_throw(renderer, rolled("3dF", {-1, 0, 1})) == Texts{"-", "", "+"});
    CHECK(read_throw(renderer, rolled("d66% + d1000", {6, 2, 705})) == Texts{"60", "2", "700", "00", "5"});
    CHECK(read_throw(renderer, rolled("d[-3,4] + d[1,1,2,13] + 2d37 + d9999", {-2, 13, 37, 9, 6089})) ==
          Texts{"-2", "13", "37", "9_", "6089"});
}

TEST_CASE("every face of every narrative die shows its symbols") {
    HeadlessRenderer renderer;
    const auto read = [&](const char* letter, int sides) {
        return read_throw(renderer, rolled(std::to_string(sides) + letter, one_to(sides)));
    };
    CHECK(read("b", 6) == Texts{"", "", "S", "SA", "AA", "A"});
    CHECK(read("k", 6) == Texts{"", "", "F", "F", "T", "T"});
    CHECK(read("g", 8) == Texts{"", "S", "S", "SS", "A", "A", "SA", "AA"});
    CHECK(read("p", 8) == Texts{"", "F", "FF", "T", "T", "T", "TT", "FT"});
    CHECK(read("y", 12) == Texts{"", "S", "S", "SS", "SS", "A", "SA", "SA", "SA", "AA", "AA", "X"});
    CHECK(read("r", 12) == Texts{"", "F", "F", "FF", "FF", "T", "T", "FT", "FT", "TT", "TT", "Y"});
    CHECK(read("w", 12) == Texts{"D", "D", "D", "D", "D", "D", "DD", "L", "L", "LL", "LL", "LL"});
}

TEST_CASE("the reader is not fooled by a mirrored numeral") {
    HeadlessRenderer renderer;
    const scene::Frame frame = landed(rolled("8d10", {1, 2, 3, 4, 5, 6, 7, 9}));
    for (const scene::DieInFrame& die : frame.dice)
        CHECK(read_ink(mirrored(ink_on_top(renderer, die, frame.tray)), false)[0] != die.piece.label[0]);
}
