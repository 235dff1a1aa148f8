// Each built-in game against rules written out afresh, and its odds against every roll.
#include "diecast/dice/games.hpp"

#include "compat/catch.hpp"
#include "dice/odds/odds.hpp"
#include "diecast/dice/json.hpp"
#include "every_roll.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

using namespace diecast;
using namespace diecast::dice;

namespace {

using Whole = std::int64_t;
using Wholes = std::vector<Whole>;

/// An oracle draws its inputs and faces from here, and the engine is then given the same.
struct OracleTable {
    Random& random;
    std::string inputs;
    Wholes faces;

    Whole input(Whole low, Whole high, Whole times = 1) {
        const Whole number = *random.face(low, high) * times;
        inputs += (inputs.empty() ? "" : ", ") + std::to_string(number);
        return number;
    }
    Whole die(Whole high, Whole low = 1, Whole times = 1) {
        return faces.emplace_back(*random.face(low, high) * times);
    }
    Wholes dice(Whole count, Whole high, Whole low = 1, Whole times = 1) {
        Wholes all;
        while (std::ssize(all) < count)
            all.push_back(die(high, low, times));
        return all;
    }
    Whole chain(Whole sides) {
        const Whole face = die(sides);
        return face == sides ? face + chain(sides) : face;
    }
};

struct Judged {
    Whole total = 0;
    std::string id;
    Tallies tallies;
};

Whole sum_of_all(const Wholes& dice) {
    return std::accumulate(dice.begin(), dice.end(), Whole{0});
}
Whole how_many_reach(const Wholes& dice, Whole least) {
    return std::ranges::count_if(dice, [&](Whole face) { return face >= least; });
}
std::string first_fit(std::initializer_list<std::pair<bool, const char*>> verdicts, const char* otherwise) {
    for (const auto& [fits, id] : verdicts)
        if (fits)
            return id;
    return otherwise;
}

Judged judge_pf2e(OracleTable& t) {
    const Whole modifier = t.input(-5, 20);
    const Whole dc = t.input(0, 40);
    const Whole die = t.die(20);
    const Whole total = die + modifier;
    const Whole step = how_many_reach({total + 9, total, total - 10}, dc) + die / 20 - (die == 1 ? 1 : 0);
    return {total, first_fit({{step > 2, "critical_success"}, {step == 2, "success"}, {step == 1, "failure"}},
                             "critical_failure")};
}

Judged judge_coc(OracleTable& t) {
    const Whole skill = t.input(1, 110);
    const Whole bonus = t.input(-2, 2);
    Wholes results = t.dice(1 + std::abs(bonus), 9, 0, 10);
    const Whole units = t.die(9, 0);
    for (Whole& result : results)
        result = (result + units + 99) % 100 + 1;
    const Whole r = bonus < 0 ? std::ranges::max(results) : std::ranges::min(results);
    return {r, first_fit({{r == 1, "critical"},
                          {r == 100 || (r > 95 && skill < 50), "fumble"},
                          {5 * r <= skill, "extreme"},
                          {2 * r <= skill, "hard"},
                          {r <= skill, "regular"}},
                         "failure")};
}

Judged judge_duality(OracleTable& t) {
    const Whole modifier = t.input(-3, 6);
    const Whole difficulty = t.input(5, 25);
    const Whole advantage = t.input(-1, 1);
    const Wholes d = t.dice(2, 12);
    const Whole total = sum_of_all(d) + modifier + advantage * sum_of_all(t.dice(std::abs(advantage), 6));
    const std::string id = total >= difficulty ? "success_with_" : "failure_with_";
    return {total, d[0] == d[1] ? "critical" : id + (d[0] > d[1] ? "hope" : "fear")};
}

Judged judge_vampire(OracleTable& t) {
    const Whole pool = t.input(1, 12);
    const Whole hunger = t.input(0, 5);
    const Whole difficulty = t.input(1, 7);
    const Wholes d = t.dice(pool, 10);
    const Wholes hungry(d.end() - std::min(hunger, pool), d.end());
    const Whole pairs = how_many_reach(d, 10) / 2;
    const Whole total = how_many_reach(d, 6) + 2 * pairs;
    if (total >= difficulty)
        return {total, first_fit({{pairs == 0, "success"}, {how_many_reach(hungry, 10) == 0, "critical"}},
                                 "messy_critical")};
    return {total,
            first_fit({{std::ranges::count(hungry, 1) > 0, "bestial_failure"}, {total == 0, "total_failure"}},
                      "failure")};
}

Judged judge_blades(OracleTable& t) {
    const Whole count = t.input(0, 6);
    const Wholes d = t.dice(count == 0 ? 2 : count, 6);
    const Whole r = count == 0 ? std::ranges::min(d) : std::ranges::max(d);
    return {
        r,
        first_fit({{count > 0 && how_many_reach(d, 6) > 1, "critical"}, {r == 6, "full"}, {r > 3, "partial"}},
                  "bad")};
}

Judged judge_pbta(OracleTable& t) {
    const Whole modifier = t.input(-3, 4);
    const Whole total = modifier + sum_of_all(t.dice(2, 6));
    return {total, first_fit({{total > 9, "full"}, {total > 6, "partial"}}, "miss")};
}

Judged judge_savage(OracleTable& t) {
    const Whole sides = t.input(2, 6, 2);
    const Whole modifier = t.input(-4, 8);
    const Whole target = t.input(2, 9);
    const Whole trait = t.chain(sides);
    const Whole best = std::max(trait, t.chain(6));
    const Whole over = best + modifier - target;
    return {
        best + modifier,
        first_fit({{best == 1, "critical_failure"}, {over > 3, "raise"}, {over >= 0, "success"}}, "failure"),
        {{"raises", best > 1 && over > 0 ? over / 4 : 0}}};
}

Judged judge_shadowrun(OracleTable& t) {
    const Wholes d = t.dice(t.input(1, 9), 6);
    const Whole hits = how_many_reach(d, 5);
    const bool glitch = std::ranges::count(d, 1) > std::ssize(d) / 2;
    return {hits, first_fit({{glitch && hits > 0, "glitch"}, {glitch, "critical_glitch"}, {hits > 0, "hit"}},
                            "miss")};
}

Judged judge_ironsworn(OracleTable& t) {
    const Whole adds = t.input(0, 7);
    const Whole score = std::min<Whole>(t.die(6) + adds, 10);
    const Whole unbeaten = how_many_reach(t.dice(2, 10), score);
    return {score, first_fit({{unbeaten == 0, "strong_hit"}, {unbeaten == 1, "weak_hit"}}, "miss")};
}

Judged judge_cyberpunk(OracleTable& t) {
    const Whole base = t.input(0, 18);
    const Whole difficulty = t.input(9, 29);
    const Whole die = t.die(10);
    const Whole total = base + die + (die == 10 ? t.die(10) : 0) - (die == 1 ? t.die(10) : 0);
    return {total, total > difficulty ? "success" : "failure"};
}

Judged judge_drawsteel(OracleTable& t) {
    const Whole bonus = t.input(-2, 5);
    const Whole edges = std::min<Whole>(t.input(0, 3), 2);
    const Whole net = edges - std::min<Whole>(t.input(0, 3), 2);
    const Whole natural = sum_of_all(t.dice(2, 10));
    const Whole total = natural + bonus + net % 2 * 2;
    const Whole tier = std::clamp<Whole>(1 + how_many_reach({total, total - 5}, 12) + net / 2, 1, 3);
    return {total, "tier_" + std::to_string(natural > 18 ? 3 : tier)};
}

Judged judge_fate(OracleTable& t) {
    const Whole skill = t.input(-1, 5);
    const Whole opposition = t.input(-1, 6);
    const Whole shifts = skill + sum_of_all(t.dice(4, 1, -1)) - opposition;
    return {shifts + opposition,
            first_fit({{shifts > 2, "success_with_style"}, {shifts > 0, "success"}, {shifts == 0, "tie"}},
                      "failure")};
}

Judged judge_attack(OracleTable& t) {
    const Whole bonus = t.input(-2, 14);
    t.inputs += ", 2d6 + 3";
    const Whole ac = t.input(5, 25);
    const Whole advantage = t.input(-1, 1);
    const Wholes d = t.dice(1 + std::abs(advantage), 20);
    const Whole die = advantage < 0 ? std::ranges::min(d) : std::ranges::max(d);
    const std::string id =
        first_fit({{die == 20, "critical"}, {die > 1 && die + bonus >= ac, "hit"}}, "miss");
    return {die + bonus, id, {{"damage", id == "miss" ? 0 : 3 + sum_of_all(t.dice(die == 20 ? 4 : 2, 6))}}};
}

Judged judge_yearzero(OracleTable& t) {
    Whole count = t.input(1, 5);
    count += t.input(0, 5);
    count += t.input(0, 3);
    const Whole sixes = how_many_reach(t.dice(count, 6), 6);
    return {sixes, sixes > 0 ? "success" : "failure"};
}

Judged judge_onering(OracleTable& t) {
    const Whole count = t.input(0, 6);
    const Whole target = t.input(10, 20);
    const Whole feat = t.die(12);
    const Wholes d = t.dice(count, 6);
    const Whole total = sum_of_all(d) + (feat > 10 ? 0 : feat);
    return {total, feat == 12 || total >= target ? "success" : "failure", {{"sixes", how_many_reach(d, 6)}}};
}

Judged judge_volley(OracleTable& t) {
    const Wholes d = t.dice(t.input(1, 20), 6);
    const Whole hits = how_many_reach(d, t.input(2, 6));
    const Whole wound = t.input(2, 6);
    const Whole wounds = how_many_reach(t.dice(hits, 6), wound);
    return {wounds, "", {{"hits", hits}, {"wounds", wounds}}};
}

void check_sound(const Formula& formula, const Outcome& outcome) {
    CHECK(*outcome_from_json(to_json(outcome)) == outcome);
    const Tone tone = outcome.verdict ? outcome.verdict->tone : Tone::mixed;
    CHECK((outcome.critical == Critical::success) == (tone == Tone::critical));
    CHECK((outcome.critical == Critical::failure) == (tone == Tone::fumble));
    std::vector<StartingDice> starting;
    starting.reserve(outcome.groups.size());
    for (const Group& group : outcome.groups)
        starting.push_back({group.kind, std::ranges::count(group.dice, 0, &Die::wave)});
    CHECK(formula.starting_dice().value_or(starting) == starting);
}

void check_near(const Odds& odds, const std::map<double, double>& totals,
                std::map<std::string, double> verdicts, double margin) {
    for (const auto& [total, chance] : totals)
        CHECK(std::abs(chance_at_least(odds, total) - chance_at_least(odds, total + 1) - chance) < margin);
    for (const VerdictChance& verdict : odds.verdicts) {
        CHECK(std::abs(verdict.chance - verdicts[verdict.id]) < margin);
        verdicts.erase(verdict.id);
    }
    CHECK(verdicts.empty());
}

} // namespace

TEST_CASE("Each game agrees with its rules, written out afresh") {
    const std::map<std::string, Judged (*)(OracleTable&)> oracles{
        {"pf2e", judge_pf2e},           {"coc", judge_coc},
        {"duality", judge_duality},     {"vampire", judge_vampire},
        {"blades", judge_blades},       {"pbta", judge_pbta},
        {"savage", judge_savage},       {"shadowrun", judge_shadowrun},
        {"ironsworn", judge_ironsworn}, {"cyberpunk", judge_cyberpunk},
        {"drawsteel", judge_drawsteel}, {"fate", judge_fate},
        {"attack", judge_attack},       {"yearzero", judge_yearzero},
        {"onering", judge_onering},     {"volley", judge_volley}};
    CHECK(oracles.size() == built_in_pack().rolls.size());
    auto random = Random::from_seed(7);
    for (const auto& [name, oracle] : oracles) {
        for (int trial = 0; trial < 600; ++trial) {
            OracleTable table{random};
            const Judged wanted = oracle(table);
            const Formula formula = *parse(name + '(' + table.inputs + ')');
            FixedFaces faces{table.faces};
            const Result<Outcome> outcome = roll(formula, faces);
            INFO((outcome ? outcome->text : formula.text() + ": " + outcome.error().message));
            REQUIRE((outcome && faces.finish()));
            REQUIRE(outcome->total == static_cast<double>(wanted.total));
            REQUIRE(outcome->verdict.value_or(Verdict{}).id == wanted.id);
            for (const auto& tally : wanted.tallies)
                REQUIRE(std::ranges::count(outcome->tallies, tally) == 1);
            if (trial % 20 == 0)
                check_sound(formula, *outcome);
        }
    }
}

TEST_CASE("Each game's odds are those of every roll, and sampling comes near them") {
    for (const char* text :
         {"pf2e(7, 18)",       "coc(45, 1)",         "coc(70, -1)",    "duality(2, 15, -1)",
          "duality(1)",        "vampire(4, 2, 3)",   "blades(0)",      "blades(4)",
          "pbta(1)",           "savage(4, -1)",      "shadowrun(5)",   "ironsworn(5)",
          "cyberpunk(10, 15)", "drawsteel(2, 0, 2)", "fate(2, 1)",     "attack(5, 1d4, 15, 1)",
          "attack(5, 1d4)",    "yearzero(2, 1, 1)",  "onering(3, 16)", "volley(3, 3, 5)"}) {
        INFO(text);
        const Formula formula = *parse(text);
        std::map<double, double> totals;
        std::map<std::string, double> verdicts;
        EveryPath path{1e-12};
        do {
            const Result<Outcome> outcome = roll(formula, path);
            if (outcome)
                totals[outcome->total] += path.chance();
            if (outcome && outcome->verdict)
                verdicts[outcome->verdict->id] += path.chance();
        } while (path.advance());

        const Odds exact = *odds_of(formula);
        CHECK(exact.exact);
        CHECK(exact.min == totals.begin()->first);
        CHECK(exact.max >= totals.rbegin()->first);
        check_near(exact, totals, verdicts, 1e-9);
        const Odds sampled = *odds_within(formula.tree(), {.exact = 0, .sampling = 20e6});
        CHECK(!sampled.exact);
        check_near(sampled, totals, verdicts, 2 * sampled.margin);
    }
}

TEST_CASE("A game's odds are exact for pools of 20, list what the inputs allow, and can be cancelled") {
    for (const char* text :
         {"vampire(20, 10, 6)", "shadowrun(20)", "yearzero(20, 20, 20)", "onering(20, 60)", "blades(20)"})
        CHECK(odds_of(*parse(text))->exact);
    const Odds volley = *odds_of(*parse("volley(20, 3, 4)"));
    CHECK((volley.exact && volley.max == 20 && std::abs(volley.mean - 20.0 / 3) < 1e-9));

    std::vector<std::string> ids;
    const Odds duality = *odds_of(*parse("duality(0)"));
    std::ranges::transform(duality.verdicts, std::back_inserter(ids), &VerdictChance::id);
    CHECK(ids == std::vector<std::string>{"critical", "hope", "fear"});
    CHECK_THAT(to_json(*odds_of(*parse("pbta(10)"))),
               ContainsSubstring(R"("verdicts":{"full":1,"partial":0,"miss":0})"));
    const std::atomic<bool> cancelled{true};
    CHECK(!odds_of(*parse("vampire(200, 100)"), &cancelled));
}

TEST_CASE("Each game's form and starter presets give formulas that roll") {
    const std::vector<Game> games = games_in();
    CHECK(games.size() == 17);
    auto random = Random::from_seed(1);
    for (const Game& game : games) {
        INFO(game.title);
        CHECK(game.presets.size() >= 3);
        for (const StarterPreset& preset : game.presets)
            CHECK(roll(*parse(preset.formula), random));
        for (const auto& each : game.rolls) {
            InputTexts examples;
            for (const RollInput& input : each->inputs)
                examples[input.name] = input.example;
            const Formula formula = *parse(call_text(*each, examples));
            CHECK(roll_in(formula) == each);
            CHECK(formula.printed() == call_text(*each, examples));
        }
    }
    CHECK(call_text(*roll_named("Attack"),
                    {{"bonus", " dex "}, {"damage", "1d8"}, {"ac", ""}, {"advantage", "1"}}) ==
          "attack(dex, 1d8, advantage=1)");
}
