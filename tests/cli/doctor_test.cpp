#include "cli/program.hpp"
#include "compat/catch.hpp"
#include "scene/image.hpp"
#include "store/store.hpp"

using namespace diecast;
using namespace diecast::testing;

namespace {

/// A home folder, with a table's data in it. Port 0 is always free.
struct Patient {
    TemporaryFolder home;
    std::filesystem::path data = home / "data";

    Patient() { set("server_port", "0"); }

    void set(std::string_view key, std::string_view value) const {
        store::Store store{data};
        store::save_setting(store, key, value);
    }

    cli::Run doctor(const std::string& arguments = "", const std::string& sound = "dummy") const {
        return cli::run_program("doctor --data-dir '" + data.string() + "' " + arguments,
                                {"HOME=" + home.path().string(), "USERPROFILE=" + home.path().string(),
                                 "DISPLAY=", "WAYLAND_DISPLAY=", "SDL_AUDIODRIVER=" + sound});
    }
};

} // namespace

TEST_CASE_METHOD(Patient, "The doctor finds a running table, and tells none of its secrets") {
    Process table{{DIECAST_PROGRAM, "serve", "--data-dir", data.string(), "--port", "0", "--token",
                   "hushhushhushhush", "--public-address", "https://hush.example.org"}};
    REQUIRE(eventually([&] { return !table.output().empty(); }));
    set("server_public_address", "https://hush.example.org");
    REQUIRE(cli::run_program("send 73519 --player hush --data-dir '" + data.string() + "'").status == 0);

    const cli::Run run = doctor("--png '" + (home / "die.png").string() + "'");
    INFO(run.output << run.errors);
    CHECK(run.status == 0);
    for (const char* line : {"ok      Data      ~", "version 7, with no damage", "a running table answers",
                             "a tunnel is set", "a known die is drawn rightly", "All is well."})
        CHECK_THAT(run.output, ContainsSubstring(line));
    for (const std::string& secret : {std::string{"hush"}, std::string{"73519"}, home.path().string()})
        CHECK_THAT(run.output + run.errors, !ContainsSubstring(secret));
    CHECK(scene::check_image(home / "die.png"));
}

TEST_CASE_METHOD(Patient, "The doctor goes on after a problem, and leaves a damaged database as it is") {
    std::string bytes = read_file(data / "diecast.db");
    bytes.replace(4096, 8192, 8192, 'x');
    write_file(data / "diecast.db", bytes);

    const cli::Run run = doctor("", "none");
    INFO(run.output << run.errors);
    CHECK(run.status == 1);
    for (const char* line :
         {"PROBLEM Database  It is damaged.", "PROBLEM Sound", "a known die is drawn rightly"})
        CHECK_THAT(run.output, ContainsSubstring(line));
    CHECK((read_file(data / "diecast.db") == bytes));
}
