#include "physics_support/inspect.hpp"
#include "physics_support/party.hpp"
#include "support/rolled.hpp"

#include <set>

using namespace diecast;

namespace {

const scene::View phone_view = scene::View::whole({390, 260});

/// A table with close-ups, on a clock of our own.
struct Filmed {
    explicit Filmed(std::uint64_t seed = 7, bool motion = true) : table{seed, [] {}} {
        table.configure({.motion = motion, .close_ups = true});
        step();
    }

    void step() {
        now += 1.0 / 60;
        for (const table::Event& event : physics::testing::advance_and_plan(table, now)) {
            if (const auto* captioned = std::get_if<table::Captioned>(&event))
                told.emplace_back(now, captioned->close_up, captioned->still_close_up);
        }
    }
    void settle() {
        while (table.next_change())
            step();
    }
    void roll(std::string_view formula, std::size_t seat) {
        table.add(physics::testing::roll_for_table(++last_id, formula, "P" + std::to_string(seat), seat));
    }
    scene::Scene seen(const scene::View& view = phone_view, table::Viewer viewer = {}) const {
        const scene::Scene scene{
            .view = view, .frame = table.frame(viewer), .tags = table.captions(viewer).tags};
        const auto [close_up, progress] = table.close_up(viewer);
        return close_up ? scene::with_close_up(scene, *close_up, progress) : scene;
    }

    table::Table table;
    double now = 0;
    std::int64_t last_id = 0;
    std::vector<std::tuple<double, std::optional<scene::CloseUp>, std::optional<scene::CloseUp>>> told;
};

/// Those whose tags and dice are all in the tray's area.
std::set<std::int64_t> rolls_in_sight(const scene::Scene& scene) {
    const scene::Camera camera = scene::camera_for(scene.frame.tray, scene.view);
    const scene::Rect area = scene::tray_area(scene.view);
    const auto is_seen = [&](glm::vec3 point) {
        const glm::vec2 at = camera.to_pixels(point);
        return at.x > area.left && at.x < area.right && at.y > area.top && at.y < area.bottom;
    };
    std::set<std::int64_t> rolls;
    for (const scene::Tag& tag : scene.tags) {
        if (is_seen({tag.place, 0}))
            rolls.insert(tag.roll);
    }
    for (const scene::DieInFrame& die : scene.frame.dice) {
        if (!is_seen(die.pose.position))
            rolls.erase(die.roll);
    }
    return rolls;
}

} // namespace

TEST_CASE_METHOD(Filmed, "the view eases in once dice land, and out for the next throw and for a clearing") {
    const auto watch = [this] {
        while (table.next_change()) {
            const float before = seen().view.crop.share;
            step();
            CHECK(std::abs(seen().view.crop.share - before) < 0.1f);
        }
    };
    roll("d20", 1);
    while (!table.active().back().landed()) {
        CHECK(seen().view.crop == scene::Crop{});
        step();
    }
    watch();
    CHECK(seen().view.crop.zoom > 2);

    now += 100;
    roll("d20", 2);
    step();
    CHECK(seen().view.crop.share == 1);
    for (int frame = 0; frame < 20; ++frame)
        step();
    CHECK(seen().view.crop == scene::Crop{});
    watch();
    CHECK(seen().view.crop.share == 1);
    table.clear();
    watch();
    CHECK(seen().view.crop == scene::Crop{});
}

TEST_CASE_METHOD(Filmed, "dice that are large already get no close-up") {
    table.add({.to_everyone = {{.id = 1, .outcome = testing::rolled("d20", {7})}}});
    settle();
    CHECK(seen(scene::View::whole({1920, 1080})).view.crop == scene::Crop{});
    CHECK(seen().view.crop.zoom > 2);
}

TEST_CASE("a close-up leaves out only rolls that have been read, and a large view none") {
    Filmed film{GENERATE(1U, 2U, 3U, 4U)};
    film.roll("4d6", 1);
    film.settle();
    film.roll("d20", 2);
    film.settle();
    CHECK(rolls_in_sight(film.seen()) == std::set<std::int64_t>{1, 2});
    film.now += table::reading_seconds;
    film.roll("2d20", 3);
    film.settle();
    CHECK(rolls_in_sight(film.seen()) == std::set<std::int64_t>{3});
    CHECK(rolls_in_sight(film.seen(scene::View::whole({900, 500}))) == std::set<std::int64_t>{1, 2, 3});
}

TEST_CASE("dice close ranks without passing through each other, and keep their faces") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Filmed film{seed};
        film.roll(seed % 2 == 0 ? "3d20" : "d20 + d4 + d6", 1);
        float deepest = -1;
        for (; film.table.next_change(); film.step()) {
            const scene::Scene scene = film.seen();
            for (const scene::DieInFrame& a : scene.frame.dice) {
                for (const scene::DieInFrame& b : scene.frame.dice) {
                    if (&a < &b && scene.view.crop.share > 0)
                        deepest = std::max(deepest, physics::testing::overlap({&a.piece.solid(), a.pose},
                                                                              {&b.piece.solid(), b.pose}));
                }
            }
        }
        CAPTURE(seed);
        CHECK(deepest < 0.1f);
        for (const scene::DieInFrame& die : film.seen().frame.dice)
            CHECK(die.piece.faces->labels.at(solids::side_up(die.piece.solid(), die.pose.orientation)) ==
                  die.piece.label);
    }
}

TEST_CASE("a still viewer's row is large from the start, and nothing in it moves") {
    Filmed film{7, GENERATE(true, false)};
    film.table.add({.to_everyone = {{.id = 1, .outcome = testing::rolled("2d20kh1", {20, 3})}}});
    while (!film.table.active().back().landed())
        film.step();
    const scene::Scene first = film.seen(phone_view, {.still = true});
    CHECK(first.view.crop.zoom > 2);
    for (; film.table.next_change(); film.step())
        CHECK((film.seen(phone_view, {.still = true}) == first));
}

TEST_CASE("the close-up, its timing and the cue tell nothing of a secret roll") {
    const auto everyone_learns = [](const dice::Outcome& outcome) {
        Filmed film;
        film.table.add(
            {.to_everyone = {{.id = 1}}, .to_game_master = {{.id = 1, .outcome = outcome, .secret = true}}});
        std::vector<scene::Crop> crops;
        for (; film.table.next_change(); film.step())
            crops.push_back(film.seen().view.crop);
        CHECK(crops.back().zoom > 1);
        CHECK(film.table.active().back().criticals().empty());
        CHECK(rolls_in_sight(film.seen(phone_view, {table::Audience::game_master})).contains(1));
        return std::pair{crops, film.told};
    };
    CHECK((everyone_learns(testing::rolled("d20", {20})) ==
           everyone_learns(testing::rolled_by_seed("12d6", 1))));
}

TEST_CASE_METHOD(Filmed, "an effect plays once the dice land, and then the table is still") {
    table.add({.to_everyone = {{.id = 1, .outcome = testing::rolled("d20", {1})}}});
    while (!table.active().back().landed())
        step();
    CHECK(table.frame({}).dice.at(0).effect_age < 0.05f);
    CHECK(table.active().back().criticals() == std::vector{dice::Critical::failure});
    settle();
    CHECK(table.frame({}).dice.at(0).effect_age == scene::effect_seconds);
}

TEST_CASE_METHOD(Filmed, "a trial of an effect ends by itself, and makes no roll") {
    table.try_effect(dice::Critical::success);
    now += 100;
    step();
    REQUIRE(table.trial());
    settle();
    CHECK_FALSE(table.trial());
    CHECK(table.active().empty());
}
