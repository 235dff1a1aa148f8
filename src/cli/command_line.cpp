// The only file that includes CLI11, which is slow to compile.
#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cctype>

namespace diecast::cli {
namespace {

/// CLI11 would take -1d6 for an option and [[1d6]] for a list. A space in front hides them from it.
constexpr char shield = ' ';

bool needs_shield(const std::string& word) {
    const bool is_option =
        word == "-h" || (word.starts_with("--") && std::isalpha(static_cast<unsigned char>(word[2])) != 0);
    return !is_option && (word.empty() || word.find_first_of("-[{+ ") == 0);
}

/// In reverse, as CLI11 wants them.
Words shielded(const Words& arguments) {
    Words words;
    bool options_ended = false;
    for (const std::string& word : arguments) {
        if (word == "--" && !options_ended)
            options_ended = true;
        else
            words.push_back(options_ended || needs_shield(word) ? shield + word : word);
    }
    return {words.rbegin(), words.rend()};
}

std::string unshielded(const std::string& word) {
    return word.starts_with(shield) ? word.substr(1) : word;
}

CLI::Option* add(CLI::App& app, const Option& option, bool* flag) {
    return app.add_flag(option.name, *flag, option.help);
}

CLI::Option* add(CLI::App& app, const Option& option, Text* text) {
    return app.add_option_function<std::string>(
        option.name, [text](const std::string& word) { *text = unshielded(word); }, option.help);
}

CLI::Option* add(CLI::App& app, const Option& option, Words* words) {
    return app.add_option(option.name, *words, option.help)
        ->transform(unshielded)
        ->allow_extra_args(option.is_argument());
}

template <typename Number>
CLI::Option* add(CLI::App& app, const Option& option, Bounded<Number> bounded) {
    const auto keep = [bounded](Number number) { *bounded.number = number; };
    return app.add_option_function<Number>(option.name, keep, option.help)
        ->check(CLI::Range(bounded.least, bounded.most).description(""));
}

void declare(CLI::App& app, const Option& option) {
    CLI::Option* added = std::visit([&](auto target) { return add(app, option, target); }, option.target);
    if (!option.is_flag())
        added->type_name(option.is_argument() ? "" : option.value.name)->required(option.required);
    if (!option.needs.empty())
        added->needs(app.get_option(option.needs));
    for (const std::string& other : option.excludes)
        added->excludes(app.get_option(other));
}

void declare(CLI::App& app, const Command& command) {
    app.require_subcommand(command.run ? 0 : 1, 1);
    for (const Option& option : command.options)
        declare(app, option);
    // Some use no stored data, but a script may well give every command the same folder.
    if (app.get_option_no_throw(data_dir_name) == nullptr)
        app.add_option_function<std::string>(data_dir_name, [](const std::string&) {})->type_name("DIR");
    for (const Command& subcommand : command.subcommands)
        declare(*app.add_subcommand(subcommand.name, subcommand.summary), subcommand);
}

/// The innermost command that was named. It is handed the last `--data-dir` on the way to it.
const Command* chosen(const CLI::App& app, const Command& command, Text data_dir = {}) {
    if (const Words& given = app.get_option(data_dir_name)->results(); !given.empty())
        data_dir = unshielded(given.back());
    for (const Command& subcommand : command.subcommands) {
        if (app.got_subcommand(subcommand.name))
            return chosen(*app.get_subcommand(subcommand.name), subcommand, data_dir);
    }
    for (const Option& option : command.options) {
        if (option.name == data_dir_name)
            *std::get<Text*>(option.target) = data_dir;
    }
    return &command;
}

/// Only for help, since CLI11 leaves a hidden option's name out of its errors.
void hide_unused_data_dir(CLI::App& app) {
    if (CLI::Option* option = app.get_option(data_dir_name); option->get_description().empty())
        option->group("");
    for (CLI::App* subcommand : app.get_subcommands())
        hide_unused_data_dir(*subcommand);
}

/// The examples are no footer of CLI11's, since its later versions would reflow them.
std::string help_for(const CLI::App& app, const Command& command) {
    std::string text = app.help();
    text.erase(text.find_last_not_of('\n') + 1);
    text += "\n\nExamples:\n";
    for (const std::string& line : example_lines(command))
        text += "  " + line + '\n';
    return command.remark.empty() ? text : text + '\n' + command.remark + '\n';
}

/// The window's options would otherwise be ignored in silence when they come before a subcommand.
bool has_stray_options(const CLI::App& app) {
    const auto is_stray = [](const CLI::Option* option) { return !option->check_name(data_dir_name); };
    return !app.get_subcommands().empty() && std::ranges::any_of(app.parse_order(), is_stray);
}

/// `diecast help roll` is `diecast roll --help`.
Words with_help_as_option(Words arguments) {
    if (!arguments.empty() && arguments.front() == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    return arguments;
}

Exit dispatch(const Command& command, const Words& arguments) {
    CLI::App app{command.summary, command.name};
    app.allow_windows_style_options(false); // A formula may begin with /roll.
    app.set_version_flag("--version", "diecast " DIECAST_VERSION);
    declare(app, command);
    try {
        app.parse(shielded(arguments));
    } catch (const CLI::CallForHelp&) {
        hide_unused_data_dir(app);
        print(help_for(app, *chosen(app, command)));
        return Exit::done;
    } catch (const CLI::CallForVersion& version) {
        print(std::string{version.what()} + '\n');
        return Exit::done;
    } catch (const CLI::ParseError& problem) {
        return refuse({std::string{problem.what()} + "\nFor the options, add --help."});
    }
    if (has_stray_options(app))
        return refuse({"Put the subcommand first, and its formula and options after it."});
    return chosen(app, command)->run();
}

} // namespace

Exit run(const std::vector<std::string>& arguments) {
    try {
        return finish_output(dispatch(program(), with_help_as_option(arguments)));
    } catch (const std::exception& problem) {
        return fail(problem.what());
    }
}

} // namespace diecast::cli
