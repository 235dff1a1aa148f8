#include "legal.hpp"

#include "diecast/characters/names.hpp"
#include "diecast/characters/rulebook.hpp"

#include <algorithm>

namespace diecast::characters {
namespace {

const Table& table(Rule rule) {
    return Rulebook::built_in().table(rule);
}

int cell(const Row& row, const std::string& column) {
    return row.whole(column).value();
}

/// The least and the most of dice such as "3d4".
std::pair<int, int> reach(const Row& row, const std::string& column) {
    const std::string dice{row.text(column)};
    return {std::stoi(dice), std::stoi(dice) * std::stoi(dice.substr(dice.find('d') + 1))};
}

class Judge {
public:
    explicit Judge(const Character& character)
        : who_(&character),
          race_(name_of(character.heritage.race).key),
          female_(character.basics.gender == "Female") {}

    Lines faults() {
        const std::vector<const Class*> classes = active_classes(*who_);
        need(!classes.empty() && !who_->basics.name.empty() && !who_->equipment.empty(), "whole");
        judge_race(std::ranges::any_of(
            classes, [](const Class* one) { return base_of(one->kind) == BaseClass::fighter; }));
        judge_build();
        for (const Class* one : classes)
            judge_class(*one);
        if (classes.size() == 1)
            judge_start(std::string{name_of(classes.front()->kind).key});
        return faults_;
    }

private:
    void need(bool holds, const std::string& rule) {
        if (!holds)
            faults_.push_back(rule);
    }
    void within(int value, int least, int most, const std::string& rule) {
        need(value >= least && value <= most, rule);
    }
    int score(Ability ability) const { return std::stoi(who_->scores.of(ability).value); }

    void judge_race(bool fights) {
        const Row limits = table(Rule::race_ability_limits).find(race_);
        const Row adjustments = table(Rule::race_adjustments).find(race_);
        for (const Ability ability : every<Ability>()) {
            const std::string key{name_of(ability).key};
            within(score(ability), limits.whole_or(key + "_min", 3), limits.whole_or(key + "_max", 18),
                   "limits " + key);
            within(score(ability) - adjustments.whole_or(key), 2, 18, "adjusted " + key);
        }
        const std::string prefix = female_ ? "female_str" : "str";
        const std::string& strength = who_->scores.of(Ability::strength).value;
        need(score(Ability::strength) <= cell(limits, prefix + "_max"), "strength");
        need((strength.size() > 2) == (fights && score(Ability::strength) == 18), "exceptional strength");
        if (strength.size() > 2)
            within(strength == "18/00" ? 100 : std::stoi(strength.substr(3)), 1,
                   cell(limits, prefix + "_pct_max"), "percentile");
        need(who_->heritage.languages.size() >= table(Rule::race_languages).rows_of(race_).size(),
             "languages");
    }

    void judge_build() {
        const Row row = table(Rule::race_height_weight).find(race_, female_ ? "f" : "m");
        const std::string& height = who_->basics.height;
        const int inches = (12 * std::stoi(height)) + std::stoi(height.substr(height.find('\'') + 1));
        within(inches - cell(row, "height_in"), -reach(row, "height_minus").second,
               reach(row, "height_plus").second, "height");
        within(std::stoi(who_->basics.weight) - cell(row, "weight_lb"), -reach(row, "weight_minus").second,
               reach(row, "weight_plus").second, "weight");
    }

    void judge_class(const Class& one) {
        const std::string_view key = name_of(one.kind).key;
        need(table(Rule::race_classes).find(race_, key).whole("npc_only") == 0, "race and class");
        need(one.level == 1 && one.xp == 0, "level");
        bool earns_bonus = true;
        for (const Ability ability : every<Ability>()) {
            need(score(ability) >= table(Rule::class_minimums).find(key).whole_or(name_of(ability).key),
                 "minimums");
            earns_bonus &=
                score(ability) >= table(Rule::class_xp_bonus).find(key).whole_or(name_of(ability).key);
        }
        need(one.xp_bonus == (earns_bonus ? cell(table(Rule::class_xp_bonus).find(key), "bonus_pct") : 0),
             "bonus");
        const std::string& title = who_->basics.alignment;
        const std::string initials =
            title == "True Neutral" ? "N" : std::string{title[0], title[title.find(' ') + 1]};
        need(cell(table(Rule::class_alignments).find(key), initials) == 1, "alignment");
    }

    void judge_start(const std::string& kind) {
        const Row age = table(Rule::race_starting_age).find(race_, kind);
        within(std::stoi(who_->basics.age) - cell(age, "base"), reach(age, "dice").first,
               reach(age, "dice").second, "age");
        const Row gold = table(Rule::starting_gold).find(kind);
        const auto [pieces, rest] = std::div(std::stoi(who_->wealth.at(0).amount), cell(gold, "multiplier"));
        within(rest == 0 ? pieces : 0, cell(gold, "dice"), cell(gold, "dice") * cell(gold, "sides"), "gold");
        need(std::ssize(who_->combat.weapon_proficiencies) ==
                 cell(table(Rule::class_weapon_proficiency).find(kind), "initial"),
             "proficiencies");

        const Row dice = table(Rule::class_hit_dice).find(kind);
        const int count = cell(dice, "dice_at_level_1");
        const int bonus = cell(table(Rule::ability_con).at(score(Ability::constitution)),
                               cell(dice, "fighter_con_bonus") == 1 ? "hp_adjust_fighter" : "hp_adjust");
        within(std::stoi(who_->combat.hit_points), std::max(1, count + std::min(bonus, count * bonus)),
               (count * cell(dice, "die")) + std::max(bonus, count * bonus), "hit points");
        const Row group = table(Rule::class_groups).find(kind);
        const Row saves = table(Rule::saving_throws).at(group.text("save_group"), 1);
        for (const Save save : every<Save>()) {
            need(std::stoi(who_->combat.saves.of(save)) ==
                     cell(saves, std::string{name_of(save).key}) - cell(group, "save_bonus"),
                 "saves");
        }
    }

    const Character* who_;
    std::string_view race_;
    bool female_;
    Lines faults_;
};

} // namespace

Lines faults_of(const Character& character) {
    return Judge{character}.faults();
}

} // namespace diecast::characters
