// Writes a campaign of so many notes, then times indexing it and rolling on it.
// Usage: bench_notes FOLDER COUNT
#include "diecast/dice/roll.hpp"
#include "diecast/notes/context.hpp"
#include "diecast/notes/vault.hpp"
#include "percentile.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <chrono>
#include <fstream>

using namespace diecast;
namespace fs = std::filesystem;

namespace {

std::string note(int number) {
    std::string text =
        fmt::format("---\ntags: [npc, band/{}]\ndex: 3\nhome: Saltmarsh\n---\n# Stranger {}\n\n"
                    "luck:: 2\n\nAttacks at `dice: 1d20 + dex`, and owes [[Note {}]] #debt.\n\n",
                    number / 10, number, number / 2);
    for (int paragraph = 0; paragraph < 4; ++paragraph)
        text += "The ferryman’s lantern swings over **black water**, and nobody on the far bank will say who "
                "rang the bell last night, or why the *miller* has boarded up every window that faces the "
                "marsh. Travellers pay in salt, and are told to keep to the causeway.\n\n";
    text += "## Rumours\n\n- A barge is missing\n- The well is sour\n- Lights on the moor\n\n"
            "| d6 | Pocket |\n|---|---|\n";
    for (int face = 1; face <= 6; ++face)
        text += fmt::format("| {0} | `dice: {0}d6` coins |\n", face);
    // A note is parsed as far as its last tag.
    return text + "^pocket\n" + (number % 4 == 0 ? "\n#seen\n" : "");
}

void write_notes(const fs::path& folder, int count) {
    // Notes written a moment ago would all be read again, to be safe.
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours{24};
    for (int number = 0; number < count; ++number) {
        const fs::path path = folder / fmt::format("Region {}/Note {}.md", number / 100, number);
        fs::create_directories(path.parent_path());
        std::ofstream{path} << note(number);
        fs::last_write_time(path, yesterday);
    }
}

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start}.count();
}

void report(std::string_view measure, int runs, const std::function<void(int)>& work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    for (int run = 0; double& time : times)
        time = milliseconds([&] { work(run++); });
    fmt::print("{}\t{:.2f} ms\n", measure, bench::percentile(times, 0.5));
}

long peak_mebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

void measure(const fs::path& folder, int count) {
    notes::Vault::Shared vault;
    report("Index the folder", 3, [&](int) {
        vault.reset();
        vault = *notes::Vault::index(folder);
    });
    fmt::print("Most memory in use\t{} MiB\n", peak_mebibytes());
    report("Look for changes", 3, [&](int) { vault = *notes::Vault::reindex(vault); });
    report("Search all text in vain", 3, [&](int) { vault->search("basilisk"); });

    auto random = dice::Random::from_seed(1);
    const auto roll = [&](const std::string& formula) {
        // A refusal ends the program.
        *dice::roll(*dice::parse(formula, notes::context_for(vault, "Region 0/Note 0.md")), random);
    };
    const auto other = [&](int run) { return run * 97 % count; };
    report("Roll `1d20 + dex`", 100, [&](int) { roll("1d20 + dex"); });
    report("Roll a table with a roll in it", 100,
           [&](int run) { roll(fmt::format("[[Note {}^pocket]]", other(run))); });
    report("Roll on each of a tag's ten notes", 100,
           [&](int run) { roll(fmt::format("#band/{}", other(run) / 10)); });
    report("Roll on one note of a tag that all have", 100, [&](int) { roll("#npc|-"); });
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        std::fputs("Usage: bench_notes FOLDER COUNT\n", stderr);
        return 2;
    }
    write_notes(argv[1], std::stoi(argv[2]));
    measure(argv[1], std::stoi(argv[2]));
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
