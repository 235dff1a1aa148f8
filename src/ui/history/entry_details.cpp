#include "ui/history/entry_details.hpp"

#include "diecast/text/excerpt.hpp"
#include "diecast/text/text.hpp"
#include "scene/card_words.hpp"
#include "store/disclosure.hpp"
#include "store/history_export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diecast::ui {
namespace {

constexpr std::size_t most_cached = 200;
// In bytes. No row or tooltip has room for more.
constexpr std::size_t longest_result = 300;
constexpr std::size_t longest_details = 1000;

EntryDetails read_details(store::Store& store, store::Entry entry) {
    EntryDetails details{.result = text::excerpt(entry.brief, longest_result), .verdict = entry.verdict};
    if (entry.masked && store::is_hidden(entry.info))
        return details;
    Result<dice::Outcome> outcome = store::outcome_of(store, entry.id);
    if (!outcome) {
        details.text = outcome.error().message;
        return details;
    }
    details.of_game = !outcome->title.empty();
    if (entry.masked)
        store::reduce(*outcome, entry.info);
    details.verdict = scene::verdict_of(*outcome);
    details.is_check = outcome->check.has_value();
    if (details.verdict) // A reduced check's entry has the verdict in its words too.
        details.result = text::excerpt(outcome->brief, longest_result);
    if (entry.masked)
        return details;

    const auto cut = [](const std::string& words) {
        return text::printable(text::excerpt(words, longest_details));
    };
    const auto [total, tallies] = dice::parts_of_brief(*outcome);
    details.parts = {cut(total), cut(tallies)};
    if (!outcome->actions.empty())
        details.action = outcome->actions.front();
    details.text = cut(outcome->text);
    details.dice = cut(store::each_die(*outcome));
    details.warning = cut(fmt::format("{}", fmt::join(outcome->warnings, " ")));
    return details;
}

} // namespace

const EntryDetails& EntryDetailsCache::of(const store::Entry& entry) {
    if (known_.size() > most_cached)
        known_.clear();
    const auto [place, is_new] =
        known_.try_emplace({entry.id, entry.info.time, entry.masked, entry.info.revealed});
    if (is_new)
        place->second = read_details(store_, entry);
    return place->second;
}

} // namespace diecast::ui
