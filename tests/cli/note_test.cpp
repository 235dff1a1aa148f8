#include "cli/program.hpp"
#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace diecast::cli;
using namespace diecast::testing;

namespace {

struct Notes {
    TemporaryFolder folder;

    Notes() {
        std::filesystem::create_directory(folder / ".obsidian");
        write_file(folder / "Beasts.md", "**Wolves**\n");
    }
    Run run(const std::string& arguments) const {
        return run_program("note " + arguments + " 2>&1", {}, {.folder = folder.path()});
    }
};

} // namespace

TEST_CASE_METHOD(Notes, "note prints a note with its rolls made, and changes it only with --write") {
    const std::string start = "dex:: 3\r\n\r\n`dice: 1d20 + dex|noform` `dice: [[Beasts]]`\r\n";
    const std::string source = start + "`dice+: 1d6` `dice-mod: 1d8`\r\n";
    const std::string kept = "`dice+: 1d6 -> [4] -> 4` 1d8 -> [7] -> 7\r\n";
    write_file(folder / "Deep/A.md", source);
    CHECK(run("Deep/A.md --faces 17,1,4,7").output == "dex:: 3\r\n\r\n20 **Wolves**\r\n" + kept);
    CHECK(run("Deep/A.md --seed 1").output == run("a --notes . --seed 1").output);
    CHECK(run("Deep/A.md --write --faces 17,1,4,7,2").status == 2);
    CHECK(read_file(folder / "Deep/A.md") == source);
    CHECK(run("Deep/A.md --write --faces 17,1,4,7").status == 0);
    CHECK(read_file(folder / "Deep/A.md") == start + kept);
}

TEST_CASE_METHOD(Notes, "note --write leaves secret spans and templates as they are") {
    write_file(folder / "A.md", "`dice-mod: 1d1|secret` `dice-mod: 2d1|noform`\n");
    CHECK(run("A.md --write").status == 0);
    CHECK(read_file(folder / "A.md") == "`dice-mod: 1d1|secret` 2\n");
    write_file(folder / "Templates/A.md", "`dice-mod: 1d1`\n");
    CHECK_THAT(run("Templates/A.md --write").output, ContainsSubstring("it is a template"));
    CHECK(read_file(folder / "Templates/A.md") == "`dice-mod: 1d1`\n");
}

TEST_CASE_METHOD(Notes, "A note that is not UTF-8 is refused with its line, and the others still roll") {
    write_file(folder / "Old.md", "Fine\ncaf\xE9 `dice: 1d1`\n");
    write_file(folder / "A.md", "`dice: [[Beasts]]`\n");
    for (const char* arguments : {"Old.md", "--check ."}) {
        CHECK_THAT(run(arguments).output, ContainsSubstring("Old.md") && ContainsSubstring("line 2") &&
                                              ContainsSubstring("save it as UTF-8"));
    }
    CHECK(run("A.md").output == "**Wolves**\n");
}

TEST_CASE_METHOD(Notes, "note names each problem by file and line") {
    CHECK(run("--check .").output == "No problems in 1 note.\n");
    write_file(folder / "A.md", "Fine\n\n`dice: [[Nowhere]]`\n");
    const Run checked = run("--check .");
    CHECK(checked.status == 1);
    CHECK(checked.output.starts_with("A.md:3: "));
    CHECK(run("--check . --json")
              .output.starts_with(R"({"notes":2,"problems":[{"file":"A.md","line":3,"cause":")"));
    CHECK(run("--check Beasts.md").status == 0);
    const Run printed = run("A.md");
    CHECK(printed.status == 2);
    CHECK(printed.output.find("A.md:3: ") != std::string::npos);
    for (const char* arguments :
         {"", ".", "Missing.md", "--check Missing", "A.md --json", "--check . --write"})
        CHECK(run(arguments).status == 2);
}
