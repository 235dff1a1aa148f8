#include "gui/harness/app.hpp"

#include "compat/catch.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(Desk, "The reading and the odds appear as a formula is typed") {
    App app = open({"--reduced-motion"});
    app.type("2d20kh1");
    CHECK_THAT(app.find({"reading"}).label, ContainsSubstring("2d20"));
    app.find({"odds", "1 to 20 · mean 13.83"});
    app.type("v11");
    app.find({"odds", "1 to 20 · mean 13.83 · succeeds 75%"});
}

TEST_CASE_METHOD(Desk, "The card says where a roll fell") {
    App app = open({"--reduced-motion", "--faces=6,4", "2d6"});
    app.find({"table", "10", "Staged  ·  Better than 83% of rolls"});
}

TEST_CASE_METHOD(Desk, "The help is the manual, and its examples roll under their own rules") {
    App app = open({"--reduced-motion", "--rules", "fortuna"});
    app.click({"help"});
    app.click({"example", "4dF"});
    CHECK(app.rolls(1).at(0).starts_with("4dF ->"));
}
