#include "ui/state/every_die.hpp"

#include "support/rolled.hpp"

using namespace diecast;
using diecast::ui::every_die;
using Lines = std::vector<std::string>;

TEST_CASE("Every die is told, with what became of it") {
    CHECK(every_die(testing::rolled("2d6! + 2dF", {6, 2, 3, 1, -1})) ==
          Lines{"2d6!: 6 (exploded), 2, 3", "2dF: +1, -1"});
    CHECK(every_die(testing::rolled("2d6min3>=5", {1, 5})).at(0).ends_with(": 1 (counts as 3), 5 (success)"));
    CHECK(every_die(testing::rolled("1y", {12})).at(0).ends_with(": triumph"));
    CHECK(every_die(testing::rolled_by_seed("1000d6", 1)).back() == "and 800 more");
}
