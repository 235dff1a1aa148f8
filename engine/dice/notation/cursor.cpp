#include "dice/notation/cursor.hpp"

#include "diecast/dice/typed.hpp"
#include "diecast/dice/utf8.hpp"

#include <algorithm>

namespace diecast::dice {
namespace {

/// A control character is a space, as it is in all that is printed.
char clean_ascii(char c) {
    if (c >= 'A' && c <= 'Z')
        return static_cast<char>(c - 'A' + 'a');
    return c < ' ' || c == '\x7F' ? ' ' : c;
}

/// Invisible characters count too: dropping one could join two numbers.
bool is_wide_space(char32_t code) {
    return (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
           (code >= 0x80 && code <= 0xA0) || code == 0x205F || code == 0x2060 || code == 0x3000 ||
           code == 0xFEFF || code == 0x34F ||
           code == 0xE0000; // Chat programs add these last two, to get a repeated message past Twitch.
}

char32_t half_width(char32_t code) {
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFEE0 : code;
}

/// Empty if the character stands for no ASCII.
std::string_view look_alike(char32_t code) {
    if (is_wide_space(code))
        return " ";
    if ((code >= 0x2010 && code <= 0x2014) || code == U'−')
        return "-";
    switch (code) {
    case U'×':
    case U'✕':
    case U'∗':
    case U'⋅': return "*";
    case U'÷':
    case U'∕': return "/";
    case U'≥': return ">=";
    case U'≤': return "<=";
    case U'≠': return "<>";
    default: return {};
    }
}

/// Covers the Latin-1, Greek and Cyrillic alphabets, whose letters all take two bytes.
char32_t small_letter(char32_t code) {
    if ((code >= U'À' && code <= U'Þ') || (code >= U'Α' && code <= U'Ω') || (code >= U'А' && code <= U'Я'))
        return code + 0x20;
    return code >= U'Ѐ' && code <= U'Џ' ? code + 0x50 : code;
}

void append_clean(std::string& clean, std::string_view bytes, char32_t code) {
    if (half_width(code) < 0x80) {
        clean += clean_ascii(static_cast<char>(half_width(code)));
    } else if (const auto ascii = look_alike(code); !ascii.empty()) {
        clean += ascii;
    } else if (const char32_t small = small_letter(code); small != code) {
        clean += static_cast<char>(0xC0U | small >> 6U);
        clean += static_cast<char>(0x80U | (small & 0x3FU));
    } else {
        clean += bytes;
    }
}

} // namespace

Cursor::Cursor(std::string_view typed) : typed_(typed) {
    if (std::ranges::any_of(typed, is_beyond_ascii)) {
        clean_unicode();
    } else {
        clean_ = typed;
        for (char& c : clean_)
            c = clean_ascii(c);
    }
    end_ = clean_.size();
}

void Cursor::clean_unicode() {
    for (std::size_t origin = 0; origin < typed_.size();) {
        const auto [code, size] = first_character(typed_.substr(origin));
        append_clean(clean_, typed_.substr(origin, size), code);
        origins_.resize(clean_.size(), origin);
        origin += size;
    }
    origins_.push_back(typed_.size());
}

bool Cursor::is_capital(std::size_t position) const {
    const char32_t code = half_width(first_character(typed_.substr(span(position, position).begin)).code);
    return code >= 'A' && code <= 'Z';
}

bool Cursor::is_line_break(std::size_t position) const {
    return at(position) == ' ' && typed_[span(position, position).begin] == '\n';
}

Span Cursor::span(std::size_t begin, std::size_t end) const {
    end = std::min(end, clean_.size());
    begin = std::min(begin, end);
    if (origins_.empty())
        return {begin, end};
    // A span never ends inside a character.
    while (end > begin && end < clean_.size() && origins_[end] == origins_[end - 1])
        ++end;
    return {origins_[begin], origins_[end]};
}

Span Cursor::since(std::size_t begin) const {
    std::size_t end = position_;
    while (end > begin && at(end - 1) == ' ')
        --end;
    return span(begin, end);
}

Span Cursor::here() const {
    const std::size_t word = run(is_digit(peek()) ? is_digit : is_name_part).size();
    return span(position_, at_end() ? position_ : position_ + std::max<std::size_t>(word, 1));
}

std::string Cursor::typed(std::size_t begin, std::size_t end) const {
    begin = after_spaces(begin);
    while (end > begin && at(end - 1) == ' ')
        --end;
    const Span place = span(begin, end);
    std::string text;
    append_printable(text, typed_.substr(place.begin, place.end - place.begin));
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

std::string Cursor::quoted(Span place) const {
    std::string text = "'";
    append_printable(text, typed_.substr(place.begin, place.end - place.begin));
    return text == "' " ? "a control character" : text + "'";
}

std::string Cursor::respelt(std::initializer_list<Edit> edits) const {
    std::string text;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        const Span place = span(edit.begin, edit.end);
        text.append(typed_.substr(copied, std::max(place.begin, copied) - copied)).append(edit.text);
        copied = place.end;
    }
    return text.append(typed_.substr(copied));
}

void Cursor::fail(Span place, std::string message, std::vector<Suggestion> suggestions) {
    if (!error_)
        error_ = Error{std::move(message), place, std::move(suggestions)};
    end_ = 0;
}

bool sees_written_dice(const Cursor& in) {
    const std::size_t letter = in.run(is_digit).size();
    const char sides = in.peek(letter + 1);
    const bool is_fate = sides == 'f' && !is_name_part(in.peek(letter + 2));
    if (in.peek(letter) == 'w')
        return is_digit(sides);
    return in.peek(letter) == 'd' && (is_digit(sides) || is_one_of(sides, "%[{") || is_fate);
}

bool sees_bonus(const Cursor& in) {
    Cursor after = in;
    after.seek(in.after_spaces(in.position() + 1));
    return is_one_of(in.peek(), "+-") && (is_digit(after.peek()) || sees_written_dice(after));
}

bool holds_dice(std::string_view text) {
    for (Cursor in{text}; !in.at_end(); in.advance(std::max<std::size_t>(1, in.run(is_name_part).size()))) {
        const std::size_t letter = in.run(is_digit).size();
        const char next = in.peek(letter + 1);
        const bool is_table = in.peek(letter) == 't' && next == '[';
        const bool has_other_sides = is_one_of(next, "(@") || (letter > 0 && is_one_of(next, "cf"));
        if (sees_written_dice(in) || is_table || (in.peek(letter) == 'd' && has_other_sides))
            return true;
    }
    return false;
}

std::string cleaned(std::string_view typed) {
    return Cursor{typed}.clean();
}

std::string from_first_dice(std::string_view typed) {
    Cursor in{typed};
    while (!in.at_end() && !sees_written_dice(in))
        in.advance(std::max<std::size_t>(1, in.run(is_name_part).size()));
    const std::size_t begin = in.position();
    for (int depth = 0; !in.at_end() && in.peek() != ':' && (depth > 0 || in.peek() != ')'); in.advance())
        depth += static_cast<int>(in.peek() == '(') - static_cast<int>(in.peek() == ')');
    return in.typed(begin, in.position());
}

} // namespace diecast::dice
