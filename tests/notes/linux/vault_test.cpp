#include "notes/vault/indexed.hpp"

#include <sys/stat.h>
#include <unistd.h>

using namespace diecast::testing;
using Strings = std::vector<std::string>;
namespace fs = std::filesystem;

TEST_CASE("Vault: a pipe, a link or an unreadable note does no harm") {
    const TemporaryFolder folder;
    const fs::path root = folder / "v";
    write_file(folder / "out/Secret.md", "");
    write_file(root / "Good.md", "");
    REQUIRE(mkfifo((root / "Pipe.md").c_str(), 0600) == 0);
    fs::create_symlink("Good.md", root / "Alias.md");
    fs::create_symlink("Loop.md", root / "Loop.md");
    fs::create_symlink("../out/Secret.md", root / "Leak.md");
    fs::create_symlink("../out/New.md", root / "Dangling.md");
    fs::create_directory_symlink(".", root / "again");
    fs::create_directory_symlink("../out", root / "out");
    const auto vault = vault_of(root);
    CHECK(vault->paths() == Strings{"Alias.md", "Good.md"});
    CHECK(blamed(*vault) == Strings{"Dangling.md:0", "Leak.md:0", "Loop.md:0", "out:0"});
    for (const char* path : {"Pipe.md", "Loop.md", "Leak.md", "out/Secret.md", "no/../out/Secret.md"})
        CHECK_FALSE(vault->document(path));
    CHECK_FALSE(vault->file("Dangling.md"));

    fs::permissions(root / "Good.md", fs::perms::none);
    if (geteuid() != 0) // Root reads anything.
        CHECK(vault->document("Good.md").error().message == "Cannot read 'Good.md': Permission denied.");
}
