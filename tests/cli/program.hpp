// Runs the real program.
#pragma once

#include "gui/harness/process.hpp"

#include <string>

namespace diecast::cli {

struct Run {
    int status = -1;
    std::string output;
    std::string errors;
};

inline Run run_words(const testing::Words& words, const testing::Words& environment,
                     const testing::Start& start) {
    testing::Process process{words, environment, start};
    while (process.running())
        process.finish();
    return {process.finish(), process.output(), process.errors()};
}

/// Splits at the spaces that are not between single quotes, and drops the quotes.
inline testing::Words words_of(std::string_view line) {
    testing::Words words;
    bool quoted = false;
    bool in_word = false;
    for (const char letter : line) {
        quoted = quoted != (letter == '\'');
        const bool between_words = letter == ' ' && !quoted;
        if (!between_words && !in_word)
            words.emplace_back();
        in_word = !between_words;
        if (in_word && letter != '\'')
            words.back() += letter;
    }
    return words;
}

/// No shell sees the arguments, but the word 2>&1 does what it does in one.
inline Run run_program(const std::string& arguments, const testing::Words& environment = {},
                       testing::Start start = {}) {
    testing::Words words = words_of(arguments);
    if (std::erase(words, "2>&1") > 0)
        start.output = testing::Output::with_errors;
    words.insert(words.begin(), DIECAST_PROGRAM);
    return run_words(words, environment, start);
}

/// The manual's example, which was worked out without Diecast.
inline std::string manuals_verified_log() {
    std::string log = testing::read_file(DIECAST_DOCS "/verified-games.md");
    log.erase(0, log.find("diecast verified game 1\n"));
    return log.erase(log.find("```"));
}

} // namespace diecast::cli
