#include "compat/catch.hpp"
#include "gui/harness/app.hpp"
#include "gui/harness/picture.hpp"
#include "gui/harness/stored.hpp"

using namespace diecast::testing;

namespace {

void wait_until_gone(App& app, const std::string& id) {
    app.frame_where([&](const Frame& frame) { return !frame.has({id}); });
}

} // namespace

TEST_CASE_METHOD(GuiTest, "The total and the history wait for the dice, through a resize") {
    App app = open({"2d20kh1 + 5", "--faces=17,9"});
    const Frame& in_flight = app.first_frame();
    REQUIRE(in_flight.busy);
    CHECK_FALSE(in_flight.has({"table", "22"}));
    CHECK_FALSE(in_flight.has({"entry"}));

    app.resize(700, 1000);
    app.find({"table", "22"});
    app.find({"entry", "2d20kh1 + 5", "22"});
    CHECK(app.rolls(1) == Words{"2d20kh1 + 5 -> [17] + 5 -> 22 (staged)"});

    const Frame portrait =
        app.frame_where([](const Frame& frame) { return frame.all({"table"}).at(0).right == 700; });
    CHECK(portrait.all({"formula"}).at(0).top > portrait.all({"table"}).at(0).bottom);
}

TEST_CASE_METHOD(GuiTest, "With reduced motion the total is in the first frame, and nothing moves") {
    {
        App app = open({"--reduced-motion", "3d6", "--faces=6,1,4"});
        CHECK(app.first_frame().has({"table", "11"}));
        // The remark on the odds is worked out on another thread, and may come a few frames after the total.
        app.frame_where([](const Frame& frame) {
            return !frame.busy && frame.all({"table"}).at(0).value.find("Better than") != std::string::npos;
        });

        const Picture before{screen};
        for (int i = 0; i < 5; ++i) {
            const long drawn = app.frame().number;
            app.press({"shift"});
            app.frame_where([&](const Frame& frame) { return frame.number > drawn; });
            CHECK(Picture{screen} == before);
        }
    }
    App app = open();
    app.click({"settings"});
    app.click({"settings-section", "Accessibility"});
    app.find({"reduced-motion", "System", "chosen"});
}

TEST_CASE_METHOD(GuiTest, "More than 20 dice are not thrown, and the table offers to throw them") {
    App app = open({"21d1"});
    CHECK_THAT(app.find({"table", "21"}).value, ContainsSubstring("20"));
    app.click({"throw-anyway"});
    app.frame_where([](const Frame& frame) { return frame.busy; });
    const Frame landed = app.frame_where([](const Frame& frame) { return !frame.busy; });
    CHECK(landed.all({"table-die"}).size() == 21);
    CHECK_FALSE(landed.has({"throw-anyway"}));
    CHECK(landed.all({"entry"}).size() == 1);
}

TEST_CASE_METHOD(GuiTest, "A drag throws, and a click or Escape skips to the result") {
    App app = open();
    app.type("2d1");
    app.drag({"table"}, 200, -100);
    app.click({"table"});
    app.find({"table", "2"});

    // Events are taken in order, so a frame that shows this typing comes after the skip.
    app.type("3d1\r\x1b+");
    const Frame after =
        app.frame_where([](const Frame& frame) { return frame.has({.id = "formula", .value = "+"}); });
    CHECK(after.has({"table", "3"}));
}

TEST_CASE_METHOD(GuiTest, "Result: it shows every die, rolls again, and can be cleared") {
    App app = open({"--reduced-motion", "--faces=17,9,3", "2d20kh1 + 1d4[fire]"});
    app.point_at({"result"});
    app.find({"result-dice", "2d20kh1: 17, 9 (dropped)"});
    app.find({"result-dice", "1d4 fire: 3"});

    app.type("9d9");
    app.click({"result"});
    app.press({"ctrl+r"});
    for (const std::string& line : app.rolls(3))
        CHECK_THAT(line, ContainsSubstring("2d20kh1 + 1d4[fire] ->"));

    app.click({"clear-table"});
    wait_until_gone(app, "result");
    app.roll("2d1");
    app.find({.id = "result", .value = "2"});
    app.press({"ctrl+l"});
    wait_until_gone(app, "result");
}

TEST_CASE_METHOD(GuiTest, "Result: it can be brief, and clear itself") {
    App app = open({"--reduced-motion"});
    app.click({"settings"});
    app.click({"output", "Brief"});
    app.find({"output", "Brief", "chosen"});
    app.tab_to({"clear-after"});
    app.press({"Right"});
    app.find({.id = "clear-after", .value = "After 2 s"});
    app.roll("3d1");
    CHECK_THAT(app.rolls(1).at(0), !ContainsSubstring("["));
    app.press({"ctrl+shift+Tab"});
    app.find({.id = "stream-page", .value = "chosen"});
    wait_until_gone(app, "result");
}

TEST_CASE_METHOD(GuiTest, "Result: compact mode shows only the last roll, and reopens the panel") {
    {
        App app = open({"--reduced-motion"});
        app.click({"suggestion", "8d6"});
        CHECK(app.rolls(1).at(0).starts_with("8d6 ->"));
        app.click({"hide-panel"});
        const Frame compact = app.frame_where([](const Frame& frame) { return frame.has({"show-panel"}); });
        CHECK_FALSE(compact.has({"formula"}));
        CHECK(compact.has({"result"}));
        CHECK(compact.all({"table"}).at(0).left == 0);
        app.press({"Return"});
        CHECK(app.rolls(2).at(1).starts_with("8d6 ->"));
    }
    App app = open({"--reduced-motion"});
    app.find({"show-panel"});
    app.press({"Tab"});
    app.tab_to({"show-panel"});
    app.press({"space"});
    app.find({"formula"});
    CHECK_FALSE(app.frame().has({"suggestion"}));

    app.press({"ctrl+m"});
    app.find({"show-panel"});
    app.roll("5d1");
    app.find({"entry", "5d1", "5"});
}

TEST_CASE_METHOD(GuiTest, "Result: typing never skips a throw") {
    // The throw is long and the window small, so that even a slow build draws the keys before the dice rest.
    save_settings(
        *this, {{"speed", "0.5"}, {"window", R"({"x":0,"y":0,"width":640,"height":400,"maximised":false})"}});
    App app = open();
    // Stopped, the program takes all these keys at once when it goes on, so no time passes between them.
    app.process().pause();
    app.type("2d6\r1d20 + r l m");
    app.press({"BackSpace", "Delete", "Home"});
    app.process().resume();
    const Frame typed = app.frame_where(
        [](const Frame& frame) { return frame.has({.id = "formula", .value = "1d20 + r l "}); });
    CHECK_FALSE(typed.has({"entry"}));
    app.find({"entry", "2d6"});
}

TEST_CASE_METHOD(GuiTest,
                 "Result: a full screen masks a secret until a key is held, and hides idle controls") {
    App app = open({"--reduced-motion"});
    app.click({"secret"});
    app.press({"F11"});
    app.roll("7d1");
    app.find({"entry"});
    app.point_at({"result"});
    CHECK_THAT(app.find({"result-dice"}).label, ContainsSubstring("secret"));
    CHECK_FALSE(app.frame().has({.id = "result", .value = "7"}));
    screen.xdotool({"keydown", "F12"});
    app.find({"result-dice", "7d1: 1, 1, 1, 1, 1, 1, 1"});
    screen.xdotool({"keyup", "F12"});
    app.frame_where([](const Frame& frame) { return !frame.has({.id = "result", .value = "7"}); });

    app.type("2d");
    const Frame idle = app.frame_where([](const Frame& frame) { return !frame.has({"formula"}); });
    CHECK(idle.all({"table"}).at(0).left == 0);
    app.type("8");
    app.find({.id = "formula", .value = "***"});
    screen.xdotool({"keydown", "F12"});
    app.find({.id = "formula", .value = "2d8"});
}

TEST_CASE_METHOD(GuiTest,
                 "Result: a full screen has no bonus or target of a roll whose verdict alone is shown") {
    ask(*this, {"presets", "add", "Bite +43", "1d20 + 43", "--group", "Wolves AC 43"});
    App app = open({"--reduced-motion"});
    app.click({"disclosure"});
    app.click({"option", "Audience: verdict"});
    app.find({.id = "formula", .focused = true});
    app.roll("1d1 + 4320 v4319");
    app.find({"table", "4321"});
    app.press({"F11"});
    app.click({"uncover-presets"});
    app.point_at({"result"});
    const Frame frame = app.frame_where(
        [](const Frame& each) { return each.has({"concealed"}) && each.has({"preset-group", "Wolves AC"}); });
    CHECK(frame.has({"entry"}));
    for (const Widget& widget : frame.widgets)
        CHECK_THAT(widget.label + widget.value, !ContainsSubstring("43"));
}
