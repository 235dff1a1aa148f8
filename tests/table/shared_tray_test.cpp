#include "physics_support/inspect.hpp"
#include "physics_support/party.hpp"
#include "support/rolled.hpp"

#include <map>

using namespace diecast;
using physics::testing::roll_for_table;
using table::Audience;

namespace {

/// A table on a clock of our own, on which planning takes no time.
struct Party {
    explicit Party(table::Settings settings = {}) {
        table.configure(settings);
        wait(0);
    }

    std::int64_t roll(std::string_view formula, std::size_t seat, std::string label = {}) {
        table::Series series =
            roll_for_table(++last_id, formula, seat == 0 ? "" : "P" + std::to_string(seat), seat);
        series.to_everyone.front().label = std::move(label);
        return add(std::move(series));
    }
    std::int64_t add(table::Series series) {
        const std::int64_t id =
            (series.to_everyone.empty() ? series.to_game_master : series.to_everyone).back().id;
        asked[id] = now;
        table.add(std::move(series));
        wait(0);
        return id;
    }

    void wait(double seconds) {
        const double until = now + seconds;
        do {
            now = std::min(until, now + 1.0 / 60);
            for (table::Event& event : physics::testing::advance_and_plan(table, now)) {
                if (const auto* done = std::get_if<table::Landed>(&event))
                    REQUIRE(landed.emplace(done->id, now).second);
                if (const auto* gone = std::get_if<table::Left>(&event))
                    left.push_back(gone->id);
                events.push_back(std::move(event));
            }
            on_frame();
        } while (now < until);
    }
    void settle() {
        while (table.busy())
            wait(1.0 / 60);
    }

    std::vector<scene::DieInFrame> dice_of(std::int64_t id, table::Viewer viewer = {}) const {
        std::vector<scene::DieInFrame> dice = table.frame(viewer).dice;
        std::erase_if(dice, [id](const scene::DieInFrame& die) { return die.roll != id; });
        return dice;
    }
    std::vector<scene::ListSection> list() const { return table.captions({}).list; }

    table::Table table{7, [] {}};
    double now = 50;
    std::int64_t last_id = 0;
    std::map<std::int64_t, double> asked;
    std::map<std::int64_t, double> landed;
    std::vector<std::int64_t> left;
    std::vector<table::Event> events;
    std::function<void()> on_frame = [] {};
};

float deepest_overlap(const scene::Frame& frame) {
    float deepest = -1;
    for (const scene::DieInFrame& a : frame.dice) {
        for (const scene::DieInFrame& b : frame.dice) {
            if (&a < &b && a.scale == 1 && b.scale == 1)
                deepest = std::max(deepest, physics::testing::overlap({&a.piece.solid(), a.pose},
                                                                      {&b.piece.solid(), b.pose}));
        }
    }
    return deepest;
}

std::string face_up(const scene::DieInFrame& die) {
    return die.piece.faces->labels.at(solids::side_up(die.piece.solid(), die.pose.orientation));
}

void check_at_rest(const Party& party, table::Viewer viewer) {
    const scene::Frame frame = party.table.frame(viewer);
    CHECK(deepest_overlap(frame) < 0);
    for (const scene::DieInFrame& die : frame.dice) {
        CHECK(face_up(die) == die.piece.label);
        CHECK(std::abs(die.pose.position.x) < frame.tray.half_width);
        CHECK(std::abs(die.pose.position.y) < frame.tray.half_depth);
    }
    for (const scene::Tag& tag : party.table.captions(viewer).tags) {
        for (const scene::DieInFrame& die : frame.dice)
            CHECK(scene::FloorBox{tag.place, scene::tag_size(frame.tray) / 2.f}.overlap(
                      {die.pose.position, glm::vec2(0.5f * die.scale)}) == 0);
    }
}

table::Appearance shown(std::int64_t id, const char* formula, std::vector<std::int64_t> faces,
                        std::string player, std::string label = {}) {
    return {id, testing::rolled(formula, std::move(faces)), std::move(player), std::move(label)};
}

std::vector<std::string> totals_in(const scene::ListSection& section) {
    std::vector<std::string> totals;
    std::ranges::transform(section.rows, std::back_inserter(totals), &scene::Summary::total);
    return totals;
}

} // namespace

TEST_CASE("rolls that overlap at random intervals keep every promise of a clean landing") {
    int among_flights = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        physics::testing::play_party(30, seed,
                                     [&](const physics::WaveRequest& request, const physics::Wave& wave) {
                                         CAPTURE(seed);
                                         CHECK(physics::testing::faults(request, wave).empty());
                                         among_flights += request.in_flight.empty() ? 0 : 1;
                                     });
    }
    CHECK(among_flights > 100);
}

TEST_CASE("a burst of rolls is thrown at once, and all lie there with their tags") {
    const int rolls = GENERATE(5, 10, 30);
    Party party({.tidy = GENERATE(false, true)});
    party.on_frame = [&] {
        const scene::Frame frame = party.table.frame({});
        REQUIRE(deepest_overlap(frame) < 0.3f);
        for (const scene::DieInFrame& die : frame.dice) {
            if (party.landed.contains(die.roll))
                REQUIRE(face_up(die) == die.piece.label);
        }
    };
    for (int player = 1; player <= rolls; ++player) {
        const std::int64_t id = party.roll("d20", static_cast<std::size_t>(player));
        party.wait(1.0 / 30);
        CHECK(party.dice_of(id).size() == 1);
    }
    party.settle();
    for (const auto& [id, asked] : party.asked)
        CHECK(party.landed.at(id) - asked < 3);
    CHECK(party.left.empty());
    for (const bool still : {false, true}) {
        CHECK(std::ssize(party.table.frame({.still = still}).dice) == rolls);
        CHECK(std::ssize(party.table.captions({.still = still}).tags) == rolls);
        check_at_rest(party, {.still = still});
    }
}

TEST_CASE("a throw can land before an earlier one that explodes") {
    Party party;
    party.add({.to_everyone = {shown(1, "d6!i", {6, 6, 6, 2}, "Ann")}, .seat = 1});
    party.add({.to_everyone = {shown(2, "d6", {3}, "Bo")}, .seat = 2});
    party.settle();
    CHECK(party.landed.at(2) < party.landed.at(1));
}

TEST_CASE("a plan that comes too late for the dice in flight is made again") {
    Party party;
    party.add({.to_everyone = {shown(1, "d6!i", {6, 6, 6, 2}, "Ann")}, .seat = 1});
    party.table.add(roll_for_table(2, "20d6", "Bo", 2));
    party.now += 0.7;
    party.wait(0);
    const auto began = std::ranges::find_if(party.events, [](const table::Event& event) {
        return std::holds_alternative<table::Began>(event) && std::get<table::Began>(event).id == 2;
    });
    const table::Began& bo = std::get<table::Began>(*began);
    CHECK(bo.clock - bo.start < 0.15);
    party.on_frame = [&] { REQUIRE(deepest_overlap(party.table.frame({})) < 0.35f); };
    party.settle();
}

TEST_CASE("each player throws from their own side") {
    Party party;
    for (int round = 0; round < 3; ++round) {
        const std::int64_t left = party.roll("d20", 1);
        const std::int64_t right = party.roll("d20", 2);
        const std::int64_t near = party.roll("d20", 3);
        const std::int64_t far = party.roll("d20", 0);
        party.wait(1.0 / 60);
        const physics::Tray tray = party.table.frame({}).tray;
        CHECK(party.dice_of(left).at(0).pose.position.x < -0.7f * tray.half_width);
        CHECK(party.dice_of(right).at(0).pose.position.x > 0.7f * tray.half_width);
        CHECK(party.dice_of(near).at(0).pose.position.y < -0.7f * tray.half_depth);
        CHECK(party.dice_of(far).at(0).pose.position.y > 0.7f * tray.half_depth);
        party.settle();
    }
}

TEST_CASE("dice stay where they are until their owner rolls again") {
    const bool motion = GENERATE(false, true);
    const table::Viewer viewer{.still = GENERATE(false, true)};
    Party party({.motion = motion});
    const std::int64_t anns = party.roll("2d6", 1);
    party.settle();
    const auto lying = party.dice_of(anns, viewer);
    const std::int64_t bos = party.roll("3d8", 2);
    party.wait(20);
    party.roll("d20", 2);
    party.settle();
    CHECK(party.left == std::vector{bos});
    CHECK(party.dice_of(anns, viewer) == lying);
    check_at_rest(party, viewer);
}

TEST_CASE(
    "when room is needed the oldest leave first, and none before it has been on view for five seconds") {
    Party party({.motion = GENERATE(false, true)});
    party.on_frame = [&, told = std::size_t{0}]() mutable {
        for (; told < party.left.size(); ++told)
            CHECK(party.now - party.landed.at(party.left[told]) >= 5);
    };
    for (std::size_t player = 1; player <= 24; ++player) {
        party.roll("3d6", player);
        party.wait(0.9);
    }
    party.settle();
    CHECK(party.left.size() > 10);
    CHECK(party.left.front() == 1);
    check_at_rest(party, {});
}

TEST_CASE("after a crowd, the tray becomes small again") {
    Party party({.motion = false});
    for (std::size_t player = 1; player <= 30; ++player)
        party.roll("2d6", player);
    const physics::Tray crowded = party.table.frame({}).tray;
    party.wait(6);
    party.roll("d20", 31);
    CHECK(party.table.frame({}).tray.half_width < 0.75f * crowded.half_width);
    check_at_rest(party, {});
}

TEST_CASE("nobody can hold the table, and the game master's dice fly however many have rolled") {
    Party party;
    for (int i = 0; i < 20; ++i)
        party.roll("10d6", 1);
    const std::int64_t others = party.roll("d20", 2);
    for (std::size_t player = 3; player < 60; ++player)
        party.roll("d20", player);
    const std::int64_t masters = party.roll("8d6", 0);
    party.settle();
    CHECK(party.dice_of(others).size() == 1);
    CHECK(party.dice_of(masters).size() == 8);
    for (const auto& [id, asked] : party.asked)
        CHECK(party.landed.at(id) - asked < 3.5);
}

TEST_CASE("a roll that is too large to throw takes nobody's dice away") {
    Party party;
    const std::int64_t anns = party.roll("d20", 1);
    party.wait(10);
    const std::int64_t bos = party.roll("100d6", 2);
    CHECK(party.landed.contains(bos));
    CHECK(party.dice_of(anns).size() == 1);
    CHECK_THAT(party.table.card(Audience::everyone)->remark, ContainsSubstring("Not thrown"));
}

TEST_CASE("a series is one throw, with each total marked and a tally") {
    Party party;
    table::Series series{.seat = 1};
    for (const std::int64_t face : {18, 4, 13, 12, 20, 1})
        series.to_everyone.push_back(shown(++party.last_id, "1d20+2>=15", {face}, "Ann"));
    party.add(series);
    party.wait(0.3);
    CHECK(party.table.frame({}).dice.size() == 6);
    party.settle();
    CHECK(party.landed.size() == 1);
    const table::Captions captions = party.table.captions({});
    CHECK(captions.card->total == "3 of 6");
    CHECK(captions.card->remark == "Successes: 20, 15, 22  ·  Failures: 6, 14, 3");
    REQUIRE(captions.tags.size() == 6);
    CHECK(captions.tags[1].summary.verdict.value().id == "failure");
    CHECK(captions.list.at(0).title.starts_with("3 of 6"));
}

TEST_CASE("rolls with one label that come together are listed in order of total") {
    Party party({.motion = false});
    party.add({.to_everyone = {shown(1, "d20", {9}, "Ann", "Initiative")}});
    party.add({.to_everyone = {shown(2, "d20", {5}, "Cy", "Stealth")}});
    party.wait(8);
    party.add({.to_everyone = {shown(3, "d20", {17}, "Bo", "initiative")}});
    party.add({.to_everyone = {shown(4, "d20", {2}, "Cy", "Initiative")}});
    REQUIRE(party.list().size() == 2);
    CHECK(party.list().at(0).title == "Initiative");
    CHECK(totals_in(party.list().at(0)) == std::vector<std::string>{"17", "9", "2"});

    // The next fight's is another list.
    party.wait(10);
    party.add({.to_everyone = {shown(5, "d20", {11}, "Ann", "Initiative")}});
    party.wait(60);
    party.add({.to_everyone = {shown(6, "d20", {12}, "Bo", "Initiative")}});
    CHECK(totals_in(party.list().at(0)) == std::vector<std::string>{"12"});
}

TEST_CASE("a result whose dice have been picked up stays in the list for five seconds") {
    Party party({.motion = false});
    for (int i = 0; i < 20; ++i) {
        party.roll("d20", 1);
        party.wait(0.2);
    }
    CHECK(party.list().size() == 20);
    party.wait(5);
    party.roll("d20", 1);
    CHECK(party.list().size() == 12);
    party.table.clear();
    CHECK(party.list().size() == 12);
}

TEST_CASE("an amendment leaves the held dice lying, and throws the rest") {
    Party party;
    party.add({.to_everyone = {shown(1, "3d6", {2, 2, 5}, "Ann")}, .seat = 1});
    party.settle();
    const auto before = party.dice_of(1);
    table::Appearance amended = shown(2, "3d6", {6, 2, 5}, "Ann");
    amended.outcome->groups[0].dice[1].held_from = 1;
    amended.outcome->groups[0].dice[2].held_from = 2;
    party.on_frame = [&] {
        for (const scene::DieInFrame& die : party.dice_of(2))
            REQUIRE((die.piece.die == 0 || die.pose == before.at(die.piece.die).pose));
        REQUIRE(party.dice_of(2).size() >= 2);
    };
    amended.parent = 1;
    party.add({.to_everyone = {amended}, .seat = 1});
    party.settle();
    CHECK(party.left == std::vector<std::int64_t>{1});
    CHECK(party.landed.at(2) - party.asked.at(2) > 0.5);
    REQUIRE(party.list().size() == 1);
    CHECK(totals_in(party.list().front()) == std::vector<std::string>{"13"});
    check_at_rest(party, {});
}

TEST_CASE("among other dice, a secret roll tells nothing, and one with no sign changes nothing") {
    const bool still = GENERATE(false, true);
    const auto watch = [still](const char* secret, const char* unseen) {
        Party party;
        std::vector<std::tuple<physics::Tray, std::vector<physics::Pose>, table::Captions, std::size_t>> seen;
        party.on_frame = [&] {
            const scene::Frame frame = party.table.frame({.still = still});
            std::vector<physics::Pose> poses;
            std::ranges::transform(frame.dice, std::back_inserter(poses), &scene::DieInFrame::pose);
            seen.emplace_back(frame.tray, poses, party.table.captions({.still = still}), 0);
        };
        const auto hidden = [](std::int64_t id, const char* formula) {
            table::Appearance appearance = roll_for_table(id, formula, "P1", 0).to_everyone.front();
            appearance.secret = true;
            return appearance;
        };
        party.roll("2d6", 1);
        party.wait(0.4);
        party.add({.to_everyone = {{.id = 100}}, .to_game_master = {hidden(100, secret)}});
        party.wait(0.3);
        if (unseen)
            party.table.add({.to_game_master = {hidden(101, unseen)}});
        party.roll("d20", 2);
        party.wait(4);
        party.roll("8d6", 3);
        party.wait(4);
        check_at_rest(party, {Audience::game_master, still});
        const auto is_public = [](const table::Event& event) {
            return !std::holds_alternative<table::Landed>(event);
        };
        std::get<3>(seen.back()) = static_cast<std::size_t>(std::ranges::count_if(party.events, is_public));
        return seen;
    };
    const auto usual = watch("d20", nullptr);
    CHECK((watch("12d6!", nullptr) == usual));
    CHECK((watch("7", "4d8") == usual));
}

TEST_CASE("different rolls that are thrown together keep their own labels and their player's dice") {
    Party party({.motion = false});
    party.add({.to_everyone = {shown(1, "1d20+5>=15", {12}, "Ann", "Axe"),
                               shown(2, "2d6", {3, 4}, "Ann", "Damage")}});
    const table::Captions captions = party.table.captions({});
    CHECK(captions.card->heading == scene::isolated("Ann") + ": Axe · Damage: 7");
    CHECK(captions.card->total == "17");
    CHECK(captions.card->verdict.value().id == "success");
    CHECK(captions.tags.at(1).summary == scene::Summary{.name = "Ann", .label = "Damage", .total = "7"});
    CHECK(captions.list.at(0).rows.at(0).label == "Axe");
}

TEST_CASE("a total can be shown with blank dice, while the game master sees the real ones") {
    Party party;
    table::Appearance reduced{
        .id = 1, .outcome = dice::Outcome{.total = 19, .brief = "19"}, .blank_dice = true};
    party.add({.to_everyone = {reduced}, .to_game_master = {shown(1, "1d20+7", {12}, "")}});
    party.settle();
    CHECK(party.table.captions({}).tags.at(0).summary.total == "19");
    CHECK(party.dice_of(1).size() == 3);
    CHECK(party.dice_of(1).at(0).piece.label.empty());
    CHECK(party.dice_of(1, {Audience::game_master}).at(0).piece.label == "12");
}

TEST_CASE("a roll over the limit can be thrown all the same") {
    Party party;
    table::Series series = roll_for_table(1, "40d6", "", 0);
    series.ignores_limit = true;
    party.add(series);
    party.settle();
    CHECK(party.landed.at(1) - party.asked.at(1) > 1);
    CHECK(party.dice_of(1).size() == 40);
}

TEST_CASE("a player's explosions cannot fill the tray") {
    Party party;
    for (int i = 0; i < 10; ++i)
        party.roll("1d100!i>1", 1);
    party.wait(2.5);
    const std::int64_t others = party.roll("d20", 2);
    party.wait(3);
    CHECK(party.dice_of(others).size() == 1);
    CHECK(party.landed.contains(others));
}

TEST_CASE("a whole party can roll its scores at once") {
    Party party;
    for (std::size_t seat = 1; seat <= 5; ++seat) {
        table::Series series{.seat = seat};
        for (int i = 0; i < 6; ++i)
            series.to_everyone.push_back(
                roll_for_table(++party.last_id, "4d6dl1", std::to_string(seat), seat).to_everyone[0]);
        party.add(series);
        party.wait(0.2);
    }
    party.settle();
    CHECK(party.table.frame({}).dice.size() == 120);
}

TEST_CASE("a roll has one row in the list, however often it is amended or shown again") {
    Party party({.motion = false});
    const auto save = [](std::int64_t id, std::int64_t face, std::int64_t parent = 0) {
        table::Appearance seen = shown(id, "1d20>=15", {face}, "", "Save");
        seen.parent = parent;
        return seen;
    };
    party.add({.to_everyone = {save(1, 3), save(2, 9), save(3, 16)}});
    party.add({.to_everyone = {save(4, 12, 1)}});
    party.add({.to_everyone = {save(5, 19, 1)}});
    party.landed.clear();
    party.add({.to_everyone = {save(1, 3)}});
    party.add({.to_everyone = {save(3, 16)}});
    REQUIRE(party.list().size() == 1);
    CHECK(party.list().front().title == "2 of 3 · Save");
    CHECK(totals_in(party.list().front()) == std::vector<std::string>{"19", "16", "9"});
}

TEST_CASE("one throw with a roll for each creature is listed by name, best first") {
    Party party({.motion = false});
    party.add({.to_everyone = {shown(1, "d20", {4}, "", "Initiative · Ann"),
                               shown(2, "d20+1", {17}, "", "Initiative · Bo"),
                               shown(3, "d20+2", {9}, "", "Initiative · Goblins")}});
    const scene::ListSection section = party.list().at(0);
    CHECK(section.title == "Initiative");
    CHECK(totals_in(section) == std::vector<std::string>{"18", "11", "4"});
    CHECK(section.rows.at(0).label == "Bo");
    CHECK(party.table.card(Audience::everyone)->heading == "Initiative");
}
