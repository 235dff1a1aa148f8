// Rolls a pick, and recursively all the rolls inside its results.
#include "diecast/dice/limits.hpp"
#include "diecast/dice/roll.hpp"
#include "diecast/dice/wording.hpp"
#include "diecast/text/replace.hpp"
#include "notes/rolling/target.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace diecast::notes {
namespace {

using Texts = std::vector<std::string>;

/// Markdown in two forms, which differ where a row gives several columns.
struct PickedText {
    std::string bare;   ///< `Opal | 50`
    std::string headed; ///< `Item: Opal | Worth: 50`

    void append(std::string_view text) { append(text, text); }
    void append(std::string_view to_bare, std::string_view to_headed) {
        bare += to_bare;
        headed += to_headed;
    }
};
using PickedTexts = std::vector<PickedText>;

PickedText unheaded(const std::string& text) {
    return {text, text};
}

/// Sampling without replacement: gives each index below `size` once, and then starts again.
class ShuffleBag {
public:
    explicit ShuffleBag(std::size_t size) : size_(size) {}

    std::size_t left() const { return size_ - taken_.size(); }

    /// `rank` counts the indices that are left, from 0. Only those taken are stored, so a long table costs no
    /// more.
    std::size_t take(std::size_t rank) {
        const auto after = std::ranges::partition_point(taken_, [&](const std::size_t& taken) {
            return taken - static_cast<std::size_t>(&taken - taken_.data()) <= rank;
        });
        const std::size_t place = rank + static_cast<std::size_t>(after - taken_.begin());
        taken_.insert(after, place);
        if (left() == 0)
            taken_.clear();
        return place;
    }

private:
    std::size_t size_;
    std::vector<std::size_t> taken_; ///< In order.
};

/// A header is plain text, which must not turn into a link, a tag or a list.
std::string label_for(std::string_view header) {
    std::string label;
    for (const char c : header.substr(0, header.find_last_not_of(':') + 1)) {
        const std::string_view signs = label.empty() ? "\\`*_[<#%~=^-+>" : "\\`*_[<#%~=^";
        label.append(signs.find(c) == std::string_view::npos ? "" : "\\").push_back(c);
    }
    return label.empty() ? label : label + ": ";
}

/// A cell holds one line, and a bare pipe would end it.
std::string for_cell(std::string text) {
    text::replace_all(text, "|", "\\|");
    std::ranges::replace(text, '\n', ' ');
    return text;
}

/// What a `dice+:` span came to: the end of `[17] + 5 -> 22`.
std::string result_in(const std::string& stored) {
    constexpr std::string_view spaced_arrow = " -> ";
    const std::size_t last = stored.rfind(spaced_arrow);
    return last == std::string::npos ? stored : stored.substr(last + spaced_arrow.size());
}

/// After the first failure nothing more is rolled, and every loop stops.
class PickRoll {
public:
    PickRoll(const Environment& environment, bool secret, dice::Outcome& outcome, dice::Chance& chance)
        : environment_(environment), secret_(secret), outcome_(outcome), chance_(chance) {}

    /// `wave` is when its first dice are thrown: after those that led to it.
    PickedTexts draw(const Target& target, int wave) {
        chain_.push_back(target.name);
        for (const std::string& warning : target.warnings)
            warn(warning);
        PickedTexts draws;
        if (chain_.size() > deepest_pick)
            fail(fmt::format("Rolls inside results go more than 32 deep: {}.", chain_text(chain_)));
        else if (const std::int64_t count = count_of(target, wave); count == 0)
            draws = {unheaded("(nothing)")};
        else if (target.source)
            draws = from_source(*target.source, count, wave);
        else
            draws = target.flags.link ? links(target, count, wave) : from_notes(target, wave);
        chain_.pop_back();
        return draws;
    }

    const std::optional<Error>& error() const { return error_; }

private:
    /// Moves `wave` past any dice that it rolls. A fraction is rounded up, as in Dice Roller.
    std::int64_t count_of(const Target& target, int& wave) {
        if (!target.count_dice)
            return target.count;
        auto rolled = count_draw() ? value_of(dice::roll(*target.count_dice, chance_)) : std::nullopt;
        if (!rolled)
            return 0;
        wave = add_roll(*rolled, wave);
        return static_cast<std::int64_t>(std::max(0.0, std::ceil(rolled->total)));
    }

    PickedTexts from_source(const Source& source, std::int64_t count, int wave) {
        PickedTexts draws;
        ShuffleBag bag{source.options.size()};
        while (!error_ && std::ssize(draws) < count) {
            int next_wave = wave + 1;
            const Option option = source.lookup ? look_up(source, *source.lookup, wave, next_wave)
                                                : source.options[take(bag, wave)];
            draws.push_back(error_ ? PickedText{} : expand(source, option, next_wave));
        }
        return draws;
    }

    PickedTexts links(const Target& target, std::int64_t count, int wave) {
        PickedTexts draws;
        for (ShuffleBag bag{target.notes.size()}; !error_ && std::ssize(draws) < count;)
            draws.push_back(unheaded(link_to(target.notes[take(bag, wave)], target.from)));
        return draws;
    }

    /// A note with nothing that fits is passed over, and with `|-` another is chosen.
    PickedTexts from_notes(const Target& target, int wave) {
        const bool only_one = target.flags.one_note;
        PickedTexts draws;
        Texts reasons;
        ShuffleBag bag{target.notes.size()};
        for (std::size_t turn = 0; turn < target.notes.size() && !error_ && (!only_one || draws.empty());
             ++turn) {
            const std::string& path = target.notes[only_one ? take(bag, wave) : turn];
            const auto document = environment_.vault->document(path);
            const auto source = document ? source_of(path, *document, {}, target.flags, environment_.outer)
                                         : document.error();
            if (source) {
                add_from_note(draws, target, *source, only_one ? wave + 1 : wave);
            } else {
                reasons.push_back(source.error().message);
                count_draw();
            }
        }
        if (!reasons.empty() && draws.empty())
            fail(fmt::format("No note tagged {} has anything that fits. {}", target.name, reasons.front()));
        else if (!reasons.empty())
            warn(fmt::format("{} passed over {} of its notes. {}", target.name, reasons.size(),
                             reasons.front()));
        return draws;
    }

    void add_from_note(PickedTexts& draws, const Target& target, const Source& source, int wave) {
        for (std::string& warning : warnings_of(source))
            warn(std::move(warning));
        for (const PickedText& part : from_source(source, target.count, wave)) {
            const bool is_line = part.bare.find('\n') == std::string::npos && !part.bare.starts_with('>') &&
                                 !part.bare.starts_with("# ") && !part.bare.starts_with("##");
            draws.push_back(unheaded(link_to(source.path, target.from) + (is_line ? ": " : ":\n\n")));
            draws.back().append(part.bare, part.headed);
        }
    }

    std::string link_to(const std::string& path, const std::string& from) const {
        const std::string_view name = note_name(path);
        if (const auto found = environment_.vault->resolve(name, from); found && *found == path)
            return fmt::format("[[{}]]", name);
        return fmt::format("[[{}|{}]]", path.substr(0, path.rfind('.')), name);
    }

    std::size_t take(ShuffleBag& bag, int wave) {
        const auto sides = static_cast<std::int64_t>(bag.left());
        const auto face = count_draw() ? value_of(chance_.face(1, sides)) : std::nullopt;
        if (!face)
            return 0;
        note_total(static_cast<double>(*face));
        add_dice({{fmt::format("1d{}", sides), {}, {.high = sides}, {{*face, *face}}}}, wave);
        return bag.take(static_cast<std::size_t>(*face - 1));
    }

    Option look_up(const Source& source, const Lookup& lookup, int wave, int& next_wave) {
        if (lookup.dice.secret() && !secret_)
            fail(at_line(source.path, source.header->line,
                         "The table's dice are secret. Add |secret to this roll."));
        auto rolled = count_draw() ? value_of(dice::roll(lookup.dice, chance_)) : std::nullopt;
        if (!rolled)
            return {};
        note_total(rolled->total);
        next_wave = add_roll(*rolled, wave);
        if (const Lookup::Row* row = row_for(lookup, rolled->total))
            return {.block = row->block, .line = row->block->line, .first_cell = row->first_cell};
        fail(at_line(source.path, source.options.front().line,
                     fmt::format("{} gave {}, and the table has no row for that.", lookup.dice.printed(),
                                 rolled->brief)));
        return {};
    }

    PickedText expand(const Source& source, const Option& option, int wave) {
        const std::vector<Part> parts = parts_of(source, option);
        PickedText picked;
        for (const Part& part : parts) {
            const PickedText text = with_results(source, part.markdown, option.line, wave);
            picked.bare += (&part == parts.data() ? "" : " | ") + text.bare;
            if (!text.headed.empty())
                picked.headed += (picked.headed.empty() ? "" : " | ") + label_for(part.header) + text.headed;
        }
        // The result is shown in some other note, where a link to "this note" would go astray.
        for (std::string* text : {&picked.bare, &picked.headed})
            text::replace_all(*text, "[[#", fmt::format("[[{}#", note_name(source.path)));
        return picked;
    }

    /// The Markdown, with a result in place of each span.
    PickedText with_results(const Source& source, std::string_view markdown, int line, int wave) {
        PickedText picked;
        if (!count_bytes(markdown.size()))
            return picked;
        std::size_t done = 0;
        for (const RollSpan& roll : rolls_in(std::string{markdown})) {
            if (error_)
                return {};
            PickedText result = roll_span(source, roll, line + roll.line - 1, wave);
            if (roll.in_cell)
                result = {for_cell(result.bare), for_cell(result.headed)};
            picked.append(markdown.substr(done, roll.span.begin - done));
            picked.append(result.bare, result.headed);
            done = roll.span.end;
        }
        picked.append(markdown.substr(done));
        return picked;
    }

    PickedText roll_span(const Source& source, const RollSpan& span, int line, int wave) {
        const std::pair key{source.path, span.formula};
        auto known = inner_.find(key);
        if (known == inner_.end())
            known = inner_.emplace(key, inner_roll(environment_, source, span)).first;
        const Result<InnerRoll>& inner = known->second;
        if (inner && inner->formula.secret() && !secret_) {
            warn("A secret roll in the result was left out. Add |secret to this roll to make that one too.");
            return unheaded("(secret)");
        }
        if (span.stored)
            return unheaded(result_in(*span.stored));
        if (!inner)
            fail(at_line(source.path, line, inner.error().message));
        PickedTexts draws;
        for (int repeat = 0; !error_ && repeat < inner->formula.repeats(); ++repeat) {
            if (inner->target)
                std::ranges::move(draw(*inner->target, wave), std::back_inserter(draws));
            else
                draws.push_back(unheaded(roll_number(source, inner->formula, line, wave)));
        }
        PickedText all;
        for (const PickedText& each : draws) {
            all.append(&each == draws.data() ? "" : ", ");
            all.append(each.bare, each.headed);
        }
        return all;
    }

    std::string roll_number(const Source& source, const dice::Formula& formula, int line, int wave) {
        auto rolled = dice::roll(formula, chance_);
        if (!rolled) {
            fail(at_line(source.path, line, rolled.error().message));
            return {};
        }
        for (std::string& warning : rolled->warnings)
            warning = at_line(source.path, line, warning);
        add_roll(*rolled, wave);
        std::string words = brief_with_verdict(*rolled);
        count_bytes(words.size());
        return words;
    }

    /// Adds a roll's dice and warnings to the outcome, and gives the wave that follows.
    int add_roll(dice::Outcome& rolled, int wave) {
        for (std::string& warning : rolled.warnings)
            warn(std::move(warning));
        return add_dice(std::move(rolled.groups), wave);
    }

    /// Gives the wave that follows these dice.
    int add_dice(std::vector<dice::Group> groups, int wave) {
        int next_wave = wave;
        for (dice::Group& group : groups) {
            for (dice::Die& die : group.dice) {
                die.wave += wave;
                next_wave = std::max(next_wave, die.wave + 1);
            }
            dice_ += std::max<std::int64_t>(1, std::ssize(group.dice));
            outcome_.groups.push_back(std::move(group));
        }
        if (dice_ > dice::limits::dice)
            fail(std::string{dice::limits::too_many_dice});
        return next_wave;
    }

    void note_total(double total) {
        if (!std::exchange(has_total_, true))
            outcome_.total = total;
    }

    bool count_draw() { return within(++draws_ <= dice::limits::draws, dice::limits::too_many_draws); }

    bool count_bytes(std::size_t size) {
        bytes_ += size;
        return within(bytes_ <= dice::limits::picked_bytes, dice::limits::too_much_text);
    }

    bool within(bool fits, std::string_view otherwise) {
        if (!fits && !error_)
            fail(fmt::format("{} It was reached in {}.", otherwise, chain_text(chain_)));
        return !error_;
    }

    template <typename T>
    std::optional<T> value_of(Result<T> result) {
        if (result)
            return *std::move(result);
        fail(result.error().message);
        return std::nullopt;
    }

    void fail(std::string message) {
        if (!error_)
            error_ = Error{std::move(message)};
    }

    void warn(std::string warning) {
        constexpr std::size_t most_warnings = 20;
        Texts& warnings = outcome_.warnings;
        if (warnings.size() < most_warnings && std::ranges::find(warnings, warning) == warnings.end())
            warnings.push_back(std::move(warning));
    }

    const Environment& environment_;
    bool secret_; ///< Whether the secret rolls in results may be made.
    dice::Outcome& outcome_;
    dice::Chance& chance_;
    Texts chain_;
    std::map<std::pair<std::string, std::string>, Result<InnerRoll>> inner_; ///< By note and formula.
    std::int64_t draws_ = 0;
    std::int64_t dice_ = 0;
    std::size_t bytes_ = 0;
    bool has_total_ = false;
    std::optional<Error> error_;
};

} // namespace

Status draw(const Environment& environment, const Target& target, dice::Outcome& outcome,
            dice::Chance& chance) {
    PickRoll pick_roll{environment, target.secret, outcome, chance};
    for (PickedText& picked : pick_roll.draw(target, 0)) {
        outcome.picked.push_back(std::move(picked.bare));
        outcome.headed.push_back(std::move(picked.headed));
    }
    if (outcome.headed == outcome.picked)
        outcome.headed.clear();
    if (const auto& error = pick_roll.error())
        return *error;
    return Done{};
}

} // namespace diecast::notes
