#include "notes/rolling/ranges.hpp"

#include "dice/notation/cursor.hpp"

#include <algorithm>
#include <initializer_list>

namespace diecast::notes {
namespace {

using dice::Cursor;

struct Key {
    std::int64_t value = 0;
    bool zeros = false; ///< It was written as zeros, and stands for the top face.
};

bool accept_any(Cursor& in, std::initializer_list<std::string_view> words) {
    in.skip_spaces();
    return std::ranges::any_of(words, [&](std::string_view word) { return in.accept(word); });
}

std::optional<Key> read_key(Cursor& in, Zeros zeros) {
    constexpr std::size_t most_digits = 12;
    const bool negative = accept_any(in, {"-"});
    if (!negative)
        in.accept("+");
    const std::string_view digits = in.run(dice::is_digit);
    if (digits.empty() || digits.size() > most_digits)
        return std::nullopt;
    in.advance(digits.size());
    std::int64_t value = 0;
    std::int64_t top = 1;
    for (const char digit : digits) {
        value = 10 * value + (digit - '0');
        top *= 10;
    }
    if (in.accept(",000"))
        value *= 1000;
    accept_any(in, {"%"});
    if (value == 0 && (digits.size() == 1 ? zeros.one_is_ten : zeros.two_are_hundred))
        return Key{top, true};
    return Key{negative ? -value : value};
}

/// `≤2`, `>11`
std::optional<Ranges> read_compared(Cursor& in, Zeros zeros) {
    const bool below = in.peek() == '<';
    in.advance();
    const std::int64_t step = in.accept("=") ? 0 : 1;
    const auto key = read_key(in, zeros);
    if (!key)
        return std::nullopt;
    return Ranges{below ? Range{.high = key->value - step} : Range{.low = key->value + step}};
}

std::optional<Ranges> read_part(Cursor& in, Zeros zeros) {
    in.skip_spaces();
    if (in.peek() == '<' || in.peek() == '>')
        return read_compared(in, zeros);
    const auto first = read_key(in, zeros);
    if (!first)
        return std::nullopt;
    if (accept_any(in, {"+", "or more", "or higher", "or above", "or over", "or greater", "and up",
                        "and over", "and above"}))
        return Ranges{{.low = first->value}};
    if (accept_any(in, {"or less", "or lower", "or below", "or under", "or fewer", "and under", "and below"}))
        return Ranges{{.high = first->value}};
    if (!accept_any(in, {"-", "to", "..", "~"}))
        return Ranges{{first->value, first->value}};
    if (in.at_end() && in.at(in.position() - 1) == '-') // `6-`, the mirror of `10+`.
        return Ranges{{.high = first->value}};
    const auto last = read_key(in, zeros);
    if (!last)
        return std::nullopt;
    if (first->zeros && !last->zeros) // `00-04` goes round from the top face.
        return Ranges{{1, last->value}, {first->value, first->value}};
    return Ranges{{std::min(first->value, last->value), std::max(first->value, last->value)}};
}

} // namespace

std::optional<Ranges> read_ranges(std::string_view cell, Zeros zeros) {
    Cursor in{cell};
    Ranges all;
    for (bool more = true; more; more = accept_any(in, {", or", ",", "or", "and"})) {
        const auto part = read_part(in, zeros);
        if (!part)
            return std::nullopt;
        all.insert(all.end(), part->begin(), part->end());
    }
    in.accept(".");
    in.skip_spaces();
    return in.at_end() ? std::optional{all} : std::nullopt;
}

bool covers(const Ranges& ranges, double total) {
    return std::ranges::any_of(ranges, [&](const Range& range) {
        return total >= static_cast<double>(range.low) && total <= static_cast<double>(range.high);
    });
}

} // namespace diecast::notes
