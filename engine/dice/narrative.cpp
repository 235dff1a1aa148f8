// Narrative dice: how their symbols cancel, and the words for them. Their faces are in packs/data.
#include "diecast/dice/narrative.hpp"

#include "diecast/dice/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diecast::dice {

namespace {

/// In the order of `Symbol`.
constexpr std::array<std::string_view, 9> symbol_names{"",        "success", "advantage", "failure", "threat",
                                                       "triumph", "despair", "light",     "dark"};

NarrativeFace narrative_face(const PackFace& face) {
    const auto symbol = [](std::string_view name) {
        return static_cast<Symbol>(std::ranges::find(symbol_names, name) - symbol_names.begin());
    };
    if (face.symbols.empty())
        return {};
    const bool has_two = face.symbols.size() > 1 || face.symbols.front().second > 1;
    return {symbol(face.symbols.front().first), has_two ? symbol(face.symbols.back().first) : Symbol::none};
}

} // namespace

DieKind kind_of(Narrative die) {
    DieKind kind = kind_of(*std::ranges::find(built_in_pack().dice, name_of(die), &PackDie::name));
    kind.family = Family::narrative;
    kind.narrative = die;
    return kind;
}

std::span<const NarrativeFace> faces_of(Narrative die) {
    static const auto all = [] {
        std::array<std::vector<NarrativeFace>, all_narrative_dice.size()> faces;
        for (const Narrative each : all_narrative_dice)
            std::ranges::transform(kind_of(each).pack_die->faces,
                                   std::back_inserter(faces.at(static_cast<std::size_t>(each))),
                                   narrative_face);
        return faces;
    }();
    return all.at(static_cast<std::size_t>(die));
}

Symbols cancelled(const Tallies& tallies) {
    const auto count = [&](std::string_view name) {
        const auto found = std::ranges::find(tallies, name, &Tallies::value_type::first);
        return found == tallies.end() ? 0 : static_cast<int>(found->second);
    };
    return {.success = count("success") + count("triumph") - count("failure") - count("despair"),
            .advantage = count("advantage") - count("threat"),
            .triumph = count("triumph"),
            .despair = count("despair"),
            .light = count("light"),
            .dark = count("dark")};
}

std::string_view name_of(Narrative die) {
    constexpr std::array<std::string_view, all_narrative_dice.size()> names{
        "boost", "setback", "ability", "difficulty", "proficiency", "challenge", "force"};
    return names.at(static_cast<std::size_t>(die));
}

std::string symbols_text(const Symbols& symbols) {
    std::string text;
    const auto add = [&](int count, std::string_view one, std::string_view many) {
        if (count > 0)
            text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, count == 1 ? one : many);
    };
    add(symbols.success, "success", "successes");
    add(-symbols.success, "failure", "failures");
    add(symbols.advantage, "advantage", "advantages");
    add(-symbols.advantage, "threat", "threats");
    add(symbols.triumph, "triumph", "triumphs");
    add(symbols.despair, "despair", "despairs");
    add(symbols.light, "light", "light");
    add(symbols.dark, "dark", "dark");
    return text;
}

std::string face_text(Narrative die, std::int64_t face) {
    return face_text(kind_of(die), face);
}

} // namespace diecast::dice
