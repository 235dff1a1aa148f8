#include "verify/check.hpp"

#include "verify/log.hpp"
#include "verify/scheme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

namespace diecast::verify {
namespace {

struct Numbered {
    std::int64_t number = 0;
    std::size_t line = 0;
};

/// The entries outside a longest increasing subsequence, which patience sorting finds.
std::vector<Numbered> out_of_order(const std::vector<Numbered>& all) {
    std::vector<std::int64_t> tails;
    std::vector<std::size_t> lengths; // Of the longest that ends at each.
    for (const Numbered& each : all) {
        const auto place =
            static_cast<std::size_t>(std::ranges::lower_bound(tails, each.number) - tails.begin());
        tails.resize(std::max(tails.size(), place + 1));
        tails[place] = each.number;
        lengths.push_back(place + 1);
    }
    std::vector<Numbered> moved;
    for (std::size_t i = all.size(), wanted = tails.size(); i-- > 0;) {
        if (lengths[i] == wanted)
            --wanted;
        else
            moved.push_back(all[i]);
    }
    std::ranges::reverse(moved);
    return moved;
}

Problem left_out(std::string_view noun, std::int64_t first, std::int64_t last) {
    return {Fault::left_out, 0, first, last,
            first == last ? fmt::format("{} {} was left out.", noun, first)
                          : fmt::format("{}s {} to {} were left out.", noun, first, last)};
}

/// Finds what was left out, repeated, added or moved in a list of `noun`s that should count from 1 to
/// `count`. The fewest are blamed: if one was moved, the others are in order.
std::vector<Problem> sequence_problems(std::string_view noun, std::span<const Numbered> found,
                                       std::int64_t count) {
    std::vector<Problem> problems;
    const auto blame = [&](Fault fault, const Numbered& one, std::string_view what) {
        problems.push_back(
            {fault, one.line, one.number, one.number, fmt::format("{} {} {}.", noun, one.number, what)});
    };
    std::set<std::int64_t> seen;
    std::vector<Numbered> firsts;
    for (const Numbered& each : found) {
        if (each.number > count)
            blame(Fault::added, each, fmt::format("was added: the game had {}", count));
        else if (!seen.insert(each.number).second)
            blame(Fault::repeated, each, "is there twice");
        else
            firsts.push_back(each);
    }
    for (const Numbered& each : out_of_order(firsts))
        blame(Fault::reordered, each, "is out of order");

    seen.insert(count + 1);
    std::int64_t next = 1;
    for (const std::int64_t number : seen) {
        if (number > next)
            problems.push_back(left_out(noun, next, number - 1));
        next = number + 1;
    }
    return problems;
}

std::optional<std::string> wrong_draw(const Roll& roll, std::string_view key) {
    for (std::size_t i = 0; i < roll.draws.size(); ++i) {
        const Draw& draw = roll.draws[i];
        if (const std::int64_t right = draw_of(key, roll.number, i + 1, draw.sides); right != draw.result)
            return fmt::format("die {} should be {} of {}, not {}", i + 1, right, draw.sides, draw.result);
    }
    return std::nullopt;
}

std::string in_words(const std::vector<double>& totals) {
    return totals.empty() ? "a failure" : fmt::format("{}", fmt::join(totals, ", "));
}

/// A recomputed roll that later ones amend.
struct Amendable {
    std::size_t amendments_left =
        0; ///< Its dice are let go after the last, so that a long log fits in memory.
    std::vector<dice::Outcome> outcomes;
    dice::Recipe recipe;
};

class Checker {
public:
    explicit Checker(const Log& log) : log_(log) { report_.hash = log.hash; }

    Report run(const Published& published) {
        sort_lines();
        check_end();
        if (end_)
            check_phrases();
        if (end_)
            check_rolls();
        compare(published);
        return std::move(report_);
    }

private:
    void add(Fault fault, std::size_t line, std::string message, std::int64_t roll = 0) {
        report_.problems.push_back({fault, line, roll, roll, std::move(message)});
    }

    void sort_lines() {
        for (const Line& line : log_.lines) {
            if (!line.record)
                add(Fault::unreadable, line.place, "This is no phrase, roll or end.");
            else if (line.as<End>() && end_)
                add(Fault::repeated, line.place, "The game ends twice.");
            else if (line.as<End>())
                end_ = &line;
            else
                take(line);
        }
        report_.phrases = phrases_.size();
        report_.rolls = rolls_.size();
    }

    void take(const Line& line) {
        if (const Roll* roll = line.as<Roll>()) {
            if (end_)
                add(Fault::reordered, line.place, fmt::format("Roll {} comes after the end.", roll->number),
                    roll->number);
            rolls_.push_back(&line);
            numbered_.try_emplace(roll->number, &line);
            if (roll->amends)
                ++parents_[roll->amends->roll].amendments_left;
            return;
        }
        if (end_ || !rolls_.empty())
            add(Fault::reordered, line.place, "A phrase comes after the phrases were closed.");
        phrases_.push_back(&line);
    }

    /// Without the right secret nothing more can be said, and `end_` is left null.
    void check_end() {
        if (!end_) {
            add(Fault::unfinished, 0,
                "The log has no end, and so no secret to check it with. The game is still going on, or the "
                "log was cut short.");
        } else if (hash_of(end().secret) != log_.hash) {
            add(Fault::hash, end_->place,
                "The secret does not have the hash that opens the log: one of them was changed.");
            end_ = nullptr;
        } else if (!is_intact(end_->text, end().secret)) {
            add(Fault::changed, end_->place,
                "The end was changed, so rolls may have been dropped from before it.");
        }
    }

    /// Finds the key, if the phrases that it comes from are all as they were.
    void check_phrases() {
        std::vector<Numbered> numbers;
        bool whole = true;
        for (const Line* line : phrases_) {
            const Phrase& phrase = *line->as<Phrase>();
            numbers.push_back({phrase.number, line->place});
            if (is_intact(line->text, end().secret))
                continue;
            whole = false;
            add(Fault::changed, line->place, fmt::format("Phrase {} was changed.", phrase.number));
        }
        for (Problem& problem : sequence_problems("Phrase", numbers, end().phrases)) {
            whole = false;
            add(problem.fault, problem.line, std::move(problem.message));
        }
        if (whole)
            key_ = key_of(end().secret, opening());
        else
            report_.problems.back().message +=
                " All dice come from the phrases, so none could be recomputed.";
    }

    void check_rolls() {
        std::vector<Numbered> numbers;
        for (const Line* line : rolls_) {
            const Roll& roll = *line->as<Roll>();
            numbers.push_back({roll.number, line->place});
            std::optional<std::string> wrong = key_.empty() ? std::nullopt : recompute(roll);
            if (!wrong && !is_intact(line->text, end().secret))
                wrong = "its line does not fit its tag";
            if (wrong)
                add(Fault::changed, line->place, fmt::format("Roll {} was changed: {}.", roll.number, *wrong),
                    roll.number);
            else if (roll.totals.empty())
                report_.failed.push_back(roll.number);
        }
        std::ranges::move(sequence_problems("Roll", numbers, end().rolls),
                          std::back_inserter(report_.problems));
    }

    /// Says what is wrong, if anything is.
    std::optional<std::string> recompute(Roll roll) {
        if (auto wrong = wrong_draw(roll, key_))
            return wrong;
        if (roll.pack_of >= roll.number)
            return "it takes its pack from a roll that is not before it";
        if (roll.pack_of != 0) {
            // Where that line was left out or changed, it is blamed, and the many that rest on it are not.
            const auto source = numbered_.find(roll.pack_of);
            if (source == numbered_.end() || !is_intact(source->second->text, end().secret)) {
                without_pack_.insert(roll.number);
                return std::nullopt;
            }
            roll.pack = source->second->as<Roll>()->pack;
        }
        if (roll.amends && without_pack_.contains(roll.amends->roll)) {
            without_pack_.insert(roll.number);
            return std::nullopt;
        }
        if (roll.amends)
            return wrong_amendment(roll);
        if (const Result<dice::Formula> formula = formula_of(roll))
            return wrong_result(roll, rolling(*formula),
                                {{roll.formula, roll.rules, roll.names, roll.edition, roll.pack}});
        if (!roll.notes)
            return "its formula cannot be read";
        report_.on_notes.push_back(roll.number);
        return std::nullopt;
    }

    std::optional<std::string> wrong_amendment(const Roll& roll) {
        Amendable& parent = parents_.at(roll.amends->roll);
        const Result<dice::Amendment> amendment = amendment_of(roll);
        if (!amendment)
            return "its formula cannot be read";
        if (roll.amends->part >= parent.outcomes.size())
            return fmt::format("it amends roll {}, of which the log has no such result before it",
                               roll.amends->roll);
        auto wrong =
            wrong_result(roll, amending(parent.outcomes[roll.amends->part], parent.recipe, *amendment),
                         dice::amended(parent.recipe, *amendment));
        if (--parent.amendments_left == 0)
            parent = {};
        return wrong;
    }

    /// Keeps the outcomes that were derived, if they will be amended.
    std::optional<std::string> wrong_result(const Roll& roll, const Rolling& make, dice::Recipe recipe) {
        if (roll.limit && roll.limit != most_draws_for_a_player)
            return fmt::format("no roll stops at {} dice", *roll.limit);
        const Derived derived = derive(key_, roll.number, make, roll.limit.value_or(most_draws));
        if (const auto kept = parents_.find(roll.number); kept != parents_.end() && derived.outcomes) {
            kept->second.outcomes = *derived.outcomes;
            kept->second.recipe = std::move(recipe);
        }
        if (derived.draws != roll.draws)
            return "its dice are not those of its formula";
        if (derived.totals() != roll.totals)
            return fmt::format("its formula and dice give {}, not {}", in_words(derived.totals()),
                               in_words(roll.totals));
        return std::nullopt;
    }

    void compare(const Published& published) {
        std::string whole = heading_of(log_.hash);
        for (const Line& line : log_.lines)
            whole.append(line.text) += '\n';
        report_.seal = hash_of(whole);
        if (!published.hash.empty() && published.hash != report_.hash)
            add(Fault::hash, 0, "The log's hash is not the one that was published: this is another game.");
        if (!published.seal.empty() && published.seal != report_.seal)
            add(Fault::seal, 0,
                "The log's seal is not the one that was published: this is not the log that was sealed.");
    }

    std::string opening() const {
        std::string text = heading_of(log_.hash);
        for (const Line* line : phrases_)
            text.append(line->text) += '\n';
        return text;
    }

    const End& end() const { return *end_->as<End>(); }

    const Log& log_;
    std::vector<const Line*> phrases_;
    std::vector<const Line*> rolls_;
    std::map<std::int64_t, const Line*> numbered_; ///< The rolls.
    std::set<std::int64_t> without_pack_;          ///< The rolls that cannot be recomputed for lack of one.
    std::map<std::int64_t, Amendable> parents_;    ///< By number.
    const Line* end_ = nullptr;
    std::string key_;
    Report report_;
};

} // namespace

std::string_view name_of(Fault fault) {
    constexpr std::array names{"changed",    "left_out",   "reordered", "repeated", "added",
                               "unreadable", "unfinished", "hash",      "seal"};
    return names.at(static_cast<std::size_t>(fault));
}

Result<Report> check(std::string_view log, const Published& published) {
    const std::string plain = with_plain_spaces(log);
    const Result<Log> read = read_log(plain);
    if (!read)
        return read.error();
    const auto is_newer = [](const Line& line) {
        return line.as<Roll>() != nullptr && line.as<Roll>()->edition > dice::current_edition;
    };
    if (const auto newer = std::ranges::find_if(read->lines, is_newer); newer != read->lines.end())
        return Error{fmt::format("Line {} is in a later edition of the notation. A newer version of Diecast "
                                 "may be able to check it.",
                                 newer->place)};
    return Checker{*read}.run(published);
}

} // namespace diecast::verify
