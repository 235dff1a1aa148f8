#include "notes/markdown/marked.hpp"

#include "notes/markdown/lines.hpp"

#include <cassert>
#include <charconv>

namespace diecast::notes {
namespace {

constexpr std::string_view signs = "|<>*_~[]-+.)&";
constexpr char first_stand_in = '\x0E';

bool is_stand_in(char c) {
    return c >= first_stand_in && c < first_stand_in + std::ssize(signs);
}

std::size_t source_offset(const std::vector<Mark>& marks, std::vector<Mark>::const_iterator next,
                          std::size_t offset) {
    if (next == marks.begin())
        return offset;
    const Mark& last = *std::prev(next);
    return last.source.end + (std::max(offset, last.copy.end) - last.copy.end);
}

} // namespace

char disarmed(char sign) {
    assert(signs.find(sign) != std::string_view::npos);
    return static_cast<char>(first_stand_in + static_cast<int>(signs.find(sign)));
}

char rearmed(char c) {
    return is_stand_in(c) ? signs[static_cast<std::size_t>(c - first_stand_in)] : c;
}

bool is_reserved(char c) {
    return c == '\0' || c == mark_opening || c == mark_closing || is_stand_in(c);
}

Span Marked::line(int number) const {
    return lines[static_cast<std::size_t>(std::clamp(number, 1, static_cast<int>(lines.size())) - 1)];
}

Span Marked::in_source(Span in_copy) const {
    // What was removed at either edge stays outside.
    const auto after_begin =
        std::ranges::partition_point(marks, [&](const Mark& mark) { return mark.copy.end <= in_copy.begin; });
    const auto after_end =
        std::ranges::partition_point(marks, [&](const Mark& mark) { return mark.copy.begin < in_copy.end; });
    const std::size_t begin = source_offset(marks, after_begin, in_copy.begin);
    return {begin, std::max(begin, source_offset(marks, after_end, in_copy.end))};
}

Unmarker::Piece Unmarker::take(std::string_view& literal) {
    Piece piece{.text = std::string{literal.substr(0, literal.find(mark_opening))}};
    literal.remove_prefix(std::min(piece.text.size() + 1, literal.size()));
    std::ranges::transform(piece.text, piece.text.begin(), rearmed);

    const std::size_t digits = skipping(literal, 0, "0123456789");
    if (!literal.substr(digits).starts_with(mark_closing))
        return piece;
    std::size_t number = taken_.size();
    const std::string_view spelt = literal.substr(0, digits);
    std::from_chars(spelt.data(), spelt.data() + spelt.size(), number);
    literal.remove_prefix(digits + 1);
    if (number >= taken_.size() || taken_[number] || marked_.marks[number].kind == Mark::Kind::removed)
        return piece;
    taken_[number] = true;
    piece.mark = &marked_.marks[number];
    if (piece.mark->kind == Mark::Kind::id_line && piece.text.ends_with(id_line_dress))
        piece.text.resize(piece.text.size() - id_line_dress.size());
    return piece;
}

std::string Unmarker::restored(std::string_view literal) {
    std::string text;
    while (!literal.empty()) {
        const Piece piece = take(literal);
        text += piece.text;
        if (piece.mark)
            text += slice(marked_.source, piece.mark->source);
    }
    return text;
}

} // namespace diecast::notes
