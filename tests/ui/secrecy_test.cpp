#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "ui/panel.hpp"

using namespace diecast;
using namespace diecast::ui;
using testing::Panel;

namespace {

constexpr const char* ambush = "1d20 + 7 # ambush";

/// A secret roll lies on the table, and the switch has since been turned off.
struct AfterSecret {
    testing::TemporaryFolder folder;
    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    FormulaBox& box = panel.box;

    AfterSecret() {
        panel.game.preferences.secret = true;
        type_over(ambush);
        REQUIRE(box.roll());
        panel.game.preferences.secret = false;
        REQUIRE(last_was_secret());
    }

    /// As the text field does it, a key at a time.
    void type_over(const std::string& text) {
        for (std::size_t size = 1; size <= text.size(); ++size)
            box.type(text.substr(0, size));
    }

    bool last_was_secret() {
        panel.advance(0);

        return panel.listed().at(0).info.was_secret();
    }
};

} // namespace

TEST_CASE_METHOD(AfterSecret, "Every way of rolling a secret again is secret") {
    const store::Entry secret = panel.listed().at(0);
    SECTION("Enter") {
        box.roll();
    }
    SECTION("The card") {
        type_over("2d6");
        panel.box.roll_again();
    }
    SECTION("The history") {
        type_over("2d6");
        panel.game.table.clear();
        box.roll_again(*panel.game.history.roll(secret.id));
    }
    SECTION("Recall, after a phone has rolled the same formula") {
        panel.roll_from_elsewhere(ambush, {.player = "Ann", .limited = true});
        panel.play_out();
        type_over("2d6");
        box.recall_earlier();
        REQUIRE(box.text() == ambush);
        box.roll();
    }
    SECTION("Recall") {
        type_over("2d6");
        box.roll();
        REQUIRE_FALSE(last_was_secret());
        box.recall_earlier();
        box.roll();
    }
    SECTION("A button and a key") {
        box.apply(box.builder().with_modifier_changed(1));
        box.type(box.text() + '!');
        box.roll();
    }
    SECTION("A suggestion") {
        box.type("13d6<=12 # ambush");
        REQUIRE_FALSE(box.roll());
        panel.box.take_suggestion(panel.box.mistake()->suggestions.at(0).formula);
    }
    SECTION("Undo") {
        type_over("2");
        box.type(ambush);
        box.roll();
    }
    SECTION("Other rules") {
        box.choose_rules(dice::Rules::d20);
        box.roll();
    }
    CHECK(last_was_secret());
    CHECK(panel.listed().at(0).id > secret.id);
    CHECK_THAT(panel.listed().at(0).formula, ContainsSubstring("ambush"));
}

TEST_CASE_METHOD(AfterSecret, "A secret from elsewhere is rolled again in secret, even while its dice fly") {
    type_over("2d6");
    panel.game.views.pages_move = true;
    REQUIRE(panel.game.rolls.submit({*dice::parse("1d13"), {.secret = true}}));
    REQUIRE(panel.box.roll_again());
    CHECK(store::history(panel.game.store, {.search = "1d13 secret"}).size() == 2);
}

TEST_CASE_METHOD(AfterSecret, "What is typed afresh, or has been revealed, rolls in public") {
    SECTION("Typed") {
        type_over(ambush);
        box.roll();
    }
    SECTION("Revealed") {
        panel.box.reveal(panel.listed().at(0).id);
        panel.advance(0);
        panel.box.roll_again();
    }
    SECTION("A die that rolls at once") {
        panel.game.preferences.quick_roll = true;
        box.press_die("d6", FormulaBox::Press::plain);
    }
    CHECK_FALSE(last_was_secret());
}

TEST_CASE_METHOD(AfterSecret, "A full screen conceals a secret formula, in the next run too") {
    CHECK_FALSE(panel.box.concealed());
    panel.game.preferences.fullscreen = true;
    CHECK(panel.box.concealed());
    CHECK(box.visible_builder().modifier() == 0);
    box.apply(box.builder().with_modifier_changed(1));
    panel.advance(0);
    CHECK(Panel{{.data_folder = folder.path()}}.box.concealed());
    CHECK_FALSE(Panel{{.data_folder = folder.path(), .formula = "2d6"}}.box.concealed());

    type_over("(");
    CHECK_FALSE(panel.box.concealed());
    CHECK_FALSE(panel.box.parsed().last_whole());
    type_over("/gmroll 1d");
    CHECK(panel.box.concealed());

    panel.game.preferences.secret = true;
    type_over("3d8 # never rolled");
    panel.game.preferences.secret = false;
    CHECK(panel.box.concealed());
    box.replace("");
    box.recall_earlier();
    CHECK(panel.box.text() == ambush);
    CHECK(panel.box.concealed());
}

TEST_CASE("The text of a reduced roll turns secret when the audience is again told all") {
    const testing::TemporaryFolder folder;
    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    const bool was_rolled = GENERATE(true, false);
    panel.box.choose_disclosure(store::Disclosure::total);
    panel.box.set(ambush, dice::Rules::standard);
    if (was_rolled) {
        panel.box.next.variation.advantage = 1; // The history then has another text than the box.
        REQUIRE(panel.box.roll());
    }
    panel.box.choose_disclosure(store::Disclosure::everything);
    CHECK(panel.box.text() == ambush);
    CHECK(panel.box.is_secret() == was_rolled);
}

TEST_CASE("A full screen lists a secret series as one row, however long it is") {
    const testing::TemporaryFolder folder;
    Panel panel{{.data_folder = folder.path(), .reduced_motion = true}};
    panel.game.preferences.secret = true;
    for (const char* formula : {"6#d20", "d20; d8"}) {
        panel.box.set(formula, dice::Rules::standard);
        REQUIRE(panel.box.roll());
        panel.play_out();
    }
    const std::vector<store::Entry> all = panel.listed();
    REQUIRE(all.size() == 8);
    panel.game.preferences.fullscreen = true;
    CHECK(panel.listed().size() == 2);

    // The rest of a series is still listed once its first roll is public.
    panel.game.history.reveal(all.back().id);
    CHECK(panel.listed().size() == 3);
}
