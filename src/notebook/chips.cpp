#include "notebook/chips.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/notes/context.hpp"
#include "diecast/text/text.hpp"
#include "notebook/written_results.hpp"
#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <tuple>

namespace diecast::notebook {
namespace {

struct Key {
    notes::RollSpan::Kind kind{};
    std::string_view formula;
    std::size_t line = 0; ///< A hash of the whole line.

    bool operator<(const Key& other) const {
        return std::tie(line, kind, formula) < std::tie(other.line, other.kind, other.formula);
    }
    bool operator==(const Key&) const = default;
};

std::vector<Key> keys_of(const notes::Document& document) {
    const std::string_view text = document.text;
    std::vector<Key> keys;
    std::size_t line_end = 0;
    std::size_t hash = 0;
    for (const notes::RollSpan& roll : document.rolls) {
        if (roll.span.begin >= line_end) {
            const std::size_t begin = text.find_last_of("\r\n", roll.span.begin) + 1;
            line_end = text.find_first_of("\r\n", begin);
            hash = std::hash<std::string_view>{}(text.substr(begin, line_end - begin));
        }
        keys.push_back({roll.kind, roll.formula, hash});
    }
    return keys;
}

class Matcher {
public:
    Matcher(const notes::Document& from, const notes::Document& to)
        : keys_{keys_of(from), keys_of(to)}, found_(from.rolls.size()), taken_(to.rolls.size()) {}

    void pair_if_alike(std::size_t from, std::size_t to) {
        if (!found_[from] && !taken_[to] && keys_[0][from] == keys_[1][to]) {
            found_[from] = to;
            taken_[to] = true;
        }
    }

    /// Pairs rolls that are alike in order, where both versions have as many left.
    void pair_equal_numbers() {
        std::map<Key, std::array<std::vector<std::size_t>, 2>> alike;
        for (std::size_t i = 0; i < found_.size(); ++i) {
            if (!found_[i])
                alike[keys_[0][i]][0].push_back(i);
        }
        for (std::size_t i = 0; i < taken_.size(); ++i) {
            if (!taken_[i])
                alike[keys_[1][i]][1].push_back(i);
        }
        for (const auto& [key, sides] : alike) {
            for (std::size_t i = 0; sides[0].size() == sides[1].size() && i < sides[0].size(); ++i)
                pair_if_alike(sides[0][i], sides[1][i]);
        }
    }

    void forget_lines() {
        for (std::vector<Key>& side : keys_) {
            for (Key& key : side)
                key.line = 0;
        }
    }

    const std::vector<std::optional<std::size_t>>& found() const { return found_; }

private:
    std::array<std::vector<Key>, 2> keys_;
    std::vector<std::optional<std::size_t>> found_;
    std::vector<bool> taken_;
};

/// A pipe inside brackets belongs to a link or a label.
std::string without_flags(std::string_view formula) {
    int depth = 0;
    const auto* const flags = std::ranges::find_if(formula, [&depth](char letter) {
        depth += (letter == '[' ? 1 : 0) - (letter == ']' ? 1 : 0);
        return letter == '|' && depth <= 0;
    });
    return std::string{text::trimmed({formula.begin(), flags})};
}

/// `after` becomes the note as the edits would leave it.
Result<store::TextEdits> plan_edits(const notes::Document& seen, const notes::Document& now,
                                    const std::vector<StoredResult>& results, notes::Document& after) {
    const auto places = matching_rolls(seen, now);
    store::TextEdits edits;
    std::size_t rolls_left = now.rolls.size();
    for (const StoredResult& result : results) {
        const std::optional<std::size_t> place = places[result.roll];
        // A result that another program has just stored is a change like any other.
        if (!place || (!seen.rolls[result.roll].stored && now.rolls[*place].stored))
            return Error{"another program has changed that roll"};
        const notes::RollSpan& span = now.rolls[*place];
        edits.push_back(edit_for(now, span, result.outcomes, result.display));
        if (edits.back().place == span.span)
            --rolls_left;
    }
    std::ranges::sort(edits, {}, [](const store::TextEdit& edit) { return edit.place.begin; });
    after = notes::parse(store::edited(now.text, edits));
    if (after.rolls.size() != rolls_left || after.tags != now.tags)
        return Error{"the result would change the meaning of the text around it"};
    return edits;
}

using Kind = notes::RollSpan::Kind;

/// Once a note's opening rolls have used this many dice, the rest wait for a click.
constexpr std::size_t most_opening_dice = 200'000;

dice::Context context_of(const LoadRequest& request) {
    return notes::context_for(
        request.vault, request.path,
        {.rules = request.rules, .names = game::names_of(request.numbers), .packs = request.packs});
}

bool earlier_chip_holds(const LoadRequest& request, std::size_t earlier, const notes::RollSpan& span) {
    const Chip::State state = request.earlier_states[earlier];
    const bool is_due = state == Chip::State::waiting && request.writes;
    return state != Chip::State::error && !is_due && request.earlier->rolls[earlier].stored == span.stored;
}

/// Gives the results that are to be written.
std::vector<StoredResult> make_chips(LoadedNote& loaded, const LoadRequest& request,
                                     const notes::Cancelled& cancelled) {
    const dice::Context context = context_of(request);
    auto chance = request.seed ? dice::Random::from_seed(*request.seed) : dice::Random::from_system();
    std::vector<StoredResult> kept;
    const bool writes = request.writes && !request.vault->is_template(request.path);
    std::size_t dice = 0;
    for (std::size_t i = 0; i < loaded.rolls.size() && !cancelled(); ++i) {
        const notes::RollSpan& span = loaded.document->rolls[i];
        LoadedNote::Roll& roll = loaded.rolls[i];
        if (roll.earlier && earlier_chip_holds(request, *roll.earlier, span))
            continue;
        const Result<dice::Formula> formula = dice::parse(request.vault->formula_of(span), context);
        Chip& chip = roll.chip.emplace(unrolled_chip(span, formula));
        const bool stays = span.kind != Kind::plain;
        if (chip.state != Chip::State::waiting || chip.display.none || (stays && (!writes || chip.secret)) ||
            dice > most_opening_dice)
            continue;
        show_result(chip, dice::roll_repeats(*formula, chance));
        dice += cost_of(chip);
        if (stays && chip.state == Chip::State::result)
            kept.push_back({i, chip.outcomes, chip.display});
    }
    return kept;
}

/// The note as it was written lacks its `dice-mod:` spans, and may hold what another program has just added.
void move_to(LoadedNote& loaded, notes::Document written, const LoadRequest& request) {
    std::vector<LoadedNote::Roll> rolls(written.rolls.size());
    const auto places = matching_rolls(written, *loaded.document);
    const dice::Context context = context_of(request);
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        if (const std::optional<std::size_t> place = places[i])
            rolls[i] = std::move(loaded.rolls[*place]);
        else
            rolls[i].chip = unrolled_chip(written.rolls[i],
                                          dice::parse(request.vault->formula_of(written.rolls[i]), context));
    }
    loaded = {std::make_shared<const notes::Document>(std::move(written)), std::move(rolls)};
}

} // namespace

std::vector<std::optional<std::size_t>> matching_rolls(const notes::Document& from,
                                                       const notes::Document& to) {
    const std::string& old_text = from.text;
    const auto head =
        static_cast<std::size_t>(std::ranges::mismatch(old_text, to.text).in1 - old_text.begin());
    const auto tail = static_cast<std::size_t>(
        std::ranges::mismatch(old_text.rbegin(), old_text.rend(), to.text.rbegin(), to.text.rend()).in1 -
        old_text.rbegin());
    const std::size_t fewer = std::min(from.rolls.size(), to.rolls.size());

    // The surest evidence first: an untouched start or end, then an untouched line, then the formula alone.
    Matcher matcher{from, to};
    for (std::size_t i = 0; i < fewer && from.rolls[i].span.end <= head; ++i)
        matcher.pair_if_alike(i, i);
    for (std::size_t i = 1;
         i <= fewer && from.rolls[from.rolls.size() - i].span.begin + tail >= old_text.size(); ++i)
        matcher.pair_if_alike(from.rolls.size() - i, to.rolls.size() - i);
    matcher.pair_equal_numbers();
    matcher.forget_lines();
    matcher.pair_equal_numbers();
    return matcher.found();
}

Chip unrolled_chip(const notes::RollSpan& span, const Result<dice::Formula>& formula) {
    Chip chip{.formula = without_flags(span.formula)};
    if (formula) {
        chip.display = formula->display();
        chip.on_notes = formula->picks();
    } else {
        show_result(chip, formula.error());
    }
    chip.secret = formula ? formula->secret() : dice::asks_for_secrecy(span.formula);
    if (!span.stored || span.stored->empty())
        return chip;
    chip.state = Chip::State::result;
    chip.detail = fmt::format("{} -> {}", chip.formula, *span.stored);
    chip.brief = formula && formula->picks() ? *span.stored : brief_of_stored(*span.stored);
    if (formula && formula->picks())
        chip.picked = {span.stored->starts_with("[[") ? *span.stored : inert(*span.stored)};
    return chip;
}

void show_result(Chip& chip, Result<std::vector<dice::Outcome>> outcomes) {
    chip = {.state = outcomes ? Chip::State::result : Chip::State::error,
            .formula = std::move(chip.formula),
            .display = std::move(chip.display),
            .on_notes = chip.on_notes,
            .secret = chip.secret};
    if (!outcomes) {
        chip.problem = outcomes.error().message;
        return;
    }
    chip.outcomes = *std::move(outcomes);
    for (const dice::Outcome& outcome : chip.outcomes) {
        chip.brief.append(chip.brief.empty() ? "" : ", ").append(brief_with_verdict(outcome));
        chip.detail.append(chip.detail.empty() ? "" : "\n").append(outcome.text);
        const std::vector<std::string>& picked = outcome.headed.empty() ? outcome.picked : outcome.headed;
        chip.picked.insert(chip.picked.end(), picked.begin(), picked.end());
    }
}

std::size_t cost_of(const Chip& chip) {
    constexpr std::size_t bytes_for_a_die = 32;
    constexpr std::size_t failure = 1000; // It may have thrown any number before it failed.
    std::size_t cost = chip.state == Chip::State::error ? failure : 0;
    for (const dice::Outcome& outcome : chip.outcomes) {
        std::size_t dice = 0;
        for (const dice::Group& group : outcome.groups)
            dice += std::max<std::size_t>(group.dice.size(), 1);
        std::size_t bytes = outcome.formula.size();
        for (const std::string& text : outcome.picked)
            bytes += text.size();
        cost += std::max(dice, 1 + bytes / bytes_for_a_die);
    }
    return cost;
}

Result<notes::Document> write_results(const notes::Vault& vault, std::string_view path,
                                      const notes::Document& seen, const std::vector<StoredResult>& results) {
    const Result<std::filesystem::path> file = vault.file(path);
    if (!file)
        return file.error();
    if (vault.is_template(path))
        return Error{
            fmt::format("The result was not written to '{}': it is a template.", text::printable(path))};
    notes::Document after;
    const Status written = store::edit_text_file(*file, [&](const std::string& text) {
        return text == seen.text ? plan_edits(seen, seen, results, after)
                                 : plan_edits(seen, notes::parse(text), results, after);
    });
    if (written)
        return after;
    return Error{fmt::format("The result was not written to '{}': {}.", text::printable(path),
                             written.error().message)};
}

LoadedNote load_note(const LoadRequest& request, const notes::Cancelled& cancelled) {
    const auto document = request.vault->document(request.path);
    if (!document)
        return {std::make_shared<const notes::Document>(), {}, document.error().message};
    const bool unchanged = request.earlier && request.earlier->text == (*document)->text;
    LoadedNote loaded{unchanged ? request.earlier : *document};
    for (const auto& earlier :
         matching_rolls(*loaded.document, request.earlier ? *request.earlier : notes::Document{}))
        loaded.rolls.push_back({earlier});

    const std::vector<StoredResult> kept = make_chips(loaded, request, cancelled);
    if (kept.empty() || cancelled())
        return loaded;
    if (auto written = write_results(*request.vault, request.path, *loaded.document, kept)) {
        move_to(loaded, *std::move(written), request);
    } else {
        for (const StoredResult& result : kept) {
            if (std::optional<Chip>& chip = loaded.rolls[result.roll].chip)
                chip->problem = written.error().message;
        }
    }
    return loaded;
}

} // namespace diecast::notebook
