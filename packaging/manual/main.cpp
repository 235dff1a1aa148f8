// Writes the manual page and the completions, by filling in their templates. Usage: write_manual FOLDER
#include "cli/command.hpp"
#include "diecast/text/replace.hpp"
#include "manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace diecast::manual {
namespace {

void add_entries(Entries& entries, const std::string& path, const cli::Command& command) {
    entries.push_back({path, &command});
    for (const cli::Command& subcommand : command.subcommands)
        add_entries(entries, path + ' ' + subcommand.name, subcommand);
}

} // namespace

Entries entries_of(const cli::Command& program) {
    Entries entries;
    add_entries(entries, program.name, program);
    return entries;
}

cli::Options offered_options(const Entry& entry) {
    bool* const nowhere = nullptr;
    cli::Options options = entry.command->options;
    options.push_back(cli::option("--help", nowhere, {}, "Print the options, with examples"));
    if (entry.path == entry.command->name)
        options.push_back(cli::option("--version", nowhere, {}, "Print the version"));
    return options;
}

std::string choices_of(const cli::Value& value) {
    auto choices = value.choices ? value.choices() : std::vector<std::string>{};
    // The shells are given a list of plain words, in which "Dragon's Hoard" cannot stand.
    std::erase_if(choices,
                  [](const std::string& choice) { return choice.find_first_of(" '") != std::string::npos; });
    return fmt::format("{}", fmt::join(choices, " "));
}

} // namespace diecast::manual

namespace {

using namespace diecast;
namespace fs = std::filesystem;

struct Output {
    const char* path;
    std::string (*text_of)(const manual::Entries&);
};

constexpr std::array<Output, 4> outputs{{{"diecast.1", manual::page_text},
                                         {"completion/diecast.bash", manual::bash_text},
                                         {"completion/_diecast", manual::zsh_text},
                                         {"completion/diecast.fish", manual::fish_text}}};

bool fill_in(const fs::path& path, std::string_view generated) {
    std::ostringstream form;
    if (!(form << std::ifstream{DIECAST_TEMPLATES / path.filename().concat(".in")}.rdbuf()))
        return false;
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    std::ofstream file{path, std::ios::binary};
    file << text::replaced(form.str(), "@GENERATED@\n", generated) << std::flush;
    return file.good();
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: write_manual FOLDER\n";
        return 2;
    }
    const cli::Command program = cli::program();
    const fs::path folder = argv[1];
    for (const auto& [path, text_of] : outputs) {
        if (!fill_in(folder / path, text_of(manual::entries_of(program)))) {
            std::cerr << "Cannot make " << folder / path << " from its template.\n";
            return 1;
        }
    }
    return 0;
}
