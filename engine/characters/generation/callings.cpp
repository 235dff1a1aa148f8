#include "characters/generation/callings.hpp"

#include "diecast/characters/names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::characters {
namespace {

Calling single_calling(Race race, Sex sex, ClassKind kind, const Rulebook& rulebook) {
    const Row adjustments = rulebook.table(Rule::race_adjustments).find(race_key(race));
    const Row limits = rulebook.table(Rule::race_ability_limits).find(race_key(race));
    const Row minimums = rulebook.table(Rule::class_minimums).find(name_of(kind).key);
    const Row alignments = rulebook.table(Rule::class_alignments).find(name_of(kind).key);

    Calling calling{race, sex, kind};
    for (const Ability ability : every<Ability>()) {
        const std::string key{name_of(ability).key};
        Range& range = calling.ranges.of(ability);
        range.least = std::max(limits.whole_or(key + "_min", range.least), minimums.whole_or(key));
        range.most = limits.whole_or(key + "_max", range.most);
        calling.adjustments.of(ability) = adjustments.whole_or(key);
    }
    int& strongest = calling.ranges.of(Ability::strength).most;
    calling.most_exceptional = limits.whole_or("str_pct_max", 100);
    if (sex == Sex::female) {
        strongest = limits.whole_or("female_str_max", strongest);
        calling.most_exceptional = limits.whole_or("female_str_pct_max", calling.most_exceptional);
    }
    if (base_of(kind) != BaseClass::fighter)
        calling.most_exceptional = 0;
    for (std::size_t i = 0; i < alignment_keys.size(); ++i)
        calling.alignments[i] = alignments.whole_or(alignment_keys.at(i), 1) != 0;
    return calling;
}

void combine(Calling& calling, const Calling& other) {
    for (const Ability ability : every<Ability>()) {
        int& least = calling.ranges.of(ability).least;
        least = std::max(least, other.ranges.of(ability).least);
    }
    calling.most_exceptional = std::max(calling.most_exceptional, other.most_exceptional);
    calling.alignments &= other.alignments;
}

/// `listed` is as in "fighter/thief".
bool lists_exactly(std::string_view listed, std::span<const ClassKind> classes) {
    std::vector<ClassKind> kinds;
    for (std::size_t begin = 0; begin < listed.size();) {
        const std::string_view name = listed.substr(begin, listed.find('/', begin) - begin);
        kinds.push_back(named<ClassKind>(name).value_or(ClassKind::count));
        begin += name.size() + 1;
    }
    return std::ranges::is_permutation(kinds, classes);
}

/// `calling` has the first of the classes, and gains the others if its race may combine them.
bool add_classes(Calling& calling, std::span<const ClassKind> classes, const Rulebook& rulebook) {
    const auto allows = [&](const Row& row) { return lists_exactly(row.text("classes"), classes); };
    if (calling.race != Race::other &&
        std::ranges::none_of(rulebook.table(Rule::race_multiclass).rows_of(race_key(calling.race)), allows))
        return false;
    for (const ClassKind kind : classes.subspan(1))
        combine(calling, single_calling(calling.race, calling.sex, kind, rulebook));
    return true;
}

/// A calling that is closed to players, or of another race, comes only when it is asked for.
bool is_asked_for(const Calling& calling, const Terms& terms) {
    return (terms.race ? calling.race == *terms.race : calling.race != Race::other) &&
           terms.sex.value_or(calling.sex) == calling.sex &&
           (terms.classes.empty() || terms.classes.front() == calling.kind) &&
           (calling.for_players || (terms.race && !terms.classes.empty()));
}

std::string class_names(std::span<const ClassKind> classes) {
    std::string names;
    for (const ClassKind kind : classes)
        names.append(names.empty() ? "" : "/").append(name_of(kind).key);
    return names;
}

std::string with_article(std::string_view words) {
    return fmt::format("{} {}", words.find_first_of("aeiou") == 0 ? "an" : "a", words);
}

Error closed(const Terms& terms) {
    const std::string classes = terms.classes.empty() ? "adventurer" : class_names(terms.classes);
    if (!terms.race)
        return {fmt::format("No race can be {}.", with_article(classes))};
    return {fmt::format("The rules do not let {} be {}.", with_article(race_key(*terms.race)),
                        with_article(classes))};
}

/// What it would have to do, if it cannot meet the terms.
std::optional<std::string> objection_to(const Calling& calling, const Terms& terms) {
    if (calling.alignments.none())
        return "can have no alignment";
    if (terms.alignment && !calling.alignments[*terms.alignment])
        return fmt::format("cannot be {}", alignment_titles()[*terms.alignment]);
    for (const Ability ability : every<Ability>()) {
        const auto [least, most] = calling.ranges.of(ability);
        const ScoreValue wish = terms.scores.of(ability).value_or(ScoreValue{least});
        const std::string_view title = name_of(ability).title;
        if (least > most)
            return fmt::format("needs {} {}, but can have only {}", title, least, most);
        if (wish.score < least || wish.score > most)
            return fmt::format("has {} from {} to {}, not {}", title, least, most, wish.score);
        if (wish.exceptional > calling.most_exceptional && calling.most_exceptional <= 0)
            return "has no exceptional strength";
        if (wish.exceptional > calling.most_exceptional)
            return fmt::format("has Strength up to 18/{:02}", calling.most_exceptional);
    }
    return std::nullopt;
}

Error impossible(std::span<const Calling> refused, const Terms& terms) {
    const Calling& first = refused.front();
    const std::string who = with_article(fmt::format(
        "{}{} {}", first.sex == Sex::female ? "female " : "", race_key(first.race),
        terms.classes.empty() ? std::string{name_of(first.kind).key} : class_names(terms.classes)));
    const auto differs = [&](const Calling& other) {
        return other.race != first.race || other.kind != first.kind;
    };
    return {fmt::format("No character fits: {} {}{}.", who, objection_to(first, terms).value_or(""),
                        std::ranges::any_of(refused, differs) ? ", and no other choice fits either" : "")};
}

} // namespace

std::string_view race_key(Race race) {
    return name_of(race == Race::other ? Race::human : race).key;
}

std::vector<Calling> single_callings(const Rulebook& rulebook) {
    std::vector<Calling> callings;
    for (const Race race : every<Race>()) {
        for (const ClassKind kind : every<ClassKind>()) {
            const Row open = rulebook.table(Rule::race_classes).find(race_key(race), name_of(kind).key);
            if (!open)
                continue;
            for (const Sex sex : every<Sex>())
                callings.emplace_back(single_calling(race, sex, kind, rulebook)).for_players =
                    open.whole_or("npc_only") == 0;
        }
    }
    return callings;
}

Result<std::vector<Calling>> callings_for(const Terms& terms, std::span<const Calling> singles,
                                          const Rulebook& rulebook) {
    std::vector<Calling> fitting;
    std::vector<Calling> refused;
    for (Calling calling : singles) {
        if (is_asked_for(calling, terms) &&
            (terms.classes.size() <= 1 || add_classes(calling, terms.classes, rulebook)))
            (objection_to(calling, terms) ? refused : fitting).push_back(calling);
    }
    if (fitting.empty())
        return refused.empty() ? closed(terms) : impossible(refused, terms);
    return fitting;
}

} // namespace diecast::characters
