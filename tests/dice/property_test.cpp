#include "compat/catch.hpp"
#include "dice/tree/same_tree.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/queries.hpp"
#include "diecast/dice/roll.hpp"
#include "formula_generator.hpp"

using namespace diecast;
using namespace diecast::dice;

namespace {

void check_error(const Error& error, const std::string& text) {
    CHECK(!error.message.empty());
    CHECK((!error.place || (error.place->begin <= error.place->end && error.place->end <= text.size())));
}

void check_starting_dice(const Formula& formula, const Outcome& outcome) {
    std::vector<StartingDice> thrown;
    thrown.reserve(outcome.groups.size());
    for (const Group& group : outcome.groups)
        thrown.push_back({group.kind, std::ranges::count(group.dice, 0, &Die::wave)});
    CHECK((formula.starting_dice().value_or(thrown) == thrown));
}

/// Gives the outcome, if there is one.
std::optional<Outcome> check_any_text(const std::string& text, Rules rules, Random& random) {
    INFO(name_of(rules) << ": " << text);
    const auto formula = parse(text, {rules, dex});
    if (!formula) {
        check_error(formula.error(), text);
        return std::nullopt;
    }
    INFO("printed: " << formula->printed());
    const auto again = parse(formula->printed(), {formula->rules(), dex});
    CHECK((again && same_tree(formula->tree(), again->tree())));
    // A verified game's log names the rules that a text was read by, and not those that were chosen.
    const auto logged = parse(text, {formula->rules(), dex});
    CHECK((logged &&
           TreeComparison{formula->tree(), logged->tree()}.same(formula->tree().root, logged->tree().root)));
    CHECK(!formula->reading().empty());
    auto outcome = roll(*formula, random);
    if (!outcome) {
        check_error(outcome.error(), text);
        return std::nullopt;
    }
    check_starting_dice(*formula, *outcome);
    return *std::move(outcome);
}

Outcome rolled(std::string_view text, std::vector<std::int64_t> faces) {
    FixedFaces chance{std::move(faces)};
    return *roll(*parse(text), chance);
}

} // namespace

TEST_CASE("A generated formula prints to the same tree, and its outcome survives JSON") {
    auto random = Random::from_seed(1);
    for (const Rules rules : all_rules) {
        FormulaGenerator generator{2, rules};
        int outcomes = 0;
        for (int i = 0; i < 1500; ++i) {
            const auto outcome = check_any_text(generator.formula(), rules, random);
            outcomes += outcome ? 1 : 0;
            CHECK((!outcome || *outcome_from_json(to_json(*outcome)) == *outcome));
        }
        CHECK(outcomes > 750);
    }
}

TEST_CASE("Pasted text is rolled or refused, and a roll to the game master is never public") {
    auto random = Random::from_seed(1);
    for (const Rules rules : {Rules::standard, Rules::roll20, Rules::foundry}) {
        FormulaGenerator generator{5, rules};
        int outcomes = 0;
        for (int i = 0; i < 500; ++i) {
            const std::string text = generator.pasted();
            INFO(text);
            const bool secret = text.starts_with("/gm") || text.starts_with("/w") || text.starts_with("/br");
            CHECK(asks_for_secrecy(text) == secret);
            const auto formula = parse(text, {rules, dex});
            CHECK((!formula || formula->secret() == secret));
            for (const Suggestion& suggestion : formula ? Error{}.suggestions : formula.error().suggestions)
                CHECK(parse(suggestion.formula, {rules, dex})->secret() == secret);
            outcomes += check_any_text(text, rules, random) ? 1 : 0;
            check_any_text(generator.mutated(text), rules, random);
        }
        CHECK(outcomes > 100);
    }
}

TEST_CASE("A query gives its prompt and choices, and an answer serves every query with that prompt") {
    const std::string text = "/r ?{Mode|Normal, 1d20|Adv, 2d20kh1} + ?{Bonus|@{selected|dex}} + ?{Bonus}";
    const Query mode{"Mode", "1d20", {{"Normal", "1d20"}, {"Adv", "2d20kh1"}}};
    REQUIRE(first_query(text) == mode);
    const std::string rest = answered(text, mode, "2d20kh1");
    const Query bonus{"Bonus", "@{selected|dex}"};
    REQUIRE(first_query(rest) == bonus);
    CHECK(answered(rest, bonus, "4") == "/r 2d20kh1 + 4 + 4");
    CHECK(!first_query("/r 1d20 Why?"));
}

TEST_CASE("A name may stand for a formula, but not for itself") {
    Context context;
    context.formulas = [](std::string_view name) -> std::optional<std::string> {
        if (name == "pool")
            return "5d10";
        if (name == "loop")
            return "1 + @{loop} + loop";
        return name == "axe" ? std::optional{"1d8 + 2"} : std::nullopt;
    };
    CHECK(parse("axe * 2", context)->printed() == "(1d8 + 2) * 2");
    CHECK(parse("/r @{axe} * 2", context)->printed() == "1d8 + 2 * 2"); // Roll20 replaces text.
    CHECK(!parse("loop", context));
    CHECK_THAT(parse("/r @{loop}", context).error().message, ContainsSubstring("leads back to itself"));
}

TEST_CASE("A pick stays one after a chat command, and its comment can ask for secrecy") {
    const Context context{.notes = any_notes()};
    CHECK(parse("/r 3#[[Loot]]", context)->repeats() == 3);
    CHECK(parse("[[Loot]] # who|secret", context)->secret());
    CHECK_FALSE(parse("[[Loot]]|Hidden", context)->secret());
}

TEST_CASE("A program's mark in a comment does not change how the formula is read") {
    const Context context{GENERATE(Rules::standard, Rules::roll20)};
    for (const std::string comment : {"?{", "for @{name}", "?{Who|Ann}", "&{template:x}"})
        CHECK(parse("4d6 kh3 # " + comment, context)->printed() == "4d6kh3 # " + comment);
}

TEST_CASE("A control character is a space") {
    const Context context{.notes = any_notes()};
    for (const char* formula : {"\0013d[[Loot]]|Item", "3d[[Loot]]|\177Item\302\205"})
        CHECK(parse(formula, context)->printed() == "3d[[Loot]]|Item");
    CHECK(parse("[[Loot]]|secret\034", context)->secret());
    CHECK(parse("1d20\033+ 5", context)->printed() == "1d20 + 5");
    CHECK_FALSE(parse("1d2\0010", context));
    CHECK_FALSE(parse("1d20 # a;\0011d8", context));
}

TEST_CASE("The first edition reads stored formulas as it did") {
    const auto total = [](std::string_view text, Rules rules, std::vector<std::int64_t> faces) {
        FixedFaces chance{std::move(faces)};
        return roll(*parse(text, {.rules = rules, .edition = 1}), chance)->total;
    };
    CHECK(total("1d100<=60", Rules::standard, {16}) == 1);
    CHECK(total("2d6>=7", Rules::standard, {3, 4}) == 0);
    CHECK(total("/r 1d6!", Rules::standard, {6, 6}) == 12);
    CHECK(total("2d6!pkh1", Rules::roll20, {6, 2, 4}) == 9);
    CHECK(total("3d6min3cs>=3", Rules::foundry, {1, 2, 3}) == 3);
}

TEST_CASE("Mutated formulas and random bytes are rolled or refused") {
    auto random = Random::from_seed(1);
    for (const Rules rules : all_rules) {
        FormulaGenerator generator{3, rules};
        for (int i = 0; i < 4000; ++i) {
            check_any_text(generator.mutated(generator.formula()), rules, random);
            check_any_text(generator.bytes(), rules, random);
        }
    }
}

TEST_CASE("Length and depth are limited, and long chains of operators are not") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '(') + '1' + std::string(depth, ')');
    };
    CHECK(parse(nested(64)));
    CHECK_THAT(parse(nested(65)).error().message, ContainsSubstring("64"));
    auto random = Random::from_seed(1);
    for (const char* link : {"+1", "^1", "--"}) {
        std::string text = "1";
        while (text.size() < 4093)
            text += link;
        text += "+1 ";
        CHECK(roll(*parse(text), random));
        CHECK(!parse(text)->reading().empty());
        CHECK_THAT(parse(text + ' ').error().message, ContainsSubstring("4,096"));
    }
}

TEST_CASE("An error's place is in the bytes that were typed") {
    CHECK((parse("１d6 − ü").error().place == Span{10, 12}));
    CHECK((parse("1d20 55").error().place == Span{5, 7}));
}

TEST_CASE("An outcome records what happened to each die") {
    const std::vector<Die> expected{
        {.face = 1, .value = 1, .kept = false, .rerolled = true},
        {.face = 6, .value = 5, .exploded = true, .success = true, .clamped = true},
        {.face = 2, .value = 2, .wave = 1, .kept = false},
        {.face = 3, .value = 3, .wave = 2, .failure = true}};
    CHECK((rolled("2d6>4f3r!max5dl1", {1, 6, 2, 3}).groups.at(0).dice == expected));

    const Outcome nested = rolled("((1d2!)d6)[fire] + 1d4", {2, 1, 4, 5, 6, 3});
    CHECK(nested.groups.at(1).dice.at(0).wave == 2);
    CHECK(nested.groups.at(1).label == "fire");
    CHECK(nested.groups.at(2).dice.at(0).wave == 0);
}

TEST_CASE("The text lists every die of a large roll") {
    std::string wanted = "200d1000 -> [1000";
    for (int i = 1; i < 200; ++i)
        wanted += ", 1000";
    CHECK(rolled("200d1000", std::vector<std::int64_t>(200, 1000)).text == wanted + "] -> 200000");
}

TEST_CASE("JSON is valid whatever was typed, and bad JSON is refused") {
    const auto outcome = outcome_from_json(to_json(rolled("1d6[\xff\"] # \xc3\n", {4})));
    CHECK(outcome->groups.at(0).label == "\uFFFD\"");
    for (const char* json : {"", "[]", "{}", R"({"rules": "chess"})", R"({"rules": 3})"})
        CHECK(!outcome_from_json(json));
}
