// A plain description of each command. The parser, --help, the manual page and shell completion all follow
// it.
#pragma once

#include "cli/console.hpp"
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace diecast::cli {

/// As it was typed, if it was. It is checked when it is used.
using Text = std::optional<std::string>;
using Words = std::vector<std::string>;

enum class Paths : std::uint8_t { none, files, folders };

/// What an option takes, as help names it and as a shell completes it.
struct Value {
    std::string name;
    Paths paths = Paths::none;
    Words (*choices)() = nullptr;
};

inline Value a_file(std::string name = "FILE") {
    return {std::move(name), Paths::files};
}

inline Value a_folder() {
    return {"DIR", Paths::folders};
}

inline Value a_choice(Words (*choices)()) {
    return {"NAME", Paths::none, choices};
}

/// A number that the parser itself reads and checks.
template <typename Number>
struct Bounded {
    std::optional<Number>* number;
    Number least;
    Number most;
};

struct Option {
    /// Where the parser puts it: a flag, one text, any number of texts, or a number.
    using Target = std::variant<bool*, Text*, Words*, Bounded<int>, Bounded<double>>;

    std::string name; ///< Without "--", it is an argument that is known by its place.
    Target target;
    Value value;
    std::string help;
    bool required = false;
    std::string needs; ///< This and `excludes` name options that come earlier in the list.
    Words excludes;

    bool is_argument() const { return !name.starts_with("--"); }
    bool is_flag() const { return std::holds_alternative<bool*>(target); }
    bool repeats() const { return std::holds_alternative<Words*>(target); }

    Option needing(std::string other) &&;
    Option excluding(Words others) &&;
};

using Options = std::vector<Option>;

Option flag(std::string name, bool& target, std::string help);
Option option(std::string name, Option::Target target, Value value, std::string help);
/// One that must be given.
Option argument(std::string name, Text& target, Value value, std::string help);
Options joined(Options first, const Options& second);

/// Every command takes it, before or after a subcommand. Only those that use it declare it.
inline constexpr const char* data_dir_name = "--data-dir";
Option data_option(Text& folder, std::string help = "Where presets, history and settings are kept");

struct Example {
    std::string line; ///< As it is typed into a shell. A test runs it.
    std::string remark;
};

struct Command {
    std::string name;
    std::string summary;
    Options options;
    std::vector<Example> examples;
    std::string remark;
    std::vector<Command> subcommands;
    std::function<Exit()> run; ///< Empty if a subcommand must be named.
};

/// For `Command::run`. It keeps alive the values that the command's options point into.
template <typename Typed>
std::function<Exit()> running(Exit (*work)(const Typed&), std::shared_ptr<Typed> typed) {
    return [work, typed = std::move(typed)] { return work(*typed); };
}

/// One a line and not indented, with their remarks as comments.
Words example_lines(const Command& command);

/// The window's command, with all the others under it.
Command program();

// Each command describes itself, in the file that carries it out.
Command window_command();
Command roll_command();
Command odds_command();
Command throw_command();
Command history_command();
Command presets_command();
Command players_command();
Command character_command();
Command verify_command();
Command note_command();
Command serve_command();
Command send_command();
Command doctor_command();

/// Runs the command that the arguments name. They leave out the program's name.
Exit run(const std::vector<std::string>& arguments);

} // namespace diecast::cli
