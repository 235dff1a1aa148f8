#include "store/disclosure.hpp"

#include "diecast/dice/json.hpp"
#include "diecast/dice/pack.hpp"
#include "diecast/dice/typed.hpp"
#include "diecast/dice/wording.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace diecast::store {
namespace {

/// A label or an amendment may say "Scimitar +4", "vs AC 15" or "Added 1d4 + 2".
std::string without_numbers(const std::string& text) {
    constexpr std::string_view divider = " ·";
    std::string kept;
    std::istringstream words{text};
    for (std::string word; words >> word;) {
        const std::string plain = dice::cleaned(word);
        if (plain.find_first_of("0123456789") == std::string::npos &&
            plain.find_first_not_of("+-*/<=>()") != std::string::npos)
            kept += (kept.empty() ? "" : " ") + word;
    }
    // "Bite (DC 13)" has lost the end of its bracket.
    if (const std::size_t open = kept.rfind(" (");
        open != std::string::npos && kept.find(')', open) == std::string::npos)
        kept.resize(open);
    return kept.ends_with(divider) ? kept.substr(0, kept.size() - divider.size()) : kept;
}

/// The faces, without what each was worth or whether it met a target.
dice::Group faces_alone(const dice::Group& group) {
    dice::Group faces{.kind = group.kind};
    for (const dice::Die& die : group.dice) {
        faces.dice.push_back({.face = die.face,
                              .value = group.kind.family == dice::Family::pack
                                           ? dice::value_of(group.kind, die.face)
                                           : die.face,
                              .wave = die.wave,
                              .kept = die.kept,
                              .rerolled = die.rerolled,
                              .exploded = die.exploded,
                              .held_from = die.held_from});
    }
    return faces;
}

/// A formula may make other faces critical, and a mark on one of those would give the range away.
bool is_natural(const dice::Outcome& outcome) {
    const std::int64_t face = outcome.critical == dice::Critical::success ? 20 : 1;
    return std::ranges::any_of(outcome.groups, [&](const dice::Group& group) {
        return !group.kind.pack_die && group.kind.high == 20 &&
               std::ranges::any_of(group.dice,
                                   [&](const dice::Die& die) { return die.kept && die.face == face; });
    });
}

} // namespace

/// It starts from an empty outcome, so that a field which is added later stays hidden until it is named here.
void reduce(dice::Outcome& outcome, RollInfo& info) {
    if (!is_reduced(info))
        return;
    dice::Outcome told{.rules = outcome.rules, .botch = outcome.botch};
    if (outcome.check)
        told.check = {.success = outcome.check->success, .under = outcome.check->under};
    if (outcome.verdict) {
        // A miss on a natural 1 has the words of any miss, and only its tone would tell the face.
        told.verdict = outcome.verdict;
        told.verdict->tone = std::clamp(outcome.verdict->tone, dice::Tone::success, dice::Tone::failure);
    }
    if (info.disclosure == Disclosure::total) {
        // Any face, even a natural 20, would give the bonus when taken from the total.
        told.total = outcome.total;
        told.brief = dice::short_total(outcome);
        told.symbols = outcome.symbols;
        told.picked = outcome.picked;
        told.headed = outcome.headed;
    } else {
        std::ranges::transform(outcome.groups, std::back_inserter(told.groups), faces_alone);
        told.critical = !outcome.verdict && is_natural(outcome) ? outcome.critical : dice::Critical::none;
    }
    outcome = std::move(told);
    info.label = without_numbers(info.label);
    info.amendment = without_numbers(info.amendment);
}

std::string_view name_of(Disclosure disclosure) {
    return disclosure_names.at(static_cast<std::size_t>(disclosure));
}

std::string result_in_words(const dice::Outcome& outcome) {
    if (outcome.verdict && outcome.brief.empty())
        return outcome.verdict->text;
    if (!outcome.check)
        return outcome.brief.empty() && is_reduced(outcome) ? "hidden" : dice::brief_with_verdict(outcome);
    return outcome.brief + (outcome.brief.empty() ? "" : ", ") +
           (outcome.check->success ? "success" : "failure");
}

base::Json outcome_json(const dice::Outcome& outcome, const RollInfo& info) {
    base::Json json = base::parse_json(dice::to_json(outcome));
    if (is_reduced(info))
        json["disclosure"] = name_of(info.disclosure);
    if (!is_reduced(outcome))
        return json;
    json.erase("formula");
    json.erase("text");
    json.erase("tallies");
    if (outcome.check)
        json["check"].erase("difficulty");
    for (base::Json& group : json["groups"]) {
        group.erase("notation");
        for (base::Json& die : group["dice"])
            die.erase("value");
    }
    if (info.disclosure == Disclosure::total) {
        json.erase("groups");
    } else {
        json.erase("total");
        json.erase("brief");
    }
    return json;
}

} // namespace diecast::store
