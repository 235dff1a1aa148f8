#include "game/announcement.hpp"

#include "support/rolled.hpp"

using namespace diecast::testing;
using namespace diecast::game;

TEST_CASE("A result is written in full or in brief, with its player and whether it was staged") {
    const auto outcome = rolled("2d20kh1 + 5", {17, 9});
    CHECK(written_result({0, outcome, {}}, true) == "2d20kh1 + 5 -> [17] + 5 -> 22");
    CHECK(written_result({0, outcome, {.player = "Zoë", .staged = true}}, false) ==
          "Zoë: 2d20kh1 + 5 -> 22 (staged)");
    CHECK(spoken_result({0, outcome, {.player = "Zoë"}}) == "Zoë: 22");
}

TEST_CASE("A brief result keeps what the roll was for") {
    CHECK(spoken_result({0, rolled("d20 + 1", {20}), {}}) == "21, natural 20");
    CHECK(spoken_result({0, rolled("d20 v15", {14}), {}}) == "14, failure");
    CHECK(written_result({0, rolled("d20 v15", {15}), {}}, false) == "d20 v15 -> 15, success");
}

TEST_CASE("A name cannot steer the terminal or start a line") {
    CHECK(written_result({0, rolled("d6", {4}), {.player = "A\nB\x1b[2J\xc2\x9b"}}, false) ==
          "A B [2J : d6 -> 4");
}

TEST_CASE("A count says what it counts, and a warning goes with its result") {
    auto outcome = rolled("3d6>=5", {5, 1, 6});
    CHECK(spoken_result({.outcome = outcome}) == "2 successes");
    outcome.warnings = {"It stopped."};
    CHECK(written_result({0, outcome, {}}, false) == "3d6>=5 -> 2 successes (warning: It stopped.)");
}

TEST_CASE("A game's verdict is spoken first, and its critical is no natural 20") {
    const Roll roll{.outcome = rolled("duality(1)", {4, 4}), .info = {.player = "Ann"}};
    CHECK(spoken_result(roll) == "Ann: Critical success, 9");
    CHECK(written_result(roll, false) == "Ann: duality(1) -> 9: Critical success");
}
