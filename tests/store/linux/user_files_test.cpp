// Users' files, where the tests need symbolic links, fork or a limit on a file's size.
#include "store/user_files.hpp"

#include "compat/catch.hpp"
#include "store/linux/disk.hpp"
#include "store/prepend.hpp"
#include "support/size_limit.hpp"
#include "support/temporary_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace diecast;
using namespace diecast::testing;
namespace fs = std::filesystem;

namespace {

std::ptrdiff_t files_in(const TemporaryFolder& folder) {
    return std::distance(fs::directory_iterator{folder.path()}, {});
}

/// Runs it in a child process, which it must kill.
void until_killed(const std::function<void()>& work) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE(WIFSIGNALED(status));
}

} // namespace

TEST_CASE("An edit keeps a file's permissions and links") {
    const TemporaryFolder folder;
    write_file(folder / "note", "c");
    const fs::perms chosen = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder / "note", chosen);
    fs::create_symlink("note", folder / "soft");
    REQUIRE(prepend(folder / "soft", "b"));
    fs::create_hard_link(folder / "note", folder / "hard");
    REQUIRE(prepend(folder / "soft", "a"));
    CHECK(fs::is_symlink(folder / "soft"));
    CHECK(read_file(folder / "hard") == "abc");
    CHECK(fs::status(folder / "note").permissions() == chosen);
    CHECK(files_in(folder) == 3);
}

TEST_CASE("A program that is killed as it writes leaves a whole file") {
    const TemporaryFolder folder;
    const std::string body(200'000, 'x');
    for (int round = 0; round < 10; ++round) {
        write_file(folder / "note", body + "end");
        const pid_t child = fork();
        REQUIRE(child >= 0);
        while (child == 0) {
            if (!prepend(folder / "note", "x"))
                _exit(1);
        }
        int status = 0;
        // Each round strikes at another point of a write.
        while (fs::file_size(folder / "note") == body.size() + 3 && waitpid(child, &status, WNOHANG) == 0)
            usleep(100);
        usleep(static_cast<useconds_t>(round * 400));
        REQUIRE(status == 0);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        const std::string text = read_file(folder / "note");
        CHECK(text.size() > body.size() + 3);
        CHECK(text.find_first_not_of('x') == text.size() - 3);
    }
    REQUIRE(prepend(folder / "note", "x"));
    CHECK(files_in(folder) == 1);
}

TEST_CASE("A change to a hard-linked file that was cut off is finished, and never over a later edit") {
    const TemporaryFolder folder;
    const fs::path note = folder / "towns/Inn.md";
    write_file(note, "0123456789");
    fs::create_hard_link(note, folder / "twin");
    const bool whole_file = GENERATE(false, true);
    until_killed([&] {
        die_while_writing(note);
        std::ignore = whole_file
                          ? store::write_text_file(note, [](const auto& sink) { sink("ab0123456789"); })
                          : prepend(note, "ab");
    });
    REQUIRE(read_file(note) == "ab01236789");

    SECTION("at the next start") {
        CHECK_THAT(store::recover_files(folder.path()).at(0), ContainsSubstring("Inn.md' was cut off"));
        CHECK(read_file(folder / "twin") == "ab0123456789");
    }
    SECTION("before the next write") {
        REQUIRE(prepend(note, "+"));
        CHECK(read_file(folder / "twin") == "+ab0123456789");
    }
    SECTION("beside a file that has been edited since") {
        write_file(note, "Mended by hand");
        CHECK_THAT(store::recover_files(note).at(0), ContainsSubstring("Inn (conflict 1).md"));
        CHECK(read_file(note) == "Mended by hand");
        CHECK(read_file(folder / "towns/Inn (conflict 1).md") == "ab0123456789");
    }
    CHECK_FALSE(fs::exists(folder / "towns/.diecast-journal"));
}

TEST_CASE("The draft of a program that was killed is cleared away") {
    const TemporaryFolder folder;
    write_file(folder / "export", "old");
    until_killed([&] {
        std::ignore = store::write_text_file(folder / "export", [](const auto&) { raise(SIGKILL); });
    });
    REQUIRE(files_in(folder) == 2);
    CHECK(store::recover_files(folder / "export").empty());
    CHECK(files_in(folder) == 1);
    CHECK(read_file(folder / "export") == "old");
}

TEST_CASE("A full disk leaves a file as it was") {
    const TemporaryFolder folder;
    for (const char* name : {"plain", "linked"})
        write_file(folder / name, "12345678");
    fs::create_hard_link(folder / "linked", folder / "link");
    const bool any_written = [&] {
        const SizeLimit full{10};
        return prepend(folder / "plain", "abcdef") || prepend(folder / "linked", "abcdef") ||
               store::append_markdown(folder / "plain", "abcdef\n");
    }();
    CHECK_FALSE(any_written);
    CHECK(read_file(folder / "plain") == "12345678");
    CHECK(read_file(folder / "link") == "12345678");
    CHECK(files_in(folder) == 3);
}
