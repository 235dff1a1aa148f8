#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"
#include "targets.hpp"

using namespace diecast;

namespace {

void replay(const char* name, void (*target)(std::string_view)) {
    int files = 0;
    for (const auto& file :
         std::filesystem::directory_iterator{std::filesystem::path{DIECAST_CORPUS} / name}) {
        INFO(file.path().string());
        CHECK_NOTHROW(target(testing::read_file(file.path())));
        ++files;
    }
    INFO(name);
    CHECK(files > 0);
}

} // namespace

TEST_CASE("The corpus of formulas keeps every promise") {
    replay("formula", fuzz::formula);
}

TEST_CASE("The corpus of notes keeps every promise") {
    replay("notes", fuzz::notes);
}

TEST_CASE("The corpus of characters keeps every promise") {
    replay("character", fuzz::character);
}

TEST_CASE("The corpus of rule files keeps every promise") {
    replay("rules", fuzz::rules);
}

TEST_CASE("The corpus of themes keeps every promise") {
    replay("theme", fuzz::theme);
}

TEST_CASE("The corpus of packs keeps every promise") {
    replay("pack", fuzz::pack);
}

TEST_CASE("The corpus of pictures keeps every promise") {
    replay("artwork", fuzz::artwork);
}

TEST_CASE("The corpus of presets keeps every promise") {
    replay("presets", fuzz::presets);
}

TEST_CASE("The corpus of verified logs keeps every promise") {
    replay("log", fuzz::log);
}

TEST_CASE("The corpus of shown rolls keeps every promise") {
    replay("show", fuzz::show);
}
