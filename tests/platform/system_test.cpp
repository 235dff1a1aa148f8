#include "platform/system.hpp"

#include "compat/catch.hpp"

#include <cstdlib>
#include <ctime>

using namespace diecast::platform;

TEST_CASE("The data folder is the most particular one named") {
    setenv("HOME", "/home/ann", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("DIECAST_HOME", "/dice", 1);
    CHECK(data_folder("chosen") == "chosen");
    CHECK(data_folder() == "/dice");
    setenv("DIECAST_HOME", "", 1);
    CHECK(data_folder() == "/data/diecast");
    setenv("XDG_DATA_HOME", "relative", 1);
    CHECK(data_folder() == "/home/ann/.local/share/diecast");
}

TEST_CASE("A path is read as people type it") {
    setenv("HOME", "/home/ann", 1);
    CHECK(typed_path(" '/maps/old inn.png'\n") == "/maps/old inn.png");
    CHECK(typed_path("\"~/inn.png\"") == "/home/ann/inn.png");
    CHECK(typed_path("ann's") == "ann's");
    CHECK(typed_path("  ").empty());
}

TEST_CASE("Either kind of display counts") {
    unsetenv("WAYLAND_DISPLAY");
    setenv("DISPLAY", "", 1);
    CHECK_FALSE(has_display());
    setenv(GENERATE("DISPLAY", "WAYLAND_DISPLAY"), "named", 1);
    CHECK(has_display());
}

TEST_CASE("Times are in the user's zone") {
    setenv("TZ", "EAST-2", 1);
    tzset();
    CHECK(local_time(86400 + 60, "%d %H:%M") == "02 02:01");
}
