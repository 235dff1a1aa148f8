#include "gui/harness/app.hpp"

#include "compat/catch.hpp"
#include "verify/check.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(Desk, "A verified game is played across a restart, and its saved log is sound") {
    std::string hash;
    {
        App app = open({"--reduced-motion"});
        app.click({"stream-page"});
        app.click({"stream-part", "Players"});
        app.tab_to({"verified-begin"});
        app.press({"space"});
        hash = app.find({"verified-hash"}).value;
        app.tab_to({"verified-new-phrase"});
        app.type("owlbear\r");
        app.find({"verified-phrase", "Game master", "owlbear"});
    }
    App app = open({"--reduced-motion", "2d6"});
    app.rolls(1);
    app.click({"stream-part", "Players"});
    app.tab_to({"verified-end"});
    app.press({"space"});
    app.find({"verified-end", "Reveal the secret"});
    app.press({"space"});
    const std::string seal = app.find({"verified-seal"}).value;
    app.tab_to({"verified-path"});
    app.type((data / "saved.txt").string() + '\r');
    app.frame_where([](const Frame& frame) {
        const std::vector<Widget> answers = frame.all({"verified-answer"});
        return !answers.empty() && answers.front().label.starts_with("Wrote ") &&
               answers.front().bottom < 720;
    });

    const auto report = diecast::verify::check(read_file(data / "saved.txt"), {hash, seal});
    REQUIRE(report);
    CHECK(report->sound());
    CHECK(report->rolls == 1);
    CHECK(report->phrases == 1);
}
