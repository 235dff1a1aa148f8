#include "ui/character/rolls.hpp"

#include "diecast/characters/attacks.hpp"
#include "diecast/characters/names.hpp"
#include "diecast/characters/numbers.hpp"
#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "scene/card_words.hpp"
#include "store/disclosure.hpp"
#include "ui/roll/formula_box.hpp"

#include <fmt/format.h>

namespace diecast::ui {
namespace {

constexpr std::size_t longest_character_name = 60;

Result<game::Roll> roll_for_character(game::Game& game, std::string_view text, dice::Variation variation,
                                      std::string label, std::string_view who,
                                      game::RollService::OnLanded on_landed) {
    const Result<dice::Formula> formula = dice::parse(text, {dice::Rules::standard});
    if (!formula)
        return formula.error();
    const Result<Formulas> varied = dice::varied(Formulas{*formula}, variation);
    if (!varied)
        return varied.error();
    game::RollOptions options = chosen_options(game);
    options.label = std::move(label);
    if (const std::string name = text::excerpt(text::tidied(who), longest_character_name); !name.empty()) {
        const game::Player* player = game.players.called(name);
        options.player = player != nullptr ? player->name : name;
    }
    const auto rolls = game.rolls.submit({varied->front(), std::move(options)}, std::move(on_landed));
    if (!rolls)
        return rolls.error();
    return rolls->front();
}

std::string answer_for(bool success) {
    return std::string{scene::verdict_word(success)};
}

std::string what_it_hits(std::span<const characters::ToHit> table, double total) {
    const std::optional<int> best = armour_class_hit(table, total);
    return best ? fmt::format("Hits armour class {}", *best) : "Hits no armour class";
}

} // namespace

Status CheckRolls::roll(const characters::Check& check, std::string_view who) {
    verdict.reset();
    if (const auto& outright = check.outright) {
        verdict = std::make_shared<Verdict>(
            Verdict{check.label, answer_for(outright->success), outright->success, outright->text});
        return Done{};
    }
    const auto awaited = std::make_shared<Verdict>(Verdict{check.label});
    const auto on_landed = [awaited, to_hit = check.to_hit](const std::vector<game::Roll>& rolls) {
        const dice::Outcome& outcome = rolls.front().outcome;
        if (outcome.check)
            awaited->success = outcome.check->success;
        awaited->answer =
            outcome.check ? answer_for(outcome.check->success) : characters::number_text(outcome.total);
        if (outcome.check)
            awaited->detail = "Rolled " + characters::number_text(outcome.total);
        else if (!to_hit.empty())
            awaited->detail = what_it_hits(to_hit, outcome.total);
    };
    const Result<game::Roll> roll =
        roll_for_character(game_, check.formula, next_, check.label, who, on_landed);
    if (!roll)
        return roll.error();
    next_ = {};
    if (store::is_hidden(roll->info))
        awaited->cover = "Secret";
    else if (store::is_reduced(roll->info))
        awaited->cover = "Hidden";
    verdict = awaited;
    return Done{};
}

ScoreRolls::ScoreRolls(characters::Wishes wishes)
    : wishes_(std::make_shared<characters::Wishes>(std::move(wishes))) {}

Status ScoreRolls::roll(game::Game& game) {
    const std::vector<characters::Ability> abilities = awaited();
    if (abilities.empty())
        return Done{};
    const auto on_landed = [wishes = wishes_, abilities](const std::vector<game::Roll>& rolls) {
        for (std::size_t i = 0; i < abilities.size(); ++i)
            wishes->thrown.of(abilities[i]) = static_cast<int>(rolls.at(i).outcome.total);
    };
    const std::string series = fmt::format("{}#{}", abilities.size(), characters::score_formula);
    const Result<game::Roll> first = roll_for_character(game, series, {}, "Scores", "", on_landed);
    return first ? Status{Done{}} : first.error();
}

std::vector<characters::Ability> ScoreRolls::awaited() const {
    std::vector<characters::Ability> abilities;
    for (const characters::Ability ability : characters::every<characters::Ability>()) {
        if (text::trimmed(wishes_->scores.of(ability)).empty() && !wishes_->thrown.of(ability))
            abilities.push_back(ability);
    }
    return abilities;
}

} // namespace diecast::ui
