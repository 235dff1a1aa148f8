// Rolls that a user's pack defines, and what can be done with any game's roll.
#include "compat/catch.hpp"
#include "diecast/dice/amend.hpp"
#include "diecast/dice/odds.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/dice/variation.hpp"
#include "diecast/dice/wording.hpp"
#include "support/temporary_folder.hpp"

#include <cmath>
#include <sstream>

using namespace diecast;
using namespace diecast::dice;

namespace {

using ShownFaces = std::vector<std::int64_t>;

/// `fields` go into a roll called `mine`, whose pool `d` is 2d6 unless they have "dice".
std::string house_rule(const std::string& fields) {
    const bool has_dice = fields.find(R"("dice")") != std::string::npos;
    return R"({"dice": [{"name": "omen", "faces": [{"symbols": {"black cat": 2}}, {"value": 1}]}], "rolls": [{"name": "mine", )" +
           fields + (has_dice ? "" : R"(, "dice": [{"name": "d", "roll": "2d6"}])") + "}]}";
}

std::string mistake_of_rule(const std::string& fields) {
    const Result<Pack> pack = pack_from_json(house_rule(fields));
    return pack ? "" : pack.error().message;
}

Context with_rules_of(const std::string& json) {
    std::vector<std::string> warnings;
    const Result<Pack> pack = pack_from_json(json, {}, &warnings);
    INFO((pack ? "" : pack.error().message));
    REQUIRE((pack && warnings.empty()));
    return {.packs = {std::make_shared<const Pack>(*pack)}};
}

std::string total_is(const std::string& expression) {
    return R"("total": ")" + expression + '"';
}

/// The brief result, or the refusal.
std::string result_of_rule(const std::string& fields, ShownFaces shown) {
    FixedFaces faces{std::move(shown)};
    const Result<Formula> formula = parse("mine()", with_rules_of(house_rule(fields)));
    const Result<Outcome> outcome = formula ? roll(*formula, faces) : formula.error();
    return outcome ? outcome->brief : outcome.error().message;
}

/// Its recipe goes through JSON at each step, as it does in the history.
struct Followed {
    Followed(const std::string& text, ShownFaces shown, const Context& context = {}) {
        const Formula formula = *parse(text, context);
        FixedFaces faces{std::move(shown)};
        outcome = *roll(formula, faces);
        recipe = {saved(formula)};
    }

    /// The new text, or the refusal.
    std::string then(const Amendment& amendment, ShownFaces shown = {}) {
        FixedFaces faces{std::move(shown)};
        recipe = *recipe_from_json(to_json(recipe));
        const Result<Outcome> next = amend(outcome, recipe, amendment, faces);
        if (!next)
            return next.error().message;
        CHECK(faces.finish());
        outcome = *next;
        recipe = amended(recipe, amendment);
        return outcome.text;
    }

    Outcome outcome;
    Recipe recipe;
};

} // namespace

TEST_CASE("Expressions have the values that the manual gives") {
    for (const auto& [expression, wanted] : std::vector<std::pair<std::string, std::string>>{
             {"1 + 2 * 3 - -1", "8"},
             {"10 - 3 - 2", "5"},
             {"-7 / 2", "-4"},
             {"-7 % 2", "1"},
             {"D", "7"},
             {"not 1 == 2 and 0 or 3", "1"},
             {"if(0, 1, d = 7, 2, 3)", "2"},
             {"min(d, 9, 4) + abs(-2)", "6"},
             {"count(d) + count(d != 2)", "3"},
             {"sum(if(d == 5, 10, d))", "12"},
             {"any(d > 5)", "0"},
             {"highest(d) * 10 + lowest(d)", "52"},
             {"if(1, 1, 1 / 0)", "1"},
             {"d / (d - 7)", "In the roll 'mine': A number is divided by zero."},
             {"134217728 * 67108864", "9007199254740992"},
             {"134217728 * 67108864 + 1", "In the roll 'mine': A number grows beyond 2^53."},
             {"999999999999999 * 999999999999999", "In the roll 'mine': A number grows beyond 2^53."}}) {
        INFO(expression);
        CHECK(result_of_rule(total_is(expression), {2, 5}) == wanted);
    }
    CHECK(result_of_rule(R"x("dice": [{"name": "d", "roll": "3d6kh2"}], "total": "lowest(d)")x", {1, 5, 3}) ==
          "3");
    CHECK(result_of_rule(R"x("dice": [{"name": "d", "roll": "2d6 + 1"}], "total": "lowest(d)")x", {1, 5}) ==
          "7");
    CHECK(result_of_rule(
              R"("dice": [{"name": "d", "roll": "3d{omen}"}], "brief": "Mé {d.black_cat|Cat|Cats}!")",
              {1, 2, 1}) == "Mé 4 Cats!");
}

TEST_CASE("A mistake in a roll is named with its field and its place") {
    CHECK(
        mistake_of_rule(R"("verdicts": [{"id": "a", "tone": "mixed", "when": "1 + totl"}])") ==
        R"(The roll 'mine': "verdicts", entry 1: "when", at character 5 of "1 + totl": 'totl' is not an input, )"
        "a pool of dice or a value. Did you mean 'total'?");
    for (const auto& [fields, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("values": {"a": "b", "b": "a"})", "'a' leads back to itself"},
             {R"("inputs": [{"name": "n", "default": 4, "choices": {"Easy": 3, "Hard": 5}}])", "none of its"},
             {R"("verdicts": [{"id": "a", "tone": "mixed", "text": "By {total}"}])", "cannot hold a number"},
             {R"("values": {"d": 1})", "already in use"},
             {R"("values": {"d6": 1})", "cannot be a name"},
             {total_is("1d6"), "dice go in"},
             {total_is("1 < d < 3"), "join two comparisons"},
             {total_is("(d"), "')' is missing"},
             {total_is("1.5"), "are whole"},
             {total_is("if(d, 1)"), "'if' takes"},
             {total_is("count(3)"), "must name that pool"},
             {total_is("count(d > highest(d))"), "nothing else that rests on dice"},
             {total_is("d.cat"), "symbol 'cat'"},
             {total_is("first"), "'first' is not"},
             {R"("total": 1, "Total": 2)", "twice"},
             {R"("verdicts": [{"id": "a", "tone": "good"}])", "critical, success, mixed, failure or fumble"},
             {R"("verdicts": [{"id": "a", "tone": "mixed", "glow": "1"}])",
              "must name one of the roll's pools"},
             {R"("inputs": [{"name": "n", "max": 3, "default": 4}])", "not 4"},
             {R"("inputs": [{"name": "n", "min": 3, "max": 2}])", "over its"},
             {R"("actions": [{"name": "again"}])", "reroll"},
             {R"("modifier": "d")", "name of an input"},
             {R"("dice": [])", "it needs"},
             {R"("dice": [{"name": "a", "roll": "(n)d6"}])",
              R"("roll", at character 2 of "(n)d6": The name 'n')"},
             {R"x("dice": [{"name": "a", "roll": "pbta(1)"}])x", "Only dice and arithmetic"},
             {R"("dice": [{"name": "a", "roll": "[[Loot]]"}])", "\"roll\""},
             {R"("dice": [{"name": "a", "roll": "(b)d6"}, {"name": "b", "roll": "1d6"}])",
              "listed before it"},
             {R"("dice": [{"name": "a", "roll": "1d6", "when": "total"}])", "listed before it"}}) {
        INFO(fields);
        CHECK_THAT(mistake_of_rule(fields),
                   ContainsSubstring("The roll 'mine': ") && ContainsSubstring(cause));
    }
    CHECK(!pack_from_json(R"({"rolls": [{"name": "max", "dice": [{"name": "a", "roll": "1d6"}]}]})"));
}

TEST_CASE("A starter preset that will not roll gets a warning") {
    std::vector<std::string> warnings;
    REQUIRE(pack_from_json(
        R"json({"game": {"title": "Mine", "presets": [{"name": "Good", "formula": "mine(); 1d4 + dex"},
        {"name": "Bad", "formula": "mien()"}]}, "rolls": [{"name": "mine", "dice": [{"name": "d", "roll": "2d6"}]}]})json",
        {}, &warnings));
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], ContainsSubstring("'Bad'"));
}

TEST_CASE("A roll's limits hold from both sides") {
    const auto values = [](int count, bool doubling) {
        std::string list = R"("values": {"v0": "d")";
        for (int i = 1; i < count; ++i) {
            const std::string last = 'v' + std::to_string(i - 1);
            list += ", \"v" + std::to_string(i) + "\": \"" + last + (doubling ? '+' + last : "") + '"';
        }
        return list + '}';
    };
    CHECK(mistake_of_rule(values(24, false)).empty());
    CHECK_THAT(mistake_of_rule(values(25, false)), ContainsSubstring("limit is 24"));
    CHECK(mistake_of_rule(values(9, true)).empty());
    CHECK_THAT(mistake_of_rule(values(10, true)), ContainsSubstring("over 1000 steps"));
    CHECK(mistake_of_rule(total_is('1' + std::string(399, ' '))).empty());
    CHECK_THAT(mistake_of_rule(total_is('1' + std::string(400, ' '))), ContainsSubstring("over 400"));
    CHECK(mistake_of_rule(total_is(std::string(63, '-') + '1')).empty());
    CHECK_THAT(mistake_of_rule(total_is(std::string(64, '-') + '1')), ContainsSubstring("too deeply"));
    CHECK(mistake_of_rule(R"("about": ")" + std::string(8100, 'a') + '"').empty());
    CHECK_THAT(mistake_of_rule(R"("about": ")" + std::string(8200, 'a') + '"'), ContainsSubstring("8 KiB"));
    CHECK(mistake_of_rule(R"("inputs": [{"name": "n", "max": 1000000000}])").empty());
    CHECK(!mistake_of_rule(R"("inputs": [{"name": "n", "max": 1000000001}])").empty());
    const auto sums = [](int count) {
        std::string list = R"("values": {"v": "0")";
        for (int i = 0; i < count; ++i) {
            list += ", \"v" + std::to_string(i) + "\": \"sum(" + std::to_string(i);
            for (int term = 0; term < 100; ++term)
                list += "+d";
            list += ")\"";
        }
        return list + '}';
    };
    CHECK(mistake_of_rule(sums(9)).empty());
    CHECK_THAT(mistake_of_rule(sums(10)), ContainsSubstring("each die takes over 2000 steps"));

    const Context two_pools = with_rules_of(house_rule(
        R"("inputs": [{"name": "n", "max": 60000}], "dice": [{"name": "a", "roll": "(n)d1"}, {"name": "b", "roll": "(a)d6"}])"));
    auto random = Random::from_seed(1);
    CHECK(roll(*parse("mine(50000)", two_pools), random));
    CHECK(!roll(*parse("mine(50001)", two_pools), random));
}

TEST_CASE("A house rule's odds are sampled where its dice are not independent") {
    const auto odds = [](const std::string& fields) {
        return *odds_of(*parse("mine()", with_rules_of(house_rule(fields))));
    };
    const Odds kept = odds(R"x("dice": [{"name": "d", "roll": "2d2kh1"}], "total": "count(d == 2)")x");
    CHECK((!kept.exact && std::abs(kept.mean - 0.75) < 2 * kept.margin));
    const Odds summed = odds(R"("dice": [{"name": "d", "roll": "2d2kh1"}])");
    CHECK((summed.exact && summed.mean == 1.75));
    const Odds cats = odds(R"("dice": [{"name": "d", "roll": "3d{omen}"}], "total": "d.black_cat + d")");
    CHECK((cats.exact && cats.mean == 4.5 && cats.min == 3 && cats.max == 6));
}

TEST_CASE("A verdict that no roll reaches does not stop the odds, and a total is told alone") {
    const Context context =
        with_rules_of(house_rule(R"("inputs": [{"name": "n", "optional": true}], "verdicts": [
        {"id": "a", "tone": "mixed", "when": "d > 0"}, {"id": "b", "tone": "mixed", "when": "n"}])"));
    CHECK(odds_of(*parse("mine()", context))->verdicts.size() == 1);
    CHECK(short_total(Followed{"volley(2, 3, 4)", {3, 3, 1, 6}}.outcome) == "1");
    CHECK(parts_of_brief(Followed{"shadowrun(1)", {5}}.outcome).total == "1 hit");
    const BriefParts attack = parts_of_brief(Followed{"attack(5, 1d8)", {5, 2}}.outcome);
    CHECK((attack.total == "10" && attack.tallies == "2 damage"));
    FixedFaces complication{{2}};
    CHECK(parts_of_brief(*roll(*parse("1d{plot}"), complication)).tallies == "1 complication");
}

TEST_CASE("A saved call keeps its definition, and a call can be kept while its pack is away") {
    const Context house =
        with_rules_of(R"({"rolls": [{"name": "pbta", "dice": [{"name": "a", "roll": "1d{plot}"}]}]})");
    const SavedFormula kept = saved(*parse("pbta()", house));
    FixedFaces faces{{2}};
    CHECK(roll(*restored(kept), faces)->brief == "4 (1 complication)");
    CHECK_THAT(saved(*parse("pbta(1)")).pack, ContainsSubstring("Partial success"));
    CHECK(games_in(house.packs).size() == 18);

    const Context away{
        .names = [](std::string_view name) { return name == "agility" ? std::optional{1.0} : std::nullopt; },
        .packs = {any_pack()}};
    const Formula later = *parse("heist(2, (1 + 1)) # lock", away);
    CHECK(roll(later, faces).error().message == "No pack has a roll called 'heist'.");
    CHECK(!odds_of(later));
    CHECK(parse("savage(agility)", away));
    CHECK(!parse("savage(1)", away));
    CHECK(!parse("pbta(1)", {.edition = 1}));
}

TEST_CASE("A call takes names, and leaves their meaning alone") {
    const Context context{
        .names =
            [](std::string_view name) {
                return name == "attack" || name == "fate" ? std::optional{4.0} : std::nullopt;
            },
        .formulas =
            [](std::string_view name) {
                return name == "axe" ? std::optional<std::string>{"1d12 + fate"} : std::nullopt;
            }};
    CHECK(Followed{"1d20 + attack + fate", {1}, context}.outcome.total == 9);
    Followed swing{"attack(attack, axe, 15)", {2}, context};
    CHECK(swing.then(Reroll{{0}}, {20, 5, 6}) ==
          "attack(4, 1d12 + fate, 15) (rerolled 1 die) -> [20] [5, 6] -> 24 (15 damage): Critical hit");
    CHECK(parse("coc(60, 1 + 2)").error().place == Span{8, 13});
    CHECK(parse("6#pbta(1)")->repeats() == 6);
    CHECK(parse("/r 6#pbta(1)")->repeats() == 6);
    CHECK(separate_rolls("coc(60) # spot; coc(40) # hide; heist(2); 1d6").size() == 4);
    CHECK(separate_rolls("1d20 # hit; goblin(s)").size() == 1);
}

TEST_CASE("Push holds the other dice, tallies what it costs, and is offered once") {
    Followed year{"yearzero(3, 1, 2) # climb", {6, 1, 3, 1, 1, 4}};
    CHECK_THAT(year.then(FollowUp{"shove"}), ContainsSubstring("does not offer 'shove'. It offers 'push'."));
    CHECK(year.then(FollowUp{"Push"}, {1, 6, 2}) ==
          "yearzero(3, skill=1, gear=2) (push) -> Base [6*, 1_, 1_] Skill [6*] "
          "Gear [1_, 2] -> 2 successes: Success, 2 harm, 1 gear damage");
    CHECK(year.outcome.formula == "yearzero(3, 1, 2) # climb");
    CHECK(year.outcome.tallies == Tallies{{"harm", 2}, {"gear_damage", 1}});
    CHECK((year.outcome.groups[2].dice[0].held_from == 4U && !year.outcome.groups[2].dice[1].held_from));
    CHECK(year.outcome.actions.empty());
    CHECK_THAT(year.then(FollowUp{"push"}), ContainsSubstring("does not offer"));
    CHECK_THAT(year.then(Reroll{{1}}, {6}), ContainsSubstring("3 successes: Success, 1 harm"));
    CHECK_THAT(Followed("2d6", {1, 2}).then(FollowUp{"push"}), ContainsSubstring("no actions"));
}

TEST_CASE("An amended game's roll is judged again, or refused") {
    Followed move{"pbta(1)|secret", {2, 3}};
    CHECK(move.then(Addition{*parse("1")}) == "pbta(2) (added 1) -> [2, 3] -> 7: Partial success");
    CHECK(move.outcome.formula == "pbta(2)|secret");
    CHECK(move.then(Reroll{{0}}, {6}) == "pbta(2) (rerolled 1 die) -> [6, 3] -> 11: Full success");
    CHECK_THAT(move.then(Addition{*parse("1d4")}), ContainsSubstring("Only a whole number"));
    CHECK_THAT(move.then(Scale::half), ContainsSubstring("cannot be halved"));
    CHECK_THAT(Followed("blades(1)", {2}).then(Addition{*parse("1")}), ContainsSubstring("no modifier"));
    CHECK_THAT(Followed("1d6", {2}).then(Addition{*parse("pbta(1)")}), ContainsSubstring("cannot be added"));

    Followed swing{"attack(5, 1d8, 15)", {9}};
    CHECK_THAT(swing.then(Addition{*parse("1")}, {7}), ContainsSubstring("[9] [7] -> 15 (7 damage): Hit"));
    CHECK_THAT(swing.then(Reroll{{0}}, {2}), ContainsSubstring("[2] -> 8: Miss"));
    CHECK_THAT(Followed("savage(4)", {4, 4, 1, 6, 2}).then(Reroll{{0}}, {3}),
               ContainsSubstring("[(3)] Wild [6!, 2] -> 8: Raise"));
    CHECK_THAT(Followed("vampire(2, 2)", {3, 7}).then(Reroll{{0}}, {8}),
               ContainsSubstring("Hunger [8*, 7*]"));
}

TEST_CASE("Advantage sets a roll's own input") {
    CHECK(varied(*parse("2#attack(5, 1d8, 15) # axe"), {.advantage = 1})->text() ==
          "2#attack(5, 1d8, 15, advantage=1) # axe");
    CHECK(varied(*parse("duality(1, advantage=1)"), {.advantage = -1})->text() == "duality(1)");
    CHECK(!varied(*parse("pbta(1)"), {.advantage = 1}));
    CHECK(!varied(*parse("attack(5, 1d8)"), {.critical = true}));
    CHECK(text_of(*varied(std::vector{*parse("attack(5, 1d8)"), *parse("1d6")}, {.advantage = -1})) ==
          "attack(5, 1d8, advantage=-1); 1d6");
}

TEST_CASE("The manual's game rolls as shown at each step") {
    std::istringstream page{testing::read_file(DIECAST_SOURCE_DIR "/docs/adding-a-game.md")};
    Context context;
    int examples = 0;
    for (std::string line; std::getline(page, line);) {
        if (line == "```json") {
            std::getline(page, line, '`');
            context = with_rules_of(line);
        } else if (line.starts_with("$ diecast roll '")) {
            const std::string text = line.substr(line.find('\'') + 1, line.rfind('\'') - line.find('\'') - 1);
            ShownFaces faces;
            std::istringstream list{line.substr(line.rfind(' ') + 1)};
            for (std::string face; std::getline(list, face, ',');)
                faces.push_back(std::stoll(face));
            std::getline(page, line);
            CHECK(Followed{text, faces, context}.outcome.text == line);
            ++examples;
        }
    }
    CHECK(examples == 3);
    CHECK_THAT(Followed("heist(2)", {5, 2}, context).then(FollowUp{"retry"}, {6}),
               ContainsSubstring("2 hits: Noticed"));
}
