#include "cli/linux/shell.hpp"
#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast::testing;
using diecast::cli::run_command;

namespace {

/// `words` are as bash splits the line, and the cursor is in the last. Gives the offers, then any kind of
/// path.
std::string completed(const std::string& words) {
    const TemporaryFolder folder;
    write_file(folder / "tab", "source '" DIECAST_MANUAL "/completion/diecast.bash'\n"
                               R"(compopt() { COMPREPLY+=("<$2>"); }
                                  COMP_WORDS=(diecast "$@") COMP_CWORD=$#
                                  _diecast
                                  printf %s "${COMPREPLY[*]}")");
    return run_command("bash '" + (folder / "tab").string() + "' " + words + " 2>&1").output;
}

} // namespace

TEST_CASE("The build fills the manual page and the completions with the commands' options") {
    const std::string name =
        GENERATE("diecast.1", "completion/diecast.bash", "completion/_diecast", "completion/diecast.fish");
    CAPTURE(name);
    CHECK_THAT(read_file(DIECAST_MANUAL "/" + name),
               ContainsSubstring("reduced") && !ContainsSubstring("@GENERATED@"));
}

TEST_CASE("Bash completes subcommands and their options") {
    CHECK(completed("se") == "serve send");
    CHECK(completed("--data-dir roll character --data-dir x ''") == "new show level xp print");
    CHECK(completed("2d6 --f") == "--faces --file --font --fullscreen");
    CHECK(completed("odds 2d6 --f") == "--from");
    CHECK(completed("presets --json add --re") == "--replace");
    CHECK(completed("2d6 ''").empty());
}

TEST_CASE("Bash completes what an option or an argument takes") {
    CHECK(completed("roll --set dex = 3 --rules ro") == "roller roll20");
    CHECK(completed("--rules = f") == "fortuna foundry");
    CHECK(completed("--rules =") == "standard d20 fortuna roller roll20 foundry");
    CHECK(completed("throw d6 --theme m") == "marble metal <default>");
    CHECK(completed("character new --race h") == "human half-elf halfling half-orc");
    CHECK(completed("character level --seed 1 --json ''") == "<default>");
    CHECK(completed("character level --seed = 1 brom.character pa") == "paladin");
    CHECK(completed("serve --notes ''") == "<dirnames>");
    CHECK(completed("roll --seed ''").empty());
}
