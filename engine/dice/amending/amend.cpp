// An amendment is a whole new roll of its tree, in which held dice are given their old faces. So every rule
// of the formula applies as in any roll. To learn which die brought which, the parent is first rolled again
// with its own faces.
#include "diecast/dice/amend.hpp"

#include "dice/amending/changed_call.hpp"
#include "dice/amending/changed_tree.hpp"
#include "dice/games/play.hpp"
#include "dice/notation/cursor.hpp"
#include "dice/packs/terms.hpp"
#include "dice/rolling/roll_state.hpp"
#include "dice/tree/same_tree.hpp"
#include "diecast/dice/limits.hpp"
#include "diecast/dice/utf8.hpp"

#include <fmt/core.h>

namespace diecast::dice {
namespace {

/// Each makes a tree deeper, and a recipe longer.
constexpr std::size_t most_changes = 20;

Error cannot_be_read_again() {
    return {"That roll cannot be amended, since its formula no longer reads as it did. Roll it again."};
}

/// What `Chance` gave for these dice.
std::vector<std::int64_t> draws_of(const Outcome& outcome) {
    std::vector<std::int64_t> draws;
    for (const Group& group : outcome.groups) {
        for (const Die& die : group.dice) {
            if (group.kind.family != Family::digits) {
                draws.push_back(die.face);
                continue;
            }
            for (const char digit : std::to_string(die.face))
                draws.push_back(digit - '0');
        }
    }
    return draws;
}

bool is_same_roll(const Outcome& again, const Outcome& parent) {
    const auto same_dice = [](const Group& a, const Group& b) {
        return a.kind == b.kind && a.dice.size() == b.dice.size();
    };
    return again.total == parent.total && again.check == parent.check &&
           std::ranges::equal(again.groups, parent.groups, same_dice);
}

Error too_many_changes() {
    return {fmt::format("A roll may be added to, halved or doubled {} times at most.", most_changes)};
}

/// For each of the parent's dice, the one that brought it. Fails unless the tree gives the parent's result.
Result<std::vector<Cause>> causes_in(const Outcome& parent, const Tree& tree) {
    FixedFaces faces{draws_of(parent)};
    Holding holding;
    const Result<Outcome> again = roll_tree(tree, faces, &holding);
    if (!again || !is_same_roll(*again, parent))
        return cannot_be_read_again();
    return std::move(holding.causes);
}

Result<std::vector<bool>> chosen_by(const Reroll& reroll, std::size_t dice) {
    if (dice == 0)
        return Error{"That roll has no dice to reroll."};
    if (reroll.dice.empty())
        return Error{"Choose at least one die to reroll."};
    std::vector<bool> chosen(dice);
    for (const std::size_t place : reroll.dice) {
        if (place >= dice)
            return Error{fmt::format("That roll has no die {}: its dice count from 0, and the last is {}.",
                                     place, dice - 1)};
        if (chosen[place])
            return Error{fmt::format("Die {} is listed twice.", place)};
        chosen[place] = true;
    }
    return chosen;
}

/// The parent's dice, each where the new roll will look for it. `key_of` gives that for the place of a group.
Holding holding_of(const Outcome& parent, std::span<const Cause> causes, const std::vector<bool>& chosen,
                   const std::function<std::size_t(std::size_t)>& key_of) {
    Holding holding;
    std::uint32_t place = 0;
    for (std::size_t index = 0; index < parent.groups.size(); ++index) {
        const Group& group = parent.groups[index];
        const std::uint32_t first = place;
        for (const Die& die : group.dice) {
            const Cause cause = causes[place] ? Cause{first + *causes[place]} : std::nullopt;
            holding.earlier.emplace(std::pair{key_of(index), cause},
                                    EarlierDie{&group.kind, die.face, place, chosen[place]});
            ++place;
        }
    }
    return holding;
}

/// Gives the tree the text by which it can be rolled again, and tells whether there is one. There may not be:
/// Fortuna's notation has no room for a second kind of dice.
bool spell_out(const std::shared_ptr<Tree>& tree) {
    const Rules own = tree->rules;
    // Roller's few formulas mean the same in the standard notation.
    tree->rules = own == Rules::roller ? Rules::standard : own;
    tree->text = Formula{tree}.printed();
    const Result<Formula> read_back = restored(
        {.text = tree->text, .rules = tree->rules, .names = tree->names, .pack = pack_used_by(*tree)});
    // A pool is read back with its like dice put together.
    if (read_back && (tree->pool || same_tree(*tree, read_back->tree())))
        return true;
    tree->rules = own;
    return false;
}

/// What leads the verbose text of a roll of this formula.
std::string lead_of(const Formula& formula) {
    const std::string_view lead = leading_text(formula.tree());
    return lead.empty() ? formula.printed() : std::string{lead};
}

/// What the verbose text says was done.
std::string aside_for(const Amendment& amendment) {
    std::string words = words_for(amendment);
    return words.replace(0, 1, 1, words.empty() ? ' ' : Cursor{words}.peek());
}

/// Sets the outcome's formula, and has its text say what was done.
void word_tree(const std::shared_ptr<Tree>& tree, const Formula& first, bool is_changed,
               const Outcome& parent, const Amendment& amendment) {
    const std::string lead = is_changed ? tree->expanded : lead_of(first);
    tree->secret = first.secret();
    if (!is_changed || !spell_out(tree))
        tree->text = is_changed ? first.text() : parent.formula;
    tree->expanded = fmt::format("{} ({})", lead, aside_for(amendment));
}

/// The dice that an amendment of a game's roll throws again.
Result<std::vector<bool>> chosen_in_game(const Outcome& parent, const Amendment& amendment,
                                         std::size_t dice) {
    if (const auto* reroll = std::get_if<Reroll>(&amendment))
        return chosen_by(*reroll, dice);
    const auto* follow_up = std::get_if<FollowUp>(&amendment);
    if (follow_up == nullptr)
        return std::vector<bool>(dice);
    const auto offer = std::ranges::find(parent.actions, pack_key(follow_up->name), &Offer::name);
    if (offer != parent.actions.end())
        return chosen_by({offer->dice}, dice);
    std::string offered;
    for (const Offer& other : parent.actions)
        offered += fmt::format(" It offers '{}'.", other.name);
    return Error{fmt::format("That roll does not offer '{}'.{}", aside_for(amendment), offered)};
}

Result<Outcome> amend_game(const Outcome& parent, const Formula& first, const Recipe& recipe,
                           const Amendment& amendment, Chance& chance) {
    FixedFaces faces{draws_of(parent)};
    Holding replay;
    std::vector<std::size_t> keys;
    const auto before = games::changed_call(first, recipe);
    const Result<Outcome> again = before ? games::play(**before, faces, &replay, &keys) : before.error();
    if (!again || !is_same_roll(*again, parent))
        return cannot_be_read_again();

    const Recipe next = amended(recipe, amendment);
    if (next.changes.size() > most_changes)
        return too_many_changes();
    const Result<std::vector<bool>> chosen = chosen_in_game(*again, amendment, replay.causes.size());
    const auto after = chosen ? games::changed_call(first, next) : chosen.error();
    if (!after)
        return Error{after.error().message};
    Tree& tree = **after;
    if (!std::holds_alternative<Addition>(amendment))
        tree.text = parent.formula;
    tree.expanded += fmt::format(" ({})", aside_for(amendment));
    Holding holding =
        holding_of(parent, replay.causes, *chosen, [&](std::size_t group) { return keys[group]; });
    return games::play(tree, chance, &holding);
}

} // namespace

Result<Outcome> amend(const Outcome& parent, const Recipe& recipe, const Amendment& amendment,
                      Chance& chance) {
    if (!parent.picked.empty())
        return Error{"A roll on notes cannot be amended. Roll it again."};
    const auto* addition = std::get_if<Addition>(&amendment);
    if (addition != nullptr && addition->formula.picks())
        return Error{"A roll on notes cannot be added."};
    if (std::holds_alternative<Scale>(amendment) && !has_total(parent))
        return Error{"These dice have no values, and so no total to halve or double."};
    const Result<Formula> first = restored(recipe.formula);
    if (!first)
        return cannot_be_read_again();
    if (first->tree().call)
        return amend_game(parent, *first, recipe, amendment, chance);
    if (first->tree().average)
        return Error{"An average is not a roll, and cannot be amended."};
    const Result<ChangedTree> before = changed_tree(*first, recipe);
    const Result<std::vector<Cause>> causes = before ? causes_in(parent, *before->tree) : before.error();
    if (!causes)
        return causes.error();

    const Recipe next = amended(recipe, amendment);
    if (next.changes.size() > most_changes)
        return too_many_changes();
    const auto* reroll = std::get_if<Reroll>(&amendment);
    const Result<std::vector<bool>> chosen =
        reroll ? chosen_by(*reroll, causes->size()) : std::vector<bool>(causes->size());
    const Result<ChangedTree> after = chosen ? changed_tree(*first, next) : chosen.error();
    if (!after)
        return Error{after.error().message};
    if (const Status fits = check_definitions_fit(*after->tree); !fits)
        return fits.error();

    word_tree(after->tree, *first, !next.changes.empty(), parent, amendment);
    // An added term moves later groups along.
    Holding holding = holding_of(parent, *causes, *chosen, [&](std::size_t group) {
        return reroll != nullptr || group < after->first_added ? group : group + after->added;
    });
    Result<Outcome> outcome = roll_tree(*after->tree, chance, &holding);
    // A place would be in one of several texts, and the caller could not tell which.
    if (!outcome)
        return Error{outcome.error().message};
    return outcome;
}

Recipe amended(Recipe recipe, const Amendment& amendment) {
    if (const auto* addition = std::get_if<Addition>(&amendment))
        recipe.changes.emplace_back(saved(addition->formula));
    else if (const auto* scale = std::get_if<Scale>(&amendment))
        recipe.changes.emplace_back(*scale);
    else if (const auto* follow_up = std::get_if<FollowUp>(&amendment))
        recipe.changes.emplace_back(*follow_up);
    return recipe;
}

std::string words_for(const Amendment& amendment) {
    if (const auto* reroll = std::get_if<Reroll>(&amendment))
        return fmt::format("Rerolled {} {}", reroll->dice.size(), reroll->dice.size() == 1 ? "die" : "dice");
    if (const auto* scale = std::get_if<Scale>(&amendment))
        return *scale == Scale::half ? "Halved" : "Doubled";
    if (const auto* follow_up = std::get_if<FollowUp>(&amendment)) {
        std::string name;
        append_printable(name, pack_key(follow_up->name.substr(0, 4 * limits::pack_letters)));
        return games::as_title(name);
    }
    std::string words = "Added ";
    append_printable(words, lead_of(std::get<Addition>(amendment).formula));
    return words;
}

} // namespace diecast::dice
