#include "cli/command.hpp"
#include "cli/linux/shell.hpp"
#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>

using namespace diecast::cli;
using namespace diecast::testing;

namespace {

/// A folder with the files that the examples name. They run in it in the order of the manual page.
class Desk {
public:
    Desk() {
        std::filesystem::copy(DIECAST_SOURCE_DIR "/assets/campaign", folder_ / "campaign");
        write_file(folder_ / "party.txt", "Dagger: 1d4 + 2\n");
        write_file(folder_ / "game.txt", manuals_verified_log());
    }

    /// With no display.
    Run run(const std::string& line) const {
        return run_command("cd '" + folder_.path().string() +
                           "' && PATH=\"$(dirname '" DIECAST_PROGRAM "'):$PATH\"\n"
                           "export DIECAST_HOME=\"$PWD/data\" SDL_AUDIODRIVER=dummy; unset DISPLAY "
                           "WAYLAND_DISPLAY; exec 2>&1\n" +
                           line);
    }

    /// Starts `server` on a port that the system picks, runs `line` once it serves, and stops it.
    Run run_while_serving(const std::string& server, const std::string& line) const {
        return run("rm -f said; mkfifo said; " + server +
                   " --port 0 >said &\n"
                   "read -r first <said && " +
                   line + "\nstatus=$?; kill $!; wait $! && exit $status");
    }

private:
    TemporaryFolder folder_;
};

bool opens_the_window(const std::string& line) {
    return std::ranges::none_of(program().subcommands, [&](const Command& subcommand) {
        return line.find("diecast " + subcommand.name) != std::string::npos;
    });
}

Run run_example(const Desk& desk, const std::string& line) {
    if (line.starts_with("diecast serve"))
        return desk.run_while_serving(line, "true");
    return line.starts_with("diecast send") ? desk.run_while_serving("diecast serve", line) : desk.run(line);
}

void check_examples(const Desk& desk, const std::string& path, const Command& command) {
    INFO(path);
    CHECK_FALSE(command.examples.empty());
    const Run help = desk.run(path + " --help");
    CHECK(help.status == 0);
    for (const Example& example : command.examples) {
        const Run run = run_example(desk, example.line);
        INFO(example.line << '\n' << run.output);
        CHECK_THAT(help.output, ContainsSubstring("\n  " + example.line));
        // The display is the last thing that is tried, once all options and the formula have passed.
        if (opens_the_window(example.line))
            CHECK(run.output.starts_with("error: There is no display"));
        else
            CHECK(run.status == 0);
    }
    for (const Command& subcommand : command.subcommands)
        check_examples(desk, path + ' ' + subcommand.name, subcommand);
}

} // namespace

TEST_CASE("Every command's help has examples, and they run") {
    check_examples(Desk{}, "diecast", program());
}
