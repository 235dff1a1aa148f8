// Reads a formula as people type it, and is the one place where a mistake in it is reported.
#pragma once

#include "diecast/dice/result.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diecast::dice {

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
/// These classify what `Cursor::peek` gives, which is never a capital.
inline bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}
inline bool is_beyond_ascii(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}
inline bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}
inline bool is_name_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || is_beyond_ascii(c);
}

/// Text to put in place of the clean copy's bytes from `begin` to `end`.
struct Edit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Walks over a clean copy of the text: in lower case, with one kind of space and with ASCII in place of its
/// look-alikes. Positions are in that copy. After the first failure it is at its end for good, so every
/// loop of the parser stops without having to check.
class Cursor {
public:
    explicit Cursor(std::string_view typed);

    std::string_view source() const { return typed_; }
    const std::string& clean() const { return clean_; }
    std::size_t position() const { return position_; }
    std::size_t end() const { return end_; }
    bool at_end() const { return position_ >= end_; }
    void seek(std::size_t position) { position_ = position; }
    void advance(std::size_t count = 1) { position_ += count; }
    /// Ends the input at `end`.
    void stop_at(std::size_t end) { end_ = error_ ? 0 : end; }

    /// Gives 0 beyond the end.
    char at(std::size_t position) const { return position < end_ ? clean_[position] : '\0'; }
    char peek(std::size_t ahead = 0) const { return at(position_ + ahead); }
    bool sees(std::string_view word) const {
        for (std::size_t i = 0; i < word.size(); ++i)
            if (peek(i) != word[i])
                return false;
        return true;
    }
    bool accept(std::string_view word) {
        const bool seen = sees(word);
        position_ += seen ? word.size() : 0;
        return seen;
    }
    std::size_t after_spaces(std::size_t position) const {
        while (at(position) == ' ')
            ++position;
        return position;
    }
    void skip_spaces() { position_ = after_spaces(position_); }
    bool follows_space() const { return position_ > 0 && at(position_ - 1) == ' '; }
    /// The characters from here on that pass a test.
    std::string_view run(bool (*belongs)(char)) const {
        std::size_t size = 0;
        while (belongs(peek(size)))
            ++size;
        return size == 0 ? std::string_view{} : std::string_view{clean_}.substr(position_, size);
    }
    bool is_capital(std::size_t position) const;
    /// The clean copy has a space there.
    bool is_line_break(std::size_t position) const;

    /// Where a part of the clean copy lies in the text as typed.
    Span span(std::size_t begin, std::size_t end) const;
    /// From `begin` to here, less any spaces at the end.
    Span since(std::size_t begin) const;
    /// The word or the character here.
    Span here() const;
    /// A part as it was typed, less the spaces around it.
    std::string typed(std::size_t begin, std::size_t end) const;
    /// The same, in quotes and safe to print in a message.
    std::string quoted(Span place) const;

    void fail(Span place, std::string message, std::vector<Suggestion> suggestions = {});
    /// The text as typed, with each of `edits` made. They are in order, and do not overlap.
    std::string respelt(std::initializer_list<Edit> edits) const;
    /// Unwraps a result. On failure it records the error, and gives a default value.
    template <typename T>
    T take(Result<T> result, Span place) {
        if (result)
            return *std::move(result);
        fail(place, result.error().message);
        return T{};
    }
    const std::optional<Error>& error() const { return error_; }

private:
    void clean_unicode();

    std::string_view typed_;
    std::string clean_;
    /// Where each clean byte, and the end, lies in the text as typed. Empty where that is all ASCII.
    std::vector<std::size_t> origins_;
    std::size_t position_ = 0;
    std::size_t end_ = 0;
    std::optional<Error> error_;
};

/// Whether dice open here. It is stricter than the parser, since in prose a bare d is no die.
bool sees_written_dice(const Cursor& in);
/// Whether a sign and a number or dice open here, as in "+ 2d6".
bool sees_bonus(const Cursor& in);
/// Whether a text has dice anywhere, also with a count or sides that are still to be worked out.
bool holds_dice(std::string_view text);

} // namespace diecast::dice
