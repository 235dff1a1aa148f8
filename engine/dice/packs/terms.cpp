#include "dice/packs/terms.hpp"

#include "dice/games/call.hpp"
#include "dice/notation/cursor.hpp"
#include "dice/packs/pack_json.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::dice {
namespace {

/// One for each term that rolls a pack's die, also within a game's roll.
std::vector<std::shared_ptr<const PackDie>> pack_dice_in(const Tree& tree) {
    std::vector<std::shared_ptr<const PackDie>> dice;
    for (const Term& term : tree.terms)
        if (!tree.pool && term.kind.pack_die)
            dice.push_back(term.kind.pack_die);
    if (!tree.call || !tree.call->roll)
        return dice;
    std::ranges::copy(tree.call->rules().dice->dice, std::back_inserter(dice));
    for (const games::Argument& argument : tree.call->arguments)
        if (argument.formula)
            std::ranges::copy(pack_dice_in(argument.formula->tree()), std::back_inserter(dice));
    return dice;
}

} // namespace

bool is_die_name_part(char c) {
    return is_name_part(c) || is_one_of(c, " -'.");
}

bool is_die_key(std::string_view key) {
    return std::ranges::all_of(key, is_die_name_part) &&
           std::ranges::any_of(key, [](char c) { return is_letter(c) || is_beyond_ascii(c); });
}

DieKind valued_kind(DieKind thrown) {
    for (const PackFace& face : thrown.pack_die->faces)
        thrown.list.push_back(face.value);
    // A stand-in may have any value, so that no modifier is refused for what it might lack.
    const bool stands_in = thrown.list.empty();
    thrown.family = stands_in ? Family::numbered : Family::listed;
    thrown.low = stands_in ? -limits::sides : std::ranges::min(thrown.list);
    thrown.high = stands_in ? limits::sides : std::ranges::max(thrown.list);
    return thrown;
}

DieKind thrown_kind(const Tree& tree, const Term& term) {
    if (!term.kind.pack_die)
        return term.kind;
    DieKind kind = kind_of(term.kind.pack_die);
    kind.family = tree.pool ? Family::narrative : Family::pack;
    kind.narrative = term.kind.narrative;
    return kind;
}

Status check_defined(const PackDie& die) {
    if (die.faces.empty())
        return Error{fmt::format("No pack has a die called '{}'.", die.name)};
    return Done{};
}

Status check_definitions_fit(const Tree& tree) {
    std::size_t bytes = 0;
    for (const auto& die : pack_dice_in(tree)) {
        bytes += ascii_text(definition_of(*die)).size();
        if (bytes > limits::pack_formula_bytes ||
            bytes * static_cast<std::size_t>(tree.repeats) > limits::pack_series_bytes)
            return Error{"That names a pack's dice too often: each time, the roll stores all their faces. "
                         "Give a count instead, as in 3d{name}."};
    }
    return Done{};
}

std::string pack_used_by(const Tree& tree) {
    Pack used;
    for (const auto& die : pack_dice_in(tree))
        if (std::ranges::none_of(used.dice, [&](const auto& known) { return *known == *die; }))
            used.dice.push_back(die);
    if (tree.call && tree.call->roll)
        used.rolls = {tree.call->roll};
    return used.dice.empty() && used.rolls.empty() ? "" : to_json(used);
}

} // namespace diecast::dice
