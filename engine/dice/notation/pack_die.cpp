// A pack's die, by its name: 3d{weather}.
#include "dice/notation/nearest.hpp"
#include "dice/notation/parser.hpp"
#include "dice/packs/terms.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diecast::dice {
namespace {

using SharedDie = std::shared_ptr<const PackDie>;

/// Those that win over a namesake come first.
std::vector<SharedDie> dice_in_scope(const Parser& parser) {
    std::vector<SharedDie> dice = built_in_pack().dice;
    for (const auto& pack : parser.packs)
        dice.insert(dice.end(), pack->dice.begin(), pack->dice.end());
    std::ranges::reverse(dice);
    return dice;
}

SharedDie die_in(const Pack& pack, std::string_view key) {
    const auto found =
        std::ranges::find(pack.dice, key, [](const SharedDie& die) { return pack_key(die->name); });
    return found == pack.dice.end() ? nullptr : *found;
}

/// The built-in packs are asked last, so that their own rolls can name dice while they are being read.
SharedDie die_called(const Parser& parser, std::string_view key) {
    for (std::size_t i = parser.packs.size(); i-- > 0;)
        if (SharedDie die = die_in(*parser.packs[i], key))
            return die;
    return die_in(built_in_pack(), key);
}

/// Null unless one is near enough to have been meant.
SharedDie nearest_die(std::span<const SharedDie> dice, std::string_view key) {
    std::vector<std::string> keys;
    for (const SharedDie& die : dice)
        keys.push_back(pack_key(die->name));
    const std::optional<std::size_t> nearest = nearest_name(key, keys);
    return nearest ? dice[*nearest] : nullptr;
}

} // namespace

DieKind read_pack_die(Parser& parser) {
    Cursor& in = parser.in;
    const std::size_t begin = in.position();
    in.advance();
    const std::string key = pack_key(in.run(is_die_name_part));
    in.advance(in.run(is_die_name_part).size());
    const std::size_t end = in.position();
    if (!in.accept("}") || !is_die_key(key)) {
        in.fail(in.since(begin), "Braces after the 'd' hold the name of a pack's die, as in 3d{weather}. To "
                                 "list faces, write d[1,1,2,3].");
        return {};
    }
    if (SharedDie die = die_called(parser, key))
        return valued_kind(kind_of(std::move(die)));
    PackDie stand_in{in.typed(begin + 1, end)};
    if (std::ranges::any_of(parser.packs, &Pack::takes_any_name))
        return valued_kind(kind_of(std::make_shared<const PackDie>(std::move(stand_in))));

    std::vector<Suggestion> suggestions;
    if (const SharedDie nearest = nearest_die(dice_in_scope(parser), key))
        suggestions = {{"Roll " + nearest->name, in.respelt({{begin + 1, end, nearest->name}})}};
    const std::string_view advice = suggestions.empty() ? " Put its pack in the data folder's packs/." : "";
    in.fail(in.since(begin), check_defined(stand_in).error().message + std::string{advice},
            std::move(suggestions));
    return {};
}

void refuse_modifiers_without_values(Parser& parser, const Term& term) {
    const SharedDie& die = term.kind.pack_die;
    if (die && !die->faces.empty() && !has_values(*die) && term.modifiers != Modifiers{})
        parser.in.fail(term.place,
                       fmt::format("Modifiers go by the values of faces, and the die '{}' has none. Give its "
                                   "faces values in its pack, or roll it plain.",
                                   die->name));
}

} // namespace diecast::dice
