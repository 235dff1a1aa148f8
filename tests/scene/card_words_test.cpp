#include "scene/card_words.hpp"

#include "scene/card.hpp"
#include "support/rolled.hpp"

using namespace diecast;

TEST_CASE("a card says what was rolled, and how the total came about, in the game's words") {
    struct Case {
        const char* formula;
        std::vector<std::int64_t> faces;
        const char* what;
        const char* how;
    };
    for (const Case& each : std::vector<Case>{
             {"d20", {7}, "d20", ""},
             {"2d20kh1+5>=15", {18, 3}, "1d20 + 5 with advantage", "18 + 5 against 15"},
             {"1d20 + 5 dis", {18, 3}, "1d20 + 5 with disadvantage", "3 + 5"},
             {"1d100<=60", {53}, "1d100", "53 against 60 or less"},
             {"2d6[fire]+1d8[cold]+3", {3, 4, 2}, "2d6 fire + 1d8 cold + 3", "(3, 4) fire + 2 cold + 3"},
             {"6#4d6dl1", {4, 6, 1, 2}, "best 3 of 4d6", "(4, 6, 2)"},
             {"3d10>=8", {9, 2, 6}, "3d10, counting 8 or more", "(9✓, 2, 6)"},
             {"1d6!", {6, 2}, "1d6 exploding", "(6!, 2)"},
             {"1d20min10", {12}, "1d20min10", ""},
             {"2d20kh1+2d20kl1", {1, 2, 3, 4}, "1d20 + 2d20kl1 with advantage", "2 + 3"},
             {"/r 1d20+5 Stealth", {11}, "1d20 + 5", "11 + 5"},
             {"1d20+5 # Axe", {11}, "Axe · 1d20 + 5", "11 + 5"},
             {"2d6|nodice", {1, 2}, "2d6", "(1, 2)"}}) {
        CAPTURE(each.formula);
        const dice::Outcome outcome = testing::rolled(each.formula, each.faces);
        CHECK(scene::what_was_rolled(outcome) == each.what);
        CHECK(scene::how_it_came_about(outcome) == each.how);
    }
    CHECK(scene::what_was_rolled(testing::rolled_by_seed("2g1p", 1)) == "2 ability, 1 difficulty");
}

TEST_CASE("a roll on notes is named for its table") {
    for (const char* link : {"[[Tables^weather]]", "2[[Fen/Tables#Weather]]|Sky", "[](Tables.md#^weather)",
                             "[[Weather]]", "[](Fen/Weather.md)", "#weather|-"})
        CHECK(scene::what_was_rolled({.formula = link, .picked = {"Fog"}}) == "Weather");
}

TEST_CASE("a check's card has its verdict") {
    CHECK(scene::card_at_rest(testing::rolled("d20>=15", {15})).verdict.value().text == "Success");
    CHECK(scene::card_at_rest(testing::rolled("d20>=15", {14})).verdict.value().tone == dice::Tone::failure);
    CHECK_FALSE(scene::card_at_rest(testing::rolled("d20", {14})).verdict);
}

TEST_CASE("a game's card has its verdict, its title, its dice, its tallies and its remarks") {
    const scene::Card coc = scene::card_at_rest(testing::rolled("coc(60, bonus=1) # Listen", {70, 0, 4}));
    CHECK(coc == scene::Card{.heading = "Listen · Call of Cthulhu: skill 60, 1 bonus die",
                             .total = "4",
                             .detail = "(70), 00  ·  4",
                             .verdict = dice::Verdict{"extreme", "Extreme success", dice::Tone::success}});
    CHECK(scene::card_at_rest(testing::rolled("ironsworn(2)", {6, 3, 3})).remark == "Match");
    CHECK(scene::card_at_rest(testing::rolled("duality(0, 5)", {7, 3})).detail == "Hope 7  ·  Fear 3");

    const scene::Card attack = scene::card_at_rest(testing::rolled("attack(5, 1d8, 15)", {20, 4, 5}));
    CHECK(attack.critical == dice::Critical::success);
    CHECK(attack.remark.empty());
    CHECK(attack.total == "25");
    CHECK(attack.subtotals == std::vector<scene::Subtotal>{{"damage", "9"}});
}
