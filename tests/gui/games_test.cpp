#include "gui/harness/stored.hpp"

using namespace diecast::testing;

TEST_CASE_METHOD(GuiTest,
                 "Games: a first run chooses a game, fills its form, sees the chances, rolls and pushes") {
    {
        App app = open({"--reduced-motion", "--seed=4"});
        app.click({"first-game", "Year Zero"});
        app.find({.id = "formula", .value = "yearzero(3, skill=2, gear=1)"});
        app.find({"preset", "With gear"});

        app.click({"lower-input", "Gear"});
        retype(app, "input-base", "500\r");
        app.find({"mistake", "'base' must be from 0 to 100, not 500."});
        retype(app, "input-base", "1");
        app.find({.id = "formula", .value = "yearzero(1, skill=2)"});
        // No 6 among three dice: (5/6)^3.
        app.find({"chance", "Failure", "57.9%"});

        app.click({"roll-form"});
        app.find({"entry-verdict"});
        app.find({"entry-action", "Push"});
        app.find({.id = "table-die", .value = "chosen"});
        app.click({"follow-up", "Push"});
        CHECK_THAT(app.rolls(2).at(1), ContainsSubstring("Push") || ContainsSubstring("push"));
        app.frame_where([](const Frame& frame) {
            return frame.all({"entry"}).size() == 2 && !frame.has({"follow-up"}) &&
                   !frame.has({"entry-action"});
        });
    }
    App app = open();
    app.click({"played-game", "Year Zero"});
    app.click({"option", "No game"});
    CHECK_FALSE(app.frame_where([](const Frame& frame) { return frame.has({"choose-game"}); })
                    .has({"game-question"}));
}

TEST_CASE_METHOD(GuiTest, "Games: the first run's question blocks no roll, and can be skipped") {
    App app = open({"--reduced-motion"});
    app.find({"game-question"});
    app.roll("2d6");
    app.find({"entry", "2d6"});
    app.click({"skip-game"});
    app.frame_where([](const Frame& frame) { return !frame.has({"game-question"}); });
}
