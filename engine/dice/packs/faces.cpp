// What the faces of pack dice come to: values, tallies and words.
#include "dice/packs/terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace diecast::dice {
namespace {

/// Counts names in the order in which they first come. Those with one key are one.
class Counter {
public:
    void add(std::string key, const std::string& name, std::int64_t count) {
        const auto [place, is_new] = places_.try_emplace(std::move(key), counts_.size());
        if (is_new)
            counts_.emplace_back(name, 0);
        counts_[place->second].second += count;
    }

    Tallies counts() && {
        std::erase_if(counts_, [](const auto& each) { return each.second == 0; });
        return std::move(counts_);
    }

private:
    std::map<std::string, std::size_t> places_;
    Tallies counts_;
};

/// For each face of a pack's die, how many kept dice show it. Empty for any other die.
std::vector<std::int64_t> kept_on_each_face(const Group& group) {
    std::vector<std::int64_t> counts(group.kind.pack_die ? group.kind.pack_die->faces.size() : 0);
    for (std::size_t i = 0; !counts.empty() && i < group.dice.size(); ++i)
        counts.at(static_cast<std::size_t>(group.dice[i].face - 1)) += group.dice[i].kept ? 1 : 0;
    return counts;
}

void append_phrase(std::string& out, std::string_view separator, std::string_view phrase) {
    out.append(out.empty() ? "" : separator).append(phrase);
}

std::string symbol_words(const Tallies& symbols) {
    std::string words;
    for (const auto& [name, count] : symbols) {
        append_phrase(words, " + ", count == 1 || count == 2 ? name : fmt::format("{} {}", count, name));
        if (count == 2)
            append_phrase(words, " + ", name);
    }
    return words;
}

bool is_bare(const PackFace& face) {
    return face.text.empty() && face.symbols.empty() && face.picture.empty();
}

/// A face that reads "Skull" and has the symbol `skull` is told of by the tally.
bool says_more_than_its_symbols(const PackFace& face) {
    if (face.text.empty())
        return face.symbols.empty() && !face.picture.empty();
    return std::ranges::none_of(
        face.symbols, [&](const auto& symbol) { return pack_key(symbol.first) == pack_key(face.text); });
}

std::string pack_words(const Outcome& outcome) {
    Counter faces;
    for (const Group& group : outcome.groups) {
        if (!group.kind.pack_die || has_values(*group.kind.pack_die))
            continue;
        for (const Die& die : group.dice) {
            const PackFace& face = group.kind.pack_die->faces.at(static_cast<std::size_t>(die.face - 1));
            const std::string text = face_text(group.kind, die.face);
            if (die.kept && says_more_than_its_symbols(face))
                faces.add(text, text, 1);
        }
    }
    std::string words;
    for (const auto& [text, count] : std::move(faces).counts())
        append_phrase(words, ", ", count == 1 ? text : fmt::format("{} ×{}", text, count));
    for (const auto& [name, count] : outcome.tallies)
        append_phrase(words, ", ", fmt::format("{} {}", count, name));
    return words;
}

} // namespace

std::int64_t value_of(const DieKind& kind, std::int64_t face) {
    return kind.pack_die ? kind.pack_die->faces.at(static_cast<std::size_t>(face - 1)).value : face;
}

std::string face_text(const DieKind& kind, std::int64_t face) {
    if (!kind.pack_die)
        return std::to_string(face);
    const PackDie& die = *kind.pack_die;
    if (face < 1 || face > std::ssize(die.faces))
        return {};
    const PackFace& shown = die.faces[static_cast<std::size_t>(face - 1)];
    if (std::string text = shown.text; !text.empty()) {
        std::ranges::replace(text, '\n', ' ');
        return text;
    }
    if (!shown.symbols.empty())
        return symbol_words(shown.symbols);
    if (shown.value != 0 || (has_values(die) && std::ranges::all_of(die.faces, is_bare)))
        return std::to_string(shown.value);
    return shown.picture.empty() ? "blank" : fmt::format("face {}", face);
}

bool has_values(const PackDie& die) {
    return std::ranges::any_of(die.faces, [](const PackFace& face) { return face.value != 0; });
}

bool has_total(const Outcome& outcome) {
    const auto is_valued = [](const Group& group) {
        return group.kind.family != Family::pack || has_values(*group.kind.pack_die);
    };
    return outcome.groups.empty() || outcome.total != 0 || outcome.check || !outcome.picked.empty() ||
           !outcome.title.empty() || std::ranges::any_of(outcome.groups, is_valued);
}

Tallies tallies_of(std::span<const Group> groups) {
    Counter counter;
    for (const Group& group : groups) {
        const std::vector<std::int64_t> kept = kept_on_each_face(group);
        for (std::size_t face = 0; face < kept.size(); ++face)
            for (const auto& [name, count] : group.kind.pack_die->faces[face].symbols)
                if (kept[face] > 0)
                    counter.add(pack_key(name), name, count * kept[face]);
    }
    return std::move(counter).counts();
}

std::string words_beside_total(const Outcome& outcome) {
    if (outcome.title.empty())
        return pack_words(outcome);
    std::string words;
    for (const auto& [name, count] : outcome.tallies)
        if (count != 0)
            append_phrase(words, ", ", fmt::format("{} {}", count, name));
    std::ranges::replace(words, '_', ' ');
    return words;
}

} // namespace diecast::dice
