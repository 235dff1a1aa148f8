#include "picking.hpp"

#include "diecast/dice/pack.hpp"

namespace diecast::notes {
namespace {

/// Notes 1 to `count`, each of which rolls on the next `times` times over.
Picking ladder(int count, int times = 1) {
    std::map<std::string, std::string> files{{std::to_string(count) + ".md", "End"}};
    for (int step = 1; step < count; ++step)
        files[std::to_string(step) + ".md"] =
            "`dice: " + std::to_string(times) + "d[[" + std::to_string(step + 1) + "]]`";
    return Picking{files};
}

} // namespace

TEST_CASE("A game's roll in a result gives its verdict, also if a pack defines it") {
    Picking notes{{{"Ford.md", "spot:: 60\n\n`dice: coc(spot)`; `dice: luck()` ^look\n"}}};
    notes.base.packs = {std::make_shared<const dice::Pack>(
        *dice::pack_from_json(R"({"rolls": [{"name": "luck", "dice": [{"name": "a", "roll": "1d4"}]}]})"))};
    CHECK(notes.one("[[Ford^look]]", {1, 20, 4, 3}) == "24: Hard success; 3");
}

TEST_CASE("Rolls in a result are made in turn, in the note that they are written in") {
    Picking notes{{
        {"Here.md", "size:: 100\n\nWrong ^mood\n"},
        {"Pack.md",
         "size:: 2\n\n`dice: 1d4 + size` `dice: [[#^mood]]` wolves, `dice: 2#1d6`; see [[#Den]] ^pack\n\n"
         "- lean\n- `dice: 1d8` times fed\n\n^mood\n\n`dice+: 1d6 -> [5] -> 5` and `1d6` ^kept\n\n"
         "# Block\n```dice\n1d4\n1d6\n```\n# Broken\n\n`dice: 1d6 + oops`\n"},
    }};
    notes.from = "Here.md";
    const auto outcome = notes.roll("[[Pack^pack]]", {1, 3, 2, 8, 5, 6});
    REQUIRE(outcome);
    CHECK(outcome->picked == Texts{"5 8 times fed wolves, 5, 6; see [[Pack#Den]]"});
    std::vector<int> waves;
    for (const dice::Group& group : outcome->groups)
        waves.push_back(group.dice.at(0).wave);
    CHECK(waves == std::vector{0, 1, 1, 2, 1, 1});
    CHECK(notes.one("[[Pack^kept]]", {1}) == "5 and `1d6`");
    CHECK(notes.one("[[Pack#Block]]", {1, 2, 3}) == "2\n3");

    const auto broken = notes.roll("[[Pack#Broken]]", {1});
    CHECK_THAT(broken.error().message, ContainsSubstring("Pack.md, line 19") && ContainsSubstring("oops"));
    CHECK_FALSE(broken.error().place);
}

TEST_CASE("A loop without end is refused with its chain, and one with a way out is rolled") {
    const Picking notes{{
        {"Start.md", "`dice: [[Ping]]`"},
        {"Ping.md", "- `dice: [[Pong]]`\n- Twice `dice: 2d[[Pong]]`\n"},
        {"Pong.md", "`dice: [[Ping]]`"},
        {"Again.md", "| d2 | Find |\n|---|---|\n| 1 | `dice: 2d[[Again]]` |\n| 2 | Gold |\n"},
        {"Stuck.md", "| d1 | Find |\n|---|---|\n| 1 | `dice: [[Stuck]]` |\n| 2 | Gold |\n"},
    }};
    CHECK_THAT(notes.read("[[Start]]").error().message,
               ContainsSubstring("[[Start]] → [[Ping]] → [[Pong]] → [[Ping]]."));
    CHECK(notes.one("[[Again]]", {1, 2, 1, 2, 2}) == "Gold, Gold, Gold");
    CHECK_THAT(notes.refusal("[[Stuck]]"), ContainsSubstring("[[Stuck]] → [[Stuck]]."));
}

TEST_CASE("Picks may lie 32 deep") {
    const Picking notes = ladder(33);
    CHECK(notes.one("[[2]]", Faces(32, 1)) == "End");
    CHECK_THAT(notes.refusal("[[1]]"), ContainsSubstring("more than 32 deep") && ContainsSubstring("[[33]]"));
}

TEST_CASE("A roll may make 10,000 draws") {
    const Picking notes = ladder(2, 9'999);
    CHECK(notes.refusal("10000d[[2]]").empty());
    CHECK_THAT(notes.refusal("10001d[[2]]"), ContainsSubstring("10,000"));
    CHECK_THAT(notes.refusal("2#5001d[[2]]"), ContainsSubstring("10,000"));
    CHECK(notes.refusal("[[1]]").empty());
    CHECK_THAT(ladder(2, 10'000).refusal("[[1]]"), ContainsSubstring("10,000"));
    CHECK_THAT(ladder(30, 100).refusal("[[1]]"), ContainsSubstring("10,000"));
}

TEST_CASE("A roll may draw 1 MiB of text, and throw 100,000 dice") {
    const Picking notes{{{"Long.md", std::string(1024, 'a')}, {"Dice.md", "`dice: 49999d6`"}}};
    CHECK(notes.refusal("1024d[[Long]]").empty());
    CHECK_THAT(notes.refusal("1025d[[Long]]"), ContainsSubstring("1 MiB"));
    CHECK_THAT(notes.refusal("1025#[[Long]]"), ContainsSubstring("1 MiB"));
    CHECK(notes.refusal("2d[[Dice]]").empty());
    CHECK_THAT(notes.refusal("3d[[Dice]]"), ContainsSubstring("100,000"));
}

} // namespace diecast::notes
