#include "platform/system.hpp"

#include "compat/catch.hpp"
#include "platform/clock.hpp"
#include "platform/portable.hpp"

#include <algorithm>
#include <ctime>

using namespace diecast;
using namespace diecast::platform;
using namespace diecast::portable;

TEST_CASE("The data folder is the most particular one named") {
    const Variable own{"DIECAST_HOME", exotic};
    CHECK(environment("DIECAST_HOME") == exotic);
    CHECK(data_folder("chosen") == "chosen");
    CHECK(data_folder().string() == exotic);
    own.set("");
    CHECK_FALSE(environment("DIECAST_HOME"));
    CHECK(data_folder().is_absolute());
}

TEST_CASE_METHOD(Scratch, "A path is read as people type it") {
    const Variable home{"HOME", folder.string()};
    const Variable profile{"USERPROFILE", folder.string()};
    CHECK(typed_path(" '/maps/old inn.png'\n") == "/maps/old inn.png");
    CHECK(typed_path("\"~/inn.png\"") == folder / "inn.png");
    CHECK(typed_path("ann's") == "ann's");
    CHECK(typed_path("  ").empty());
    CHECK(typed_path("caf\xE9.png").extension() == ".png"); // It is not UTF-8.
}

TEST_CASE("Times are in the user's zone") {
    const Variable zone{"TZ", "EET-2"};
    tzset();
    CHECK(local_time(86400 + 60, "%d %b · %H:%M") == "02 Jan · 02:01");
    CHECK(local_time(86400 + 60, "%F %T %%F") == "1970-01-02 02:01:00 %F");
}

TEST_CASE("The steady clock runs, and counts from the machine's start rather than from 1970") {
    const double start = steady_seconds();
    CHECK(start < static_cast<double>(milliseconds_since_1970()) / 1000 / 2);
    CHECK(soon([&] { return steady_seconds() > start; }));
}

TEST_CASE("This machine has names in lower case, and its address is one of them") {
    const LanIdentity identity = lan_identity();
    REQUIRE(identity.names.size() >= 2);
    CHECK(identity.names[1].ends_with(".local"));
    CHECK(identity.address.has_value() == (identity.names.size() > 2));
    CHECK(std::ranges::count(identity.names, identity.address.value_or(identity.names[1])) > 0);
    for (const std::string& name : identity.names) {
        CHECK(name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos);
        CHECK(name != "127.0.0.1");
    }
}
