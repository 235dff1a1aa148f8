#include "characters/generation/choice.hpp"

#include "diecast/characters/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace diecast::characters {
namespace {

using Rolls = Each<Ability, int>;

/// A score that is too low for the class is rolled again this often, and then simply raised.
constexpr int most_rerolls = 100;

/// Among the kinds of one base class that the scores allow. Those that are hard to earn are seldom passed up.
std::size_t weight_of(ClassKind kind) {
    switch (kind) {
    case ClassKind::paladin: return 6;
    case ClassKind::thief: return 4;
    case ClassKind::ranger:
    case ClassKind::illusionist: return 3;
    default: return 1;
    }
}

/// How well the scores suit a class: its prime requisite. Whoever can be a monk is one.
int aptitude(BaseClass base, const Rolls& rolls) {
    switch (base) {
    case BaseClass::fighter: return rolls.of(Ability::strength);
    case BaseClass::cleric: return rolls.of(Ability::wisdom);
    case BaseClass::magic_user: return rolls.of(Ability::intelligence);
    case BaseClass::thief: return rolls.of(Ability::dexterity);
    default: return std::numeric_limits<int>::max();
    }
}

/// By how many points the rolls would have to change.
int misfit(const Calling& calling, const Terms& terms, const Rolls& rolls) {
    int points = 0;
    for (const Ability ability : every<Ability>()) {
        const auto [least, most] = calling.ranges.of(ability);
        const int score = rolls.of(ability) + calling.adjustments.of(ability);
        points += terms.scores.of(ability) ? 0 : std::abs(score - std::clamp(score, least, most));
    }
    return points;
}

void keep_best(std::vector<Calling>& callings, const auto& merit) {
    const int best = merit(*std::ranges::max_element(callings, {}, merit));
    std::erase_if(callings, [&](const Calling& calling) { return merit(calling) != best; });
}

/// The dice choose among the values that `trait` has, and the callings with another one go.
void keep_one(std::vector<Calling>& callings, const auto& trait, const auto& weight, Roller& roller) {
    std::vector<decltype(trait(callings.front()))> values;
    for (const Calling& calling : callings) {
        if (std::ranges::find(values, trait(calling)) == values.end())
            values.push_back(trait(calling));
    }
    const auto chosen = roller.weighted(values, weight);
    std::erase_if(callings, [&](const Calling& calling) { return trait(calling) != chosen; });
}

Calling best_calling(std::vector<Calling> callings, const Terms& terms, const Rolls& rolls, Roller& roller) {
    const auto evenly = [](auto /*value*/) { return std::size_t{1}; };
    const auto half_human = [](Race race) -> std::size_t { return race == Race::human ? 6 : 1; };
    keep_one(callings, [](const Calling& one) { return one.sex; }, evenly, roller);
    keep_best(callings, [&](const Calling& one) { return -misfit(one, terms, rolls); });
    keep_best(callings, [&](const Calling& one) { return aptitude(base_of(one.kind), rolls); });
    keep_one(callings, [](const Calling& one) { return base_of(one.kind); }, evenly, roller);
    keep_one(callings, [](const Calling& one) { return one.kind; }, weight_of, roller);
    keep_one(callings, [](const Calling& one) { return one.race; }, half_human, roller);
    return callings.front();
}

ScoreValue fitted(Ability ability, int roll, bool may_reroll, const Calling& calling, Roller& roller) {
    const auto [least, most] = calling.ranges.of(ability);
    const int adjustment = calling.adjustments.of(ability);
    for (int i = 0; may_reroll && i < most_rerolls && roll + adjustment < least; ++i)
        roll = roller.total(score_formula);
    ScoreValue value{std::clamp(roll + adjustment, least, most)};
    if (ability == Ability::strength && value.score == 18 && calling.most_exceptional > 0)
        value.exceptional = std::min(roller.total("1d100"), calling.most_exceptional);
    return value;
}

std::string text_of(ScoreValue value) {
    return value.exceptional == 0 ? std::to_string(value.score)
                                  : fmt::format("{}/{:02}", value.score, value.exceptional % 100);
}

/// Good and neutral are 45% each, and evil 10%.
std::size_t rolled_alignment(const Alignments& allowed, Roller& roller) {
    constexpr std::size_t first_evil = 6;
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < allowed.size(); ++i) {
        if (allowed[i])
            open.push_back(i);
    }
    return roller.weighted(open, [](std::size_t i) -> std::size_t { return i < first_evil ? 9 : 2; });
}

} // namespace

Choice choose(std::vector<Calling> callings, const Terms& terms,
              const Each<Ability, std::optional<int>>& thrown, Roller& roller) {
    Rolls rolls{};
    for (const Ability ability : every<Ability>()) {
        const std::optional<ScoreValue>& wish = terms.scores.of(ability);
        const std::optional<int> known = wish ? wish->score : thrown.of(ability);
        rolls.of(ability) = known ? *known : roller.total(score_formula);
    }
    Choice choice{best_calling(std::move(callings), terms, rolls, roller)};
    for (const Ability ability : every<Ability>()) {
        const std::optional<ScoreValue>& wish = terms.scores.of(ability);
        const int roll = rolls.of(ability);
        const ScoreValue value =
            wish ? *wish : fitted(ability, roll, !thrown.of(ability), choice.calling, roller);
        choice.scores.of(ability) = text_of(value);
        if (thrown.of(ability) && value.score != roll) {
            const bool by_race = value.score == roll + choice.calling.adjustments.of(ability);
            choice.remarks.push_back(fmt::format("{} was thrown as {}, and is {} {}.", name_of(ability).title,
                                                 roll, value.score,
                                                 by_race ? "for the race" : "to fit the race and class"));
        }
    }
    choice.alignment =
        alignment_titles()[terms.alignment ? *terms.alignment
                                           : rolled_alignment(choice.calling.alignments, roller)];
    return choice;
}

} // namespace diecast::characters
