#include "host/notes/counterparts.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace diecast::host {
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

} // namespace

std::vector<std::optional<std::size_t>> counterparts(const notes::Document& from, const notes::Document& to) {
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

} // namespace diecast::host
