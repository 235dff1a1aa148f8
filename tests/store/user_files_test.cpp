#include "store/user_files.hpp"

#include "compat/catch.hpp"
#include "store/prepend.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

using namespace diecast;
using namespace diecast::testing;
namespace fs = std::filesystem;

TEST_CASE("An edit is planned again if the file changes under it") {
    const TemporaryFolder folder;
    write_file(folder / "note", "old");
    REQUIRE(store::edit_text_file(folder / "note", [&](const std::string& text) {
        if (text == "old")
            write_file(folder / "note", "new");
        return store::TextEdits{{{0, 0}, "+"}};
    }));
    CHECK(read_file(folder / "note") == "+new");
}

TEST_CASE("Edits from two programs at once are all kept") {
    const TemporaryFolder folder;
    write_file(folder / "note", "");
    std::atomic<int> others = 0;
    std::thread other{[&] {
        for (int i = 0; i < 40; ++i)
            others += prepend(folder / "note", "b") ? 1 : 0;
    }};
    int own = 0;
    for (int i = 0; i < 40; ++i)
        own += prepend(folder / "note", "a") ? 1 : 0;
    other.join();
    const std::string text = read_file(folder / "note");
    CHECK(own + others >= 40);
    CHECK(std::ranges::count(text, 'a') == own);
    CHECK(std::ranges::count(text, 'b') == others);
}

TEST_CASE("Nothing is lost of what a program that takes no lock appends meanwhile") {
    const TemporaryFolder folder;
    write_file(folder / "note", "");
    std::atomic<bool> finished = false;
    std::thread editor{[&] {
        for (int i = 0; i < 100; ++i) {
            std::ofstream file;
            while (!file.is_open()) // Windows refuses to open a file while it is being replaced.
                file.open(folder / "note", std::ios::app);
            file << 'b' << std::flush;
            file.close();
            std::this_thread::sleep_for(std::chrono::microseconds{i % 10 * 500});
        }
        finished = true;
    }};
    int own = 0;
    while (!finished)
        own += prepend(folder / "note", "a") ? 1 : 0;
    editor.join();
    const std::string text = read_file(folder / "note");
    CHECK(std::ranges::count(text, 'a') >= own);
    CHECK((std::ranges::count(text, 'b') == 100 || fs::exists(folder / "note (conflict 1)")));
}

TEST_CASE("The smallest edit never splits a character or a line end") {
    const std::string before = "é\r\nè\r\n";
    for (const auto& [typed, expected] : {std::pair{"ê\nè\n", "ê\r\nè\r\n"},
                                          {"é\nĨ\n", "é\r\nĨ\r\n"},
                                          {"éè\n", "éè\r\n"},
                                          {"é\n\nè\n", "é\r\n\r\nè\r\n"},
                                          {"", ""}}) {
        const store::TextEdit edit = store::edit_between(before, typed);
        CHECK(store::edited(before, {edit}) == expected);
        CHECK(edit.text.size() != 1);
    }
}
