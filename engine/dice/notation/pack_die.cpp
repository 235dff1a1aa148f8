// A pack's die, by its name: 3d{weather}.
#include "dice/notation/parser.hpp"
#include "dice/packs/terms.hpp"
#include "diecast/dice/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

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

/// Levenshtein's, in bytes.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0U : 1U)}));
    }
    return row.back();
}

/// Null unless one is near enough to have been meant.
SharedDie nearest_die(std::span<const SharedDie> dice, std::string_view key) {
    SharedDie nearest;
    std::size_t least = key.size() / 3 + 2;
    for (const SharedDie& die : key.size() > 4 * limits::pack_letters ? dice.first(0) : dice) {
        const std::string other = pack_key(die->name);
        const std::size_t distance = other.starts_with(key) ? 1 : edit_distance(key, other);
        if (distance < least) {
            least = distance;
            nearest = die;
        }
    }
    return nearest;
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
    const std::vector<SharedDie> dice = dice_in_scope(parser);
    const auto found = std::ranges::find(dice, key, [](const SharedDie& die) { return pack_key(die->name); });
    if (found != dice.end())
        return valued_kind(kind_of(*found));
    PackDie stand_in{in.typed(begin + 1, end)};
    if (std::ranges::any_of(parser.packs, &Pack::takes_any_name))
        return valued_kind(kind_of(std::make_shared<const PackDie>(std::move(stand_in))));

    std::vector<Suggestion> suggestions;
    if (const SharedDie nearest = nearest_die(dice, key))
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
