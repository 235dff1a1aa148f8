#include "characters/generation/callings.hpp"
#include "diecast/characters/names.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace diecast::characters {
namespace {

constexpr auto titles = std::to_array<std::string_view>({"Lawful Good", "Neutral Good", "Chaotic Good",
                                                         "Lawful Neutral", "True Neutral", "Chaotic Neutral",
                                                         "Lawful Evil", "Neutral Evil", "Chaotic Evil"});

std::optional<std::size_t> alignment_named(std::string_view name) {
    if (same_name(name, "neutral") || same_name(name, "TN"))
        name = "N";
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (same_name(name, titles.at(i)) || same_name(name, alignment_keys.at(i)))
            return i;
    }
    return std::nullopt;
}

std::optional<Sex> sex_named(std::string_view gender) {
    const auto is = [&](std::string_view name) { return same_name(gender, name); };
    if (is("male") || is("m") || is("man"))
        return Sex::male;
    return is("female") || is("f") || is("woman") ? std::optional{Sex::female} : std::nullopt;
}

Status check_classes(std::span<const ClassKind> classes) {
    Each<BaseClass, bool> taken{};
    for (const ClassKind kind : classes) {
        if (std::exchange(taken.of(base_of(kind)), true))
            return Error{fmt::format("A character has only one {} class.", name_of(base_of(kind)).key)};
    }
    return Done{};
}

Status read_score(const Wishes& wishes, Ability ability, Terms& terms) {
    const std::string_view title = name_of(ability).title;
    if (const std::optional<int> thrown = wishes.thrown.of(ability); thrown && (*thrown < 3 || *thrown > 18))
        return Error{fmt::format("{} cannot be thrown as {}: the dice give 3 to 18.", title, *thrown)};
    const std::string_view wish = text::trimmed(wishes.scores.of(ability));
    if (wish.empty())
        return Done{};
    const std::optional<ScoreValue> score = score_in(wish);
    if (!score || (score->exceptional != 0 && ability != Ability::strength)) {
        return Error{fmt::format("{} takes a score such as 16{}, not '{}'.", title,
                                 ability == Ability::strength ? " or 18/76" : "", text::printable(wish))};
    }
    terms.scores.of(ability) = score;
    return Done{};
}

} // namespace

std::span<const std::string_view> alignment_titles() {
    return titles;
}

Result<Terms> terms_of(const Wishes& wishes) {
    if (const Status distinct = check_classes(wishes.classes); !distinct)
        return distinct.error();
    Terms terms{wishes.classes, wishes.race, sex_named(wishes.gender), alignment_named(wishes.alignment)};
    if (!terms.alignment && !text::trimmed(wishes.alignment).empty()) {
        return Error{
            fmt::format("There is no alignment '{}'. Name one as in 'lawful good', 'neutral' or 'CE'.",
                        text::printable(wishes.alignment))};
    }
    for (const Ability ability : every<Ability>()) {
        if (const Status read = read_score(wishes, ability, terms); !read)
            return read.error();
    }
    return terms;
}

} // namespace diecast::characters
