// Prints how long 10,000 characters take to generate, write and read, and how large their files are.
#include "diecast/characters/files.hpp"
#include "diecast/characters/generate.hpp"
#include "diecast/characters/rulebook.hpp"
#include "processor_time.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace {

void time_of(std::string_view measure, const auto& work) {
    constexpr std::size_t count = 10'000;
    const double start = diecast::bench::processor_seconds();
    for (std::size_t i = 0; i < count; ++i)
        work(i);
    fmt::print("| {} | {:.2f} s |\n", measure, diecast::bench::processor_seconds() - start);
}

} // namespace

int main() try {
    using namespace diecast::characters;
    const Generator generator{Rulebook::built_in()};
    auto chance = diecast::dice::Random::from_seed(1);
    std::vector<Character> characters;
    std::vector<std::string> files;

    fmt::print("| 10,000 characters | Figure |\n|---|---|\n");
    time_of("Generate",
            [&](std::size_t) { characters.push_back(generator.generate({}, chance)->character); });
    time_of("Write as bytes", [&](std::size_t i) { files.push_back(*to_bytes(characters[i])); });
    time_of("Read them again", [&](std::size_t i) { characters[i] = from_bytes(files[i])->character; });
    time_of("Generate, all of them monks", [&](std::size_t i) {
        characters[i] = generator.generate({{ClassKind::monk}}, chance)->character;
    });
    std::ranges::sort(files, {}, &std::string::size);
    fmt::print("| A file: median, largest | {}, {} bytes |\n", files[files.size() / 2].size(),
               files.back().size());
} catch (const std::exception& problem) {
    std::fputs(problem.what(), stderr);
    return 1;
}
