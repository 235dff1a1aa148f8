// Throws each face of each die, and reads from the picture what landed on top.
#include "render/headless_renderer.hpp"
#include "render/reader.hpp"
#include "scene/rows.hpp"
#include "support/each_face.hpp"
#include "typeset/artwork.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <numeric>
#include <set>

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

/// The high-contrast theme's dice, with another typeface or a logo.
struct Lettering {
    scene::Typeface typeface = scene::Typeface::sans;
    scene::SharedArtwork logo;
};

scene::Scene close_scene(scene::DieInFrame die, physics::Tray tray, const Lettering& lettering = {}) {
    static const scene::Theme plain = theme("high-contrast");
    die.marked = 0;
    die.style = plain.dice;
    die.style.typeface = lettering.typeface;
    die.style.logo = lettering.logo;
    die.piece.colour.reset();
    return {close_up(die, tray, 400), plain, {tray, {die}}, {}, true};
}

/// What is on top of each piece.
std::vector<Ink> inks_on_top(HeadlessRenderer& renderer, const scene::Frame& frame,
                             const Lettering& lettering = {}) {
    std::vector<Ink> inks;
    for (const scene::DieInFrame& die : frame.dice) {
        const scene::Scene close = close_scene(die, frame.tray, lettering);
        inks.push_back(ink_on(face_toward(die, {0, 0, 1}), renderer.picture(close),
                              scene::camera_for(frame.tray, close.view)));
    }
    return inks;
}

std::vector<std::string> read_throw(HeadlessRenderer& renderer, const dice::Outcome& outcome,
                                    const Lettering& lettering = {}) {
    std::vector<std::string> texts;
    for (const Ink& ink : inks_on_top(renderer, landed(outcome), lettering))
        texts.push_back(outcome.symbols ? read_symbols(ink) : read_numeral(ink, lettering.typeface));
    return texts;
}

/// The end of a throw of every face of a pack's die.
scene::Frame landed_pack(const std::vector<dice::PackFace>& faces,
                         const std::vector<scene::SharedArtwork>& pictures = {}) {
    scene::Styling styling;
    for (const scene::SharedArtwork& picture : pictures)
        styling.pictures[picture->digest] = picture;
    const scene::Throw thrown =
        scene::plan_throw(each_face(faces), physics::tray_for(faces.size(), 1.8f), 1, styling);
    return scene::frame_at(thrown, scene::still_after(thrown));
}

std::vector<std::string> read_all(const std::vector<Ink>& inks, const std::vector<std::string>& known) {
    std::vector<std::string> texts;
    std::ranges::transform(inks, std::back_inserter(texts),
                           [&](const Ink& ink) { return read_words(ink, known); });
    return texts;
}

scene::SharedArtwork artwork(std::string bytes) {
    const Result<scene::SharedArtwork> made = typeset::artwork_from(std::move(bytes));
    REQUIRE(made);
    return *made;
}

scene::SharedArtwork svg(const std::string& shapes) {
    return artwork(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + shapes + "</svg>");
}

/// A letter F, which is like itself neither mirrored nor inverted.
std::string letter_f(const std::string& fill) {
    return R"(<path d="M20 5h60v16H39v21h37v16H39v37H20z" fill=")" + fill + R"("/>)";
}

/// A letter on a ground. The colours are premultiplied ARGB.
scene::SharedArtwork png(const std::string& letter, std::uint32_t colour, std::uint32_t ground) {
    constexpr int side = 80;
    const Ink ink = ink_of(letter);
    std::vector<std::uint32_t> pixels(std::size_t{side} * side, ground);
    for (std::size_t y = 0; y < ink.size(); ++y) {
        for (std::size_t x = 0; x < ink[y].size(); ++x)
            pixels.at((y + 8) * side + x + 8) = ink[y][x] ? colour : ground;
    }
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_ARGB32, side, side, 4 * side);
    std::string bytes;
    const auto append = [](void* file, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(file)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(surface, append, &bytes);
    cairo_surface_destroy(surface);
    return artwork(bytes);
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

TEST_CASE("every typeface shows every digit, and fits the narrowest faces") {
    HeadlessRenderer renderer;
    using enum scene::Typeface;
    for (const scene::Typeface typeface : {serif, blackletter, technical, brush, pips}) {
        CAPTURE(scene::typeface_names.at(static_cast<std::size_t>(typeface)));
        CHECK(read_throw(renderer, rolled("10d10 + 2d20 + d30", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 28}),
                         {typeface}) ==
              Texts{"1", "2", "3", "4", "5", "6_", "7", "8", "9_", "10", "17", "20", "28"});
    }
}

TEST_CASE("a typeface is not drawn as another") {
    HeadlessRenderer renderer;
    const scene::Frame frame = landed(rolled("d6", {4}));
    std::set<Ink> fours;
    for (std::size_t i = 0; i < scene::typeface_names.size(); ++i)
        fours.insert(inks_on_top(renderer, frame, {static_cast<scene::Typeface>(i)}).at(0));
    CHECK(fours.size() == scene::typeface_names.size());
}

TEST_CASE("square faces have pips, unless one of them needs a numeral") {
    HeadlessRenderer renderer;
    const Lettering pips{scene::Typeface::pips};
    std::vector<int> counts;
    for (const Ink& ink :
         inks_on_top(renderer, landed(rolled("6d6 + d4 + d3", {1, 2, 3, 4, 5, 6, 4, 3})), pips))
        counts.push_back(count_pips(ink));
    CHECK(counts == std::vector{1, 2, 3, 4, 5, 6, 4, 3});
    CHECK(read_throw(renderer, rolled("d[2,7] + dF", {3, 1}), pips) == Texts{"3", "+"});
}

TEST_CASE("a logo takes the place of the highest numeral only where the shape tells what that is") {
    HeadlessRenderer renderer;
    const Lettering logo{.logo = svg(letter_f("black"))};
    CHECK(read_all(inks_on_top(renderer, landed(rolled("d4+d6+d8+d10+d12+d20", {4, 6, 8, 10, 12, 20})), logo),
                   {"F"}) == Texts(6, "F"));
    CHECK(read_throw(renderer, rolled("d4 + d20 + d% + dF", {3, 19, 75, 0}), logo) ==
          Texts{"3", "19", "70", "5", ""});

    Texts below;
    for (Ink ink :
         inks_on_top(renderer, landed(rolled("d3 + d% + dF + d[1,13,2] + d37", {3, 100, 1, 13, 37})), logo)) {
        const auto has_ink = [](const std::vector<bool>& row) { return std::ranges::count(row, true) > 0; };
        const auto gap = std::find_if_not(std::ranges::find_if(ink, has_ink), ink.end(), has_ink);
        CHECK(read_words({ink.begin(), gap}, {"F"}) == "F");
        below.push_back(read_numeral({gap, ink.end()}));
    }
    CHECK(below == Texts{"3", "00", "0", "+", "13", "37"});

    CHECK(read_all(inks_on_top(renderer, landed_pack({{"Go", 1}, {"Up", 2}}), logo), {"F", "Go", "Up"}) ==
          Texts{"Go", "Up"});
    CHECK(read_all(inks_on_top(renderer, scene::row_frame(scene::blank_pieces(), {6, 4}), logo), {"F"}) ==
          Texts(3, ""));
}

TEST_CASE("a pack's faces show their words, shaped and wrapped, in any script") {
    HeadlessRenderer renderer;
    const Texts wanted{"Sun", "Снег", "Ζεύς", "שלג", "ثلج", "Fog\nbank"};
    CHECK(read_all(inks_on_top(renderer,
                               landed_pack({{"Sun"}, {"Снег"}, {"Ζεύς"}, {"שלג"}, {"ثلج"}, {"Fog bank"}})),
                   wanted) == wanted);
}

TEST_CASE("art in black and white is engraved, with or without a ground") {
    HeadlessRenderer renderer;
    const std::vector pictures{svg(letter_f("black")),
                               svg(letter_f("white")),
                               svg(R"(<path d="M0 0h100v100H0z"/>)" + letter_f("white")),
                               png("R", 0xff000000, 0),
                               png("G", 0xff000000, 0xffffffff),
                               png("P", 0xffffffff, 0xff000000)};
    std::vector<dice::PackFace> faces;
    faces.reserve(pictures.size());
    for (const scene::SharedArtwork& picture : pictures)
        faces.push_back({.text = "Sun", .picture = picture->digest});
    CHECK(read_all(inks_on_top(renderer, landed_pack(faces, pictures)), {"F", "R", "G", "P", "Sun"}) ==
          Texts{"F", "F", "F", "R", "G", "P"});
}

TEST_CASE("pictures that differ only in colour keep their colours") {
    HeadlessRenderer renderer;
    const std::vector pictures{svg(R"(<circle cx="50" cy="50" r="45" fill="red"/>)"),
                               svg(R"(<circle cx="50" cy="50" r="45" fill="lime"/>)"),
                               png("", 0, 0xff0000ff)};
    const scene::Frame frame = landed_pack({{.picture = pictures[0]->digest},
                                            {.picture = pictures[1]->digest},
                                            {.picture = pictures[2]->digest}},
                                           pictures);
    for (int channel = 0; channel < 3; ++channel) {
        const scene::DieInFrame& die = frame.dice.at(static_cast<std::size_t>(channel));
        const scene::Scene close = close_scene(die, frame.tray);
        const glm::vec3 top = die.pose.position + glm::vec3(0, 0, die.piece.solid().rest_height);
        const scene::Colour seen =
            colour_at(renderer.picture(close), scene::camera_for(frame.tray, close.view).to_pixels(top));
        CHECK(seen[channel] > std::max(seen[(channel + 1) % 3], seen[(channel + 2) % 3]) + 0.3f);
    }
}

TEST_CASE("without its picture, a face shows its text, its symbols, its value or nothing") {
    HeadlessRenderer renderer;
    const scene::SharedArtwork cut_short =
        typeset::unchecked_artwork(png("R", 0xff000000, 0)->bytes.substr(0, 70));
    const scene::SharedArtwork empty =
        typeset::unchecked_artwork(R"(<svg xmlns="http://www.w3.org/2000/svg"/>)");
    const scene::Frame frame = landed_pack({{"Sun", 1, {}, "gone"},
                                            {"Fog", 1, {}, cut_short->digest},
                                            {"", 1, {{"rain", 1}}, empty->digest},
                                            {"", 1, {{"success", 2}}, "gone"},
                                            {" ", -7, {}, "gone"},
                                            {"", 0, {}, "gone"}},
                                           {cut_short, empty});
    const std::vector<Ink> inks = inks_on_top(renderer, frame);
    CHECK(read_all({inks[0], inks[1], inks[2], inks[5]}, {"Sun", "Fog", "rain"}) ==
          Texts{"Sun", "Fog", "rain", ""});
    CHECK(read_symbols(inks[3]) == "SS");
    CHECK(read_numeral(inks[4]) == "-7");
}

TEST_CASE("a die that is edited under the same name shows its new faces") {
    HeadlessRenderer renderer;
    for (const std::string text : {"Sun", "Fog"})
        CHECK(read_all(inks_on_top(renderer, landed_pack({{text}})), {"Sun", "Fog"}) == Texts{text});
    for (const std::string letter : {"R", "G"}) {
        const scene::SharedArtwork picture = png(letter, 0xff000000, 0);
        CHECK(read_all(inks_on_top(renderer, landed_pack({{.picture = picture->digest}}, {picture})),
                       {"R", "G"}) == Texts{letter});
    }
}

TEST_CASE("the reader is not fooled by a mirrored numeral or word") {
    HeadlessRenderer renderer;
    for (const Ink& ink : inks_on_top(renderer, landed(rolled("8d10", {1, 2, 3, 4, 5, 6, 7, 9}))))
        CHECK(read_numeral(mirrored(ink))[0] != read_numeral(ink)[0]);
    CHECK(read_words(mirrored(ink_of("שלג")), {"שלג"}) == "?");
    CHECK(read_words(ink_of("גלש"), {"שלג"}) == "?");
}
