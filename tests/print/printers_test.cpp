// Only stand-ins are on the PATH, so no real printer is ever asked.
#include "compat/catch.hpp"
#include "gui/harness/private_desktop.hpp"
#include "print/sheet.hpp"

#include <thread>

namespace diecast::testing {
namespace {

struct Office : PrivateDesktop {
    Variables only_ours{{"PATH=" + (folder() / "programs").string(), "OFFICE=" + folder().path().string()}};
};

TEST_CASE_METHOD(Office, "Without CUPS, it says what to install") {
    CHECK_THAT(print::printers().error().message, ContainsSubstring("cups-client"));
    CHECK_THAT(print::send_to_printer({}, {}, "Attic").error().message, ContainsSubstring("cups-client"));
}

TEST_CASE_METHOD(Office, "The default printer is listed first") {
    install_program("lpstat",
                    R"(case $1 in -e) printf 'Attic\nHall\nStudy\n';; -d) echo 'Standardziel: Hall';; esac)");
    CHECK(*print::printers() == Words{"Hall", "Attic", "Study"});
    install_program("lpstat", "exit 0");
    CHECK(print::printers()->empty());
}

TEST_CASE_METHOD(Office, "A printer is given the PDF, its paper, and the name as one argument") {
    install_program("lp", R"(printf '%s|' "$@" >"$OFFICE/asked"; /bin/cat >"$OFFICE/given")");
    REQUIRE(print::send_to_printer({.basics = {.name = "-n 9 $HOME; 'Bo'"}}, {*print::paper_named("a4")},
                                   "Hall"));
    CHECK(read_file(folder() / "asked") == "-d|Hall|-t|-n 9 $HOME; 'Bo'|-o|media=A4|-o|print-scaling=none|");
    const std::string given = read_file(folder() / "given");
    CHECK((given.starts_with("%PDF-") && given.ends_with("%%EOF\n")));
}

TEST_CASE_METHOD(Office, "The print system's complaint is passed on") {
    install_program("lp", "echo 'lp: The printer does not exist.' >&2; exit 1");
    CHECK_THAT(print::send_to_printer({}, {}, "Gone").error().message, ContainsSubstring("does not exist"));
}

TEST_CASE_METHOD(Office, "A print system that hangs can be given up on") {
    install_program("lpstat", R"(echo $$ >"$OFFICE/began"; exec /bin/sleep 600)");
    std::string message;
    {
        const std::jthread asking(
            [&](const std::stop_token& stop) { message = print::printers(stop).error().message; });
        REQUIRE(eventually([&] { return read_file(folder() / "began").ends_with('\n'); }));
    }
    CHECK_THAT(message, ContainsSubstring("did not answer"));
    const std::string process = "/proc/" + std::to_string(std::stoi(read_file(folder() / "began")));
    CHECK(eventually([&] { return !std::filesystem::exists(process); }));
}

} // namespace
} // namespace diecast::testing
