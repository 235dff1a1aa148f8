#include "cli/linux/shell.hpp"
#include "compat/catch.hpp"

using namespace diecast;

TEST_CASE("An import from endless standard input stops") {
    const testing::TemporaryFolder folder;
    const cli::Run endless = cli::run_command("yes | '" DIECAST_PROGRAM "' presets import - --data-dir '" +
                                              folder.path().string() + "'");
    CHECK(endless.status == 2);
    CHECK_THAT(endless.errors, ContainsSubstring("standard input: it is larger than 16 MiB"));
}

TEST_CASE("throw says that the disk is full") {
    const cli::Run run = cli::run_program("throw d6 --size 64x64 --png /dev/full");
    CHECK(run.status == 1);
    CHECK_THAT(run.errors, ContainsSubstring("No space"));
}
