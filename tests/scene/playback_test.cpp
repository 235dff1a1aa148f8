#include "physics_support/inspect.hpp"
#include "scene/badges.hpp"
#include "scene/camera.hpp"
#include "scene/card.hpp"
#include "scene/playback.hpp"
#include "scene/tidy.hpp"
#include "support/rolled.hpp"

#include <algorithm>

using namespace diecast;
using namespace diecast::scene;
using testing::rolled;
using testing::rolled_by_seed;

namespace {

constexpr const char* full_set = "d4+d6+d8+d10+d12+d20+d%+4dF+2d20kh1";

Throw thrown(const dice::Outcome& outcome, std::uint64_t seed = 1, float aspect = 1.8f) {
    return plan_throw(outcome, physics::tray_for(count_pieces(outcome).first_wave, aspect), seed);
}

/// The side that points up, to within a degree.
std::size_t level_side(const DieInFrame& die) {
    const auto& sides = die.piece.solid().sides;
    const auto level = std::ranges::find_if(
        sides, [&](const solids::Side& side) { return (die.pose.orientation * side.up).z > 0.99985f; });
    REQUIRE(level != sides.end());
    return static_cast<std::size_t>(level - sides.begin());
}

std::string read(const DieInFrame& die) {
    return die.piece.faces->labels[level_side(die)];
}

Frame at_rest(const Throw& recording) {
    return frame_at(recording, still_after(recording));
}

void check_apart(const Frame& frame, float share_of_radii) {
    for (const DieInFrame& a : frame.dice) {
        for (const DieInFrame& b : frame.dice) {
            const float reach = a.piece.solid().radius * a.scale + b.piece.solid().radius * b.scale;
            if (&a < &b && glm::distance(a.pose.position, b.pose.position) < share_of_radii * reach)
                FAIL("dice " << a.piece.number << " and " << b.piece.number << " overlap");
        }
    }
}

void check_upright_row(const Frame& row) {
    for (const DieInFrame& die : row.dice) {
        CHECK(read(die) == die.piece.label);
        CHECK((die.pose.orientation * die.piece.solid().sides[level_side(die)].numeral_up).y == Approx(1));
        CHECK(std::abs(die.pose.position.x) + die.scale <= row.tray.half_width);
        CHECK(std::abs(die.pose.position.y) + die.scale <= row.tray.half_depth);
    }
    check_apart(row, 1);
}

} // namespace

TEST_CASE("the percentile pair lands on every number from 1 to 100") {
    for (int number = 1; number <= 100; ++number) {
        const Frame frame = at_rest(thrown(rolled("d%", {number}), static_cast<std::uint64_t>(number)));
        const int sum = std::stoi(read(frame.dice.at(0))) + std::stoi(read(frame.dice.at(1)));
        CHECK((sum == 0 ? 100 : sum) == number);
    }
}

TEST_CASE("every die lands on its label, wholly in view, in any view and after any resize") {
    const char* formula =
        GENERATE(as<const char*>{}, full_set, "3d2+d3+d7+d16+d24+d30+d37+d28", "6d4!i", "40d6r");
    const std::array views{View::whole({3840, 1080}), View::whole({720, 1280}),
                           View{{1280, 720}, {320, 0, 1280, 720}}};
    for (const View& planned_for : views) {
        const Frame frame = at_rest(thrown(rolled_by_seed(formula, 5), 7, tray_aspect(planned_for)));
        for (const DieInFrame& die : frame.dice) {
            CHECK(read(die) == die.piece.label);
            for (const View& view : views) {
                const Rect box = screen_box(camera_for(frame.tray, view), die);
                CHECK((box.left >= view.free.left && box.top >= view.free.top &&
                       box.right <= view.free.right && box.bottom <= card_area(view).top));
            }
        }
    }
}

TEST_CASE("the drawn die fills the simulated solid's space at every step, so nothing snaps") {
    const Throw recording = thrown(rolled_by_seed(full_set, 2));
    const Flight& flight = *recording.flights.back();
    const solids::Solid& solid = recording.pieces.back().solid();
    std::optional<glm::quat> previous;
    for (std::size_t step = 1; step < flight.track.poses.size(); ++step) {
        const float seconds =
            static_cast<float>(flight.track.first_step + static_cast<int>(step)) / physics::steps_per_second;
        const glm::quat drawn = frame_at(recording, seconds).dice.back().pose.orientation;
        const glm::vec3 corner =
            glm::conjugate(flight.track.poses[step].orientation) * drawn * solid.vertices[0];
        REQUIRE(std::ranges::any_of(solid.vertices,
                                    [&](glm::vec3 vertex) { return glm::distance(vertex, corner) < 0.01f; }));
        REQUIRE(std::abs(glm::dot(drawn, previous.value_or(drawn))) > std::cos(glm::radians(46.f / 2)));
        previous = drawn;
    }
}

TEST_CASE("the same seed gives the same flights whatever the faces") {
    const Throw low = thrown(rolled("3d6", {1, 1, 2}));
    const Throw high = thrown(rolled("3d6", {6, 5, 6}));
    for (std::size_t i = 0; i < 3; ++i)
        CHECK(low.flights[i]->track == high.flights[i]->track);
}

TEST_CASE("nothing dims, glows or is marked until the dice rest") {
    const Throw recording = thrown(rolled("2d20kh1", {20, 9}));
    for (const DieInFrame& die : frame_at(recording, recording.seconds - 0.01f).dice) {
        CHECK(die.piece.marks == Marks{});
        CHECK(die.piece.critical == dice::Critical::none);
        CHECK(die.marked == 0);
        CHECK(die.landed == 0);
    }
    const Frame end = at_rest(recording);
    CHECK(end.dice[0].piece.critical == dice::Critical::success);
    CHECK(end.dice[1].piece.marks.dimmed());
    CHECK(end.dice[1].marked == 1);
}

TEST_CASE("an explosion is a later wave, which leaves landed dice alone and gives nothing away") {
    const Throw recording = thrown(rolled("2d6!kl1", {6, 4, 3}));
    const Frame between = frame_at(recording, recording.flights[2]->start - 0.01f);
    REQUIRE(between.dice.size() == 2);
    CHECK(between.dice[0].piece.marks == Marks{.exploded = true});
    CHECK(between.dice[1].piece.marks == Marks{});
    const Frame end = at_rest(recording);
    CHECK(end.dice[0].pose == between.dice[0].pose);
    CHECK(end.dice[1].pose == between.dice[1].pose);
    CHECK(end.dice[0].piece.marks == Marks{.dropped = true, .exploded = true});
}

TEST_CASE("dice after the fifth wave appear as tokens, and the card says so") {
    const dice::Outcome outcome = rolled("1d6!i", {6, 6, 6, 6, 6, 6, 2});
    const Throw recording = thrown(outcome);
    CHECK(frame_at(recording, recording.seconds - 0.01f).dice.size() == 5);
    const Frame end = at_rest(recording);
    REQUIRE(end.dice.size() == 7);
    CHECK(read(end.dice.back()) == "2");
    CHECK_THAT(card_at_rest(outcome, recording, {}).remark, ContainsSubstring("2 more dice"));
}

TEST_CASE("a row is upright, in order and inside the tray") {
    const float aspect = GENERATE(0.4f, 1.8f, 4.5f);
    const char* formula = GENERATE(as<const char*>{}, "d20", full_set, "30d100", "400d4");
    const Frame row = row_frame(pieces_of(rolled_by_seed(formula, 3), 400), physics::tray_for(0, aspect));
    check_upright_row(row);
    CHECK(std::ranges::is_sorted(row.dice, {}, [](const DieInFrame& die) {
        return std::pair(-die.pose.position.y, die.pose.position.x);
    }));
}

TEST_CASE("a row never parts the pieces of one die") {
    for (int before = 1; before < 20; ++before) {
        const auto pieces = pieces_of(rolled_by_seed(std::to_string(before) + "d6 + d1000 + 5d6", 1), 400);
        const Frame row = row_frame(pieces, physics::tray_for(0, 1.4f));
        CHECK(row.dice[before].pose.position.y == row.dice[before + 2].pose.position.y);
    }
}

TEST_CASE("a badge is nearer to its own die than to any other") {
    const Frame frame =
        at_rest(thrown(rolled_by_seed(GENERATE("20d6!kh5>4", "20d6!max2"), 2), GENERATE(1U, 2U, 3U)));
    for (const DieInFrame& die : frame.dice) {
        for (const Badge& badge : badges_of(die, frame.dice)) {
            const auto gap = [&](const DieInFrame& other) {
                return glm::distance(other.pose.position, badge.centre);
            };
            CHECK(std::ranges::min(frame.dice, {}, gap).piece.number == die.piece.number);
        }
    }
}

TEST_CASE("a die's worth waits for the last wave, and is shown on a token too") {
    const Throw recording = thrown(rolled("1d6!pi", {6, 6, 6, 6, 6, 6, 3}));
    for (const DieInFrame& die : frame_at(recording, recording.seconds - 0.01f).dice)
        CHECK_FALSE(die.piece.marks.worth);
    REQUIRE(unthrown_pieces(recording).size() == 2);
    const Frame frame = at_rest(recording);
    CHECK(badges_of(frame.dice.at(1)).at(0).glyphs == "=5");
    CHECK(badges_of(frame.dice.at(6)).at(0).glyphs == "=2");
}

TEST_CASE("tidied dice slide into their row, and neither leave the floor nor pass through each other") {
    const auto formula = GENERATE(as<std::string>{}, "16d20", "8d6+2d8", "3d100", "2d4+2d6+1d20", full_set);
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(formula, seed);
        Throw recording = thrown(rolled_by_seed(formula, seed), seed);
        add_tidying(recording);
        REQUIRE(recording.tidied > 0);
        check_upright_row(at_rest(recording));
        float lift = 0;
        float overlap = -1;
        for (int step = steps_in(recording.seconds) + 1; step <= steps_in(recording.tidied); step += 2) {
            const Frame frame = frame_at(recording, static_cast<float>(step) * physics::step_seconds);
            for (const DieInFrame& a : frame.dice) {
                lift = std::max(lift, a.pose.position.z - a.piece.solid().rest_height);
                for (const DieInFrame& b : std::span{frame.dice.data(), &a})
                    overlap = std::max(overlap, physics::testing::overlap({&a.piece.solid(), a.pose},
                                                                          {&b.piece.solid(), b.pose}));
            }
        }
        CHECK(lift < 0.001f);
        CHECK(overlap < 0.05f);
    }
}
