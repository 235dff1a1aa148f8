#include "diecast/dice/pack.hpp"

#include "compat/catch.hpp"
#include "diecast/dice/amend.hpp"
#include "diecast/dice/json.hpp"
#include "diecast/dice/odds.hpp"
#include "diecast/dice/variation.hpp"
#include "every_roll.hpp"
#include "support/temporary_folder.hpp"

#include <cmath>

using namespace diecast;
using namespace diecast::dice;

namespace {

Context with_pack(std::string_view json) {
    return {.packs = {std::make_shared<const Pack>(*pack_from_json(json))}};
}

Context with_sample_pack() {
    return with_pack(testing::read_file(DIECAST_SOURCE_DIR "/tests/cases/pack.json"));
}

std::string pack_refusal(std::string_view json) {
    const Result<Pack> pack = pack_from_json(json);
    return pack ? "" : pack.error().message;
}

std::string one_die(const std::string& faces) {
    return R"({"dice": [{"name": "x", "faces": [)" + faces + "]}]}";
}

} // namespace

TEST_CASE("Pack dice have the odds of every possible roll, and roll as listed dice of their values do") {
    constexpr std::array modifiers{"",    "kh1", "dl1",  "!",     "!!", "!p",    "r",    "r2<1",
                                   ">=1", "u",   "min0", "!max1", "sd", ">0f<0", "r!kl2"};
    auto random = Random::from_seed(18);
    int compared = 0;
    for (int round = 0; round < 150; ++round) {
        std::string faces;
        std::string list;
        for (std::int64_t left = *random.face(3, 4); left > 0; --left) {
            const std::string value = std::to_string(*random.face(-2, 3));
            faces += R"({"value": )" + value + (left > 1 ? "}," : "}");
            list += value + (left > 1 ? "," : "");
        }
        const std::string count = std::to_string(*random.face(2, 3));
        const std::string modifier = modifiers.at(static_cast<std::size_t>(round) % modifiers.size());
        CAPTURE(count, list, modifier);
        const auto formula =
            parse(std::string(count).append("d{x}").append(modifier), with_pack(one_die(faces)));
        const auto listed = parse(std::string(count).append("d[").append(list).append("]").append(modifier));
        const auto every = formula && listed ? every_roll(*formula, 5000, 1e-9) : std::nullopt;
        if (!every)
            continue;
        const Odds odds = *odds_of(*formula);
        CHECK(odds.exact);
        for (const auto& [total, chance] : odds.distribution)
            CHECK(std::abs(chance - (every->totals.contains(total) ? every->totals.at(total) : 0)) <=
                  1e-9 + every->cut_off);
        auto same = random;
        const Outcome outcome = *roll(*formula, random);
        CHECK(outcome.total == roll(*listed, same)->total);
        CHECK(*outcome_from_json(to_json(outcome)) == outcome);
        ++compared;
    }
    CHECK(compared > 100);
}

TEST_CASE("A pack's roll is amended by the faces that it was rolled with") {
    const Formula formula = *parse("2d{swing} + 1d{weather}", with_sample_pack());
    FixedFaces first{{1, 2, 2}};
    const Outcome stored = *outcome_from_json(to_json(*roll(formula, first)));
    const Recipe recipe = *recipe_from_json(to_json(Recipe{saved(formula)}));
    CHECK(recipe.formula == saved(formula));
    CHECK_THAT(recipe.formula.pack, ContainsSubstring("Crush") && !ContainsSubstring("Head"));

    FixedFaces again{{3}};
    CHECK(amend(stored, recipe, Reroll{{0}}, again)->brief == "0 (2 rain)");

    // The pack has since been given another die of the same name.
    const Context changed = with_pack(R"({"dice": [{"name": "weather", "faces": [{"value": 10}]}]})");
    FixedFaces added{{1}};
    const Addition addition{*parse("1d{weather}", changed)};
    const Outcome more = *amend(stored, recipe, addition, added);
    CHECK(more.total == 13);
    FixedFaces last{{1}};
    CHECK(amend(more, amended(recipe, addition), Reroll{{2}}, last)->total == 14);
}

TEST_CASE("A pack's dice double on a critical hit, and those without values cannot be halved") {
    const Context context = with_sample_pack();
    CHECK(varied(*parse("1d{swing} + 2", context), {.critical = true})->text() == "2d{Swing} + 2");
    CHECK(varied(*parse("1d20 + 1d{weather}", context), {.advantage = 1})->text() == "2d20kh1 + 1d{weather}");
    const Formula formula = *parse("1d{hit location}", context);
    FixedFaces faces{{1}};
    const Outcome outcome = *roll(formula, faces);
    CHECK_THAT(amend(outcome, {saved(formula)}, Scale::half, faces).error().message,
               ContainsSubstring("no total"));
}

TEST_CASE("A formula whose pack is away can be kept and separated, but not rolled") {
    const Result<Formula> formula = parse("4d{gone}r=0kh2 + 1", {.packs = {any_pack()}});
    REQUIRE(formula);
    auto random = Random::from_seed(1);
    CHECK(roll(*formula, random).error().message == "No pack has a die called 'gone'.");
    CHECK(separate_rolls("1d{gone}; 2 # two; 1d{away} # three").size() == 3);
}

TEST_CASE("Of two packs' dice with one name the later counts, but never in a narrative pool") {
    Context context = with_pack(R"({"dice": [{"name": "boost", "faces": [{"value": 1}]}]})");
    context.packs.push_back(with_pack(R"({"dice": [{"name": "BOOST", "faces": [{"value": 2}]}]})").packs[0]);
    CHECK(odds_of(*parse("d{boost}", context))->mean == 2);
    CHECK(parse("1b", context)->starting_dice()->front().kind.high == 6);
}

TEST_CASE("A mistake in a pack is named with its die and face") {
    const auto [json, cause] = GENERATE(table<std::string, std::string>(
        {{"[]", "It must be an object"},
         {R"({"dice": 1, "version": 2})", "newer version"},
         {R"({"dice": [{"faces": [{}]}]})", R"(Die 1: it needs a "name")"},
         {R"({"dice": [{"name": "a}b", "faces": [{}]}]})", "a name needs a letter"},
         {R"({"dice": [{"name": "a", "faces": [{}]}, {"name": "A", "faces": [{}]}]})", "the same name"},
         {one_die(""), "one face at least"},
         {one_die(R"({}, {"value": 1.5})"), R"(The die 'x', face 2: "value" must be a whole number)"},
         {one_die(R"({"value": null})"), "not null"},
         {one_die(R"({"value": 1e30})"), "whole number"},
         {one_die(R"({"symbols": {"rain": "2"}})"), "the count of 'rain'"},
         {one_die(R"({"picture": "../rain.svg"})"), "SHA-256"},
         {one_die(R"({"text": ")" + std::string(61, 'a') + R"("})"), "over 60 characters"},
         {std::string(100'000, '['), "nested over 32 deep"}}));
    CHECK_THAT(pack_refusal(json), ContainsSubstring(cause));
}
