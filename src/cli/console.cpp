#include "cli/console.hpp"
#include "diecast/dice/utf8.hpp"
#include "diecast/text/files.hpp"
#include "platform/process.hpp"
#include <algorithm>
#include <cstdio>
#include <string>

namespace diecast::cli {
namespace {

/// Terminals give no column to a combining or invisible mark, and two to East Asian characters and emoji.
std::size_t columns_of(char32_t code) {
    const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
    if (within(0x300, 0x36F) || within(0x200B, 0x200F) || within(0xFE00, 0xFE0F) || code == 0xFEFF)
        return 0;
    const bool wide = within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) || within(0xFF01, 0xFF60) ||
                      within(0x1F300, 0x1FAFF);
    return wide ? 2 : 1;
}

std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        const auto [code, size] = dice::first_character(text);
        columns += columns_of(code);
        text.remove_prefix(size);
    }
    return columns;
}

std::string marked(std::string_view input, Span place) {
    std::string text = "  ";
    dice::append_printable(text, input);
    text += "\n  ";
    text.append(columns_of(input.substr(0, place.begin)), ' ');
    text += '^';
    text.append(std::max<std::size_t>(columns_of(input.substr(place.begin, place.end - place.begin)), 1) - 1,
                '~');
    return text + '\n';
}

Result<std::string> standard_input() {
    std::string bytes(text::largest_file + 1, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stdin));
    if (std::ferror(stdin) != 0)
        return Error{"it is closed, or is not a file or a pipe"};
    return bytes.size() > text::largest_file ? Error{"it is larger than 16 MiB"} : text::decoded(bytes);
}

/// A shortcut with a wrong option, or a file that is dropped on the program, must not fail in silence.
void print_error(const std::string& message, const std::string& mark = {}) {
    if (platform::errors_are_lost())
        platform::show_error("Diecast", message);
    else
        print_aside("error: " + message + '\n' + mark);
}

} // namespace

bool print(std::string_view text) {
    return platform::write_text(stdout, text);
}

bool print_aside(std::string_view text) {
    std::fflush(stdout);
    return platform::write_text(stderr, text);
}

void warn(std::string_view warning) {
    print_aside("warning: " + std::string{warning} + '\n');
}

Exit refuse(const Error& error, std::string_view input) {
    const bool has_place = error.place && !input.empty() && error.place->end <= input.size();
    print_error(error.message, has_place ? marked(input, *error.place) : "");
    return Exit::refused;
}

Exit fail(std::string_view reason) {
    print_error(std::string{reason});
    return Exit::failed;
}

Exit finish_output(Exit so_far) {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail("Could not write to standard output.");
    return so_far;
}

Result<std::string> read_input(const std::string& name) {
    if (name != "-")
        return text::read_file(name);
    const Result<std::string> text = standard_input();
    return text ? text : Error{"Cannot read standard input: " + text.error().message + '.'};
}

} // namespace diecast::cli
