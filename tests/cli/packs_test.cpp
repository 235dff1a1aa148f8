#include "cli/program.hpp"
#include "compat/catch.hpp"

using diecast::cli::run_program;
using diecast::testing::TemporaryFolder;
using diecast::testing::write_file;

TEST_CASE("Commands take packs from the data folder and from --pack, and skip a broken one") {
    const TemporaryFolder folder;
    write_file(folder / "packs/a.json", R"({"dice": [{"name": "x", "faces": [{"value": 1}]}]})");
    write_file(folder / "b.json", R"({"dice": [{"name": "x", "faces": [{"value": 2}]}]})");
    write_file(folder / "broken.json", "{");
    write_file(folder / "Note.md", "`dice: 3d{x}`\n");
    const std::string data = " --data-dir " + folder.path().string();
    const auto pack = [&](const std::string& name) { return " --pack " + (folder / name).string(); };

    CHECK(run_program("roll '3d{x}' --brief" + data).output == "3\n");
    CHECK(run_program("roll" + pack("b.json") + " '3d{x}' --brief" + data).output == "6\n");
    CHECK_THAT(run_program("odds '3d{x}'" + pack("b.json") + pack("broken.json") + data + " 2>&1").output,
               ContainsSubstring("broken.json was skipped. It is not JSON") && ContainsSubstring("Mean: 6"));
    CHECK_THAT(run_program(data + " note " + (folder / "Note.md").string()).output,
               ContainsSubstring("-> 3"));
    CHECK(run_program("roll 1d6" + pack("missing.json") + data + " 2>&1").status == 2);
}
