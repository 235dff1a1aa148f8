#include "ui/state/text_buffer.hpp"

#include "ui/state/long_line.hpp"

#include <algorithm>
#include <cctype>

namespace diecast::ui {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

bool in_word(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 || std::isalnum(code) != 0;
}

} // namespace

TextBuffer::TextBuffer(std::string text) : text_(std::move(text)) {
    find_lines();
}

Span TextBuffer::line(std::size_t place) const {
    if (place + 1 >= starts_.size())
        return {starts_.at(place), text_.size()};
    const std::size_t next = starts_[place + 1];
    return {starts_[place], text_[next - 1] == '\n' ? next - 1 : next};
}

std::size_t TextBuffer::line_in_file(std::size_t place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(file_lines_, place) - file_lines_.begin()) - 1;
}

std::size_t TextBuffer::line_from_file(std::size_t line) const {
    return file_lines_[std::min(line, file_lines_.size() - 1)];
}

std::size_t TextBuffer::line_of(std::size_t byte) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(starts_, byte) - starts_.begin()) - 1;
}

Span TextBuffer::selection() const {
    return {std::min(caret_, anchor_), std::max(caret_, anchor_)};
}

void TextBuffer::move_to(std::size_t byte, bool selecting) {
    caret_ = std::min(byte, text_.size());
    while (caret_ > 0 && continues_character(text_[caret_]))
        --caret_;
    if (!selecting)
        anchor_ = caret_;
}

std::size_t TextBuffer::before(bool word) const {
    std::size_t place = caret_ - (caret_ > 0 ? 1 : 0);
    while (word && place > 0 && (!in_word(text_[place]) || in_word(text_[place - 1])))
        --place;
    while (place > 0 && continues_character(text_[place]))
        --place;
    return place;
}

std::size_t TextBuffer::after(bool word) const {
    std::size_t place = std::min(caret_ + 1, text_.size());
    while (word && place < text_.size() && (in_word(text_[place]) || !in_word(text_[place - 1])))
        ++place;
    while (continues_character(text_[place]))
        ++place;
    return place;
}

void TextBuffer::insert(std::string_view text) {
    const Span place = selection();
    if (text.empty() && place.begin == place.end)
        return;
    Edit back = apply({place, std::string{text}});
    const bool same_word = text.size() == 1 && in_word(text.front()) && back.text.empty() && !done_.empty() &&
                           done_.back().text.empty() && done_.back().place.end == place.begin;
    if (same_word)
        done_.back().place.end = back.place.end;
    else
        done_.push_back(std::move(back));
    undone_.clear();
}

void TextBuffer::replace_all(std::string_view text) {
    const std::size_t caret = caret_;
    move_to(0);
    move_to(text_.size(), /*selecting=*/true);
    insert(text);
    move_to(caret);
}

void TextBuffer::append(std::string_view text) {
    text_ += text;
    find_lines();
    ++revision_;
}

TextBuffer::Edit TextBuffer::apply(const Edit& edit) {
    const auto [begin, end] = edit.place;
    Edit back{{begin, begin + edit.text.size()}, text_.substr(begin, end - begin)};
    text_.replace(begin, end - begin, edit.text);
    move_to(back.place.end);
    find_lines();
    ++revision_;
    return back;
}

void TextBuffer::revert(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (from.empty())
        return;
    to.push_back(apply(from.back()));
    from.pop_back();
}

void TextBuffer::find_lines() {
    starts_.clear();
    file_lines_.clear();
    for (std::size_t begin = 0; begin <= text_.size(); ++begin) {
        const std::size_t end = std::min(text_.find('\n', begin), text_.size());
        file_lines_.push_back(starts_.size());
        do {
            starts_.push_back(begin);
            begin += first_piece(std::string_view{text_}.substr(begin, end - begin)).size();
        } while (begin < end);
    }
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r' || text.substr(i + 1, 1) != "\n")
            plain += text[i];
    }
    return plain;
}

} // namespace diecast::ui
