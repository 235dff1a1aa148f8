#include "platform/desktop.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

#include "compat/catch.hpp"
#include "gui/harness/private_desktop.hpp"

#include <atomic>

using namespace diecast::platform;
using namespace diecast::testing;

TEST_CASE_METHOD(PrivateDesktop, "The screen saver is held off for as long as the hold lives") {
    const auto [service, arguments] = GENERATE(table<StandIn::Service, std::string>({
        {StandIn::Service::screen_saver, "('Diecast', 'The dice table fills the screen')"},
        {StandIn::Service::portal, "('', uint32 8, {'reason': <'The dice table fills the screen'>})"},
    }));
    const StandIn desktop{*this, service};
    {
        const ScreenSaverHold hold;
        eventually([&] { return !desktop.holds().empty(); });
        CHECK(desktop.holds() == Words{arguments});
    }
    CHECK(eventually([&] { return desktop.holds().empty(); }));
}

TEST_CASE_METHOD(PrivateDesktop, "Texts are spoken in order, each as one argument that is no option") {
    install_speech();
    Voice voice{[] {}};
    voice.say("-3");
    voice.say("$(echo Zoë); `true` \"d%s\"");
    const std::string options = "--application-name\nDiecast\n--priority\nmessage\n--\n";
    eventually([&] { return spoken().ends_with("\"\n"); });
    CHECK(spoken() == options + "-3\n" + options + "$(echo Zoë); `true` \"d%s\"\n");
    CHECK_FALSE(voice.take_problem());
}

TEST_CASE_METHOD(PrivateDesktop,
                 "Speech that is stuck holds nothing up, and only the end of a flood is said") {
    install_program("spd-say",
                    R"(cd "${0%/*}/.."; echo "$6" >> spoken; until [ -e go ]; do sleep 0.01; done)");
    Voice voice{[] {}};
    voice.say("first");
    REQUIRE(eventually([&] { return spoken() == "first\n"; }));
    for (int i = 1; i <= 100; ++i)
        voice.say(std::to_string(i));
    write_file(folder() / "go", "");
    eventually([&] { return spoken().ends_with("100\n"); });
    CHECK(spoken() == "first\n93\n94\n95\n96\n97\n98\n99\n100\n");
}

TEST_CASE_METHOD(PrivateDesktop, "A speech service that is missing or broken is named") {
    const Variables only_ours{{"PATH=" + (folder() / "programs").string()}};
    const bool installed = GENERATE(false, true);
    if (installed)
        install_program("spd-say", "exit 1");
    std::atomic<bool> failed = false;
    Voice voice{[&] { failed = true; }};
    voice.say("7");
    REQUIRE(eventually([&] { return failed.load(); }));
    CHECK_THAT(voice.take_problem().value_or(""),
               ContainsSubstring(installed ? "does not answer" : "Install speech-dispatcher"));
    CHECK_FALSE(voice.take_problem());
}

TEST_CASE_METHOD(PrivateDesktop, "An error that reaches no terminal is also a notification, in plain text") {
    const StandIn desktop{*this, StandIn::Service::notifications};
    const auto shown =
        feed_tool({program_folder() / "platform_probe", "error", "No table", "<b> & é"}, [](const Sink&) {});
    CHECK(shown.error().message == "error: <b> & é");
    CHECK(desktop.notifications() ==
          Words{"('Diecast', uint32 0, 'diecast', 'No table', '&lt;b&gt; &amp; é', @as [], @a{sv} {}, -1)"});
}
