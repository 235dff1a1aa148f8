#include "cli/command.hpp"
#include <algorithm>
#include <fmt/core.h>

namespace diecast::cli {

Option Option::needing(std::string other) && {
    needs = std::move(other);
    return std::move(*this);
}

Option Option::excluding(Words others) && {
    excludes = std::move(others);
    return std::move(*this);
}

Option flag(std::string name, bool& target, std::string help) {
    return option(std::move(name), &target, {}, std::move(help));
}

Option option(std::string name, Option::Target target, Value value, std::string help) {
    return {std::move(name), target, std::move(value), std::move(help)};
}

Option argument(std::string name, Text& target, Value value, std::string help) {
    return {std::move(name), &target, std::move(value), std::move(help), /*required=*/true};
}

Options joined(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Option data_option(Text& folder, std::string help) {
    return option(data_dir_name, &folder, a_folder(), std::move(help));
}

Words example_lines(const Command& command) {
    std::size_t width = 0;
    for (const auto& [line, remark] : command.examples)
        width = std::max(width, remark.empty() ? 0 : line.size());
    Words lines;
    for (const auto& [line, remark] : command.examples)
        lines.push_back(remark.empty() ? line : fmt::format("{:{}}  # {}", line, width, remark));
    return lines;
}

Command program() {
    Command all = window_command();
    all.subcommands = {roll_command(),    odds_command(),    throw_command(),     history_command(),
                       presets_command(), players_command(), character_command(), verify_command(),
                       note_command(),    serve_command(),   send_command(),      doctor_command()};
    return all;
}

} // namespace diecast::cli
