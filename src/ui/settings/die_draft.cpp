#include "ui/settings/die_draft.hpp"

#include "diecast/text/replace.hpp"
#include "diecast/text/text.hpp"
#include "ui/roll/formula_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace diecast::ui {
namespace {

/// A count may stand before a name or after it.
std::pair<std::string, std::int64_t> tally_in(const std::string& part) {
    if (const std::size_t first = part.find(' '); first != std::string::npos) {
        if (const auto count = whole_number(part.substr(0, first)))
            return {text::tidied(part.substr(first)), *count};
        const std::size_t last = part.rfind(' ');
        if (const auto count = whole_number(part.substr(last)))
            return {text::tidied(part.substr(0, last)), *count};
    }
    return {part, 1};
}

dice::Tallies tallies_in(const std::string& typed) {
    dice::Tallies tallies;
    std::istringstream parts{typed};
    for (std::string part; std::getline(parts, part, ',');) {
        const auto tally = tally_in(text::tidied(part));
        const auto same = std::ranges::find_if(tallies, [&](const auto& other) {
            return dice::pack_key(other.first) == dice::pack_key(tally.first);
        });
        if (same != tallies.end())
            same->second += tally.second;
        else if (!tally.first.empty())
            tallies.push_back(tally);
    }
    return tallies;
}

std::string typed_tallies(const dice::Tallies& tallies) {
    std::string typed;
    for (const auto& [name, count] : tallies)
        typed += fmt::format("{}{} {}", typed.empty() ? "" : ", ", count, name);
    return typed;
}

dice::Tallies tallies_of_draft(const FaceDraft& face) {
    return face.tallies == typed_tallies(face.loaded) ? face.loaded : tallies_in(face.tallies);
}

} // namespace

DieDraft draft_of(const dice::PackDie& die) {
    DieDraft draft{die.name, die.style};
    for (const dice::PackFace& face : die.faces) {
        draft.faces.push_back({text::replaced(face.text, "\n", "\\n"),
                               face.value == 0 ? "" : std::to_string(face.value), typed_tallies(face.symbols),
                               face.picture, face.symbols});
    }
    return draft;
}

dice::PackDie appearance_of(const DieDraft& draft) {
    dice::PackDie die{.name = "preview"};
    for (const FaceDraft& face : draft.faces) {
        die.faces.push_back({text::replaced(text::tidied(face.text), "\\n", "\n"),
                             whole_number(face.value).value_or(0), tallies_of_draft(face), face.picture});
    }
    return die;
}

Result<dice::PackDie> die_of(const DieDraft& draft) {
    for (std::size_t i = 0; i < draft.faces.size(); ++i) {
        const FaceDraft& face = draft.faces[i];
        if (!text::trimmed(face.value).empty() && !whole_number(face.value))
            return Error{
                fmt::format("The value of face {} must be a whole number of up to nine digits.", i + 1)};
        for (const auto& [name, count] : tallies_of_draft(face)) {
            if (whole_number(name))
                return Error{fmt::format("A tally of face {} needs a name, as in '{} rain'.", i + 1, name)};
        }
    }
    dice::PackDie die = appearance_of(draft);
    die.name = text::tidied(draft.name);
    die.style = draft.style;
    return die;
}

} // namespace diecast::ui
