// Lists the games, and writes calls.
#include "diecast/dice/games.hpp"

#include "dice/games/call.hpp"
#include "dice/notation/cursor.hpp"
#include "dice/tree/tree.hpp"

#include <algorithm>

namespace diecast::dice {

std::string_view name_of(Tone tone) {
    constexpr std::array<std::string_view, all_tones.size()> names{"critical", "success", "mixed", "failure",
                                                                   "fumble"};
    return names.at(static_cast<std::size_t>(tone));
}

std::optional<Tone> tone_named(std::string_view name) {
    for (const Tone tone : all_tones)
        if (name_of(tone) == name)
            return tone;
    return std::nullopt;
}

std::vector<Game> games_in(std::span<const std::shared_ptr<const Pack>> packs) {
    std::vector<Game> games = built_in_pack().games;
    for (const auto& pack : packs) {
        for (const Game& game : pack->games) {
            std::erase_if(games, [&](const Game& other) { return other.name == game.name; });
            games.push_back(game);
        }
    }
    for (Game& game : games)
        for (auto& roll : game.rolls)
            roll = roll_named(roll->name, packs);
    std::ranges::stable_sort(games, {}, [](const Game& game) { return pack_key(game.title); });
    return games;
}

std::shared_ptr<const GameRoll> roll_named(std::string_view name,
                                           std::span<const std::shared_ptr<const Pack>> packs) {
    const std::string key = pack_key(name);
    const auto find_in = [&](const Pack& pack) {
        const auto found = std::ranges::find(pack.rolls, key, &GameRoll::name);
        return found == pack.rolls.end() ? nullptr : *found;
    };
    for (std::size_t i = packs.size(); i-- > 0;)
        if (auto roll = find_in(*packs[i]))
            return roll;
    return find_in(built_in_pack());
}

std::string call_text(const GameRoll& roll, const InputTexts& values) {
    std::string arguments;
    bool by_name = false;
    for (const RollInput& input : roll.inputs) {
        const auto found = values.find(input.name);
        const std::string_view typed = found == values.end() ? std::string_view{} : found->second;
        const Cursor in{typed};
        const std::string text = in.typed(0, in.end());
        const bool left_out = text.empty() || (input.usual && text == std::to_string(*input.usual));
        by_name = by_name || left_out || input.usual;
        if (!left_out)
            arguments += (arguments.empty() ? "" : ", ") + (by_name ? input.name + '=' + text : text);
    }
    return roll.name + '(' + arguments + ')';
}

std::shared_ptr<const GameRoll> roll_in(const Formula& formula) {
    return formula.tree().call ? formula.tree().call->roll : nullptr;
}

} // namespace diecast::dice
