#include "compat/catch.hpp"
#include "discord/stand_in.hpp"
#include "gui/harness/app.hpp"
#include "gui/harness/picture.hpp"
#include "gui/harness/stored.hpp"
#include "gui/harness/x_server.hpp"
#include "verify/check.hpp"

#include <netinet/in.h>
#include <unistd.h>

#include <algorithm>

using namespace diecast::testing;

namespace {

/// A port of the loopback that the system picks, and that nothing else can have while this lives.
class TakenPort {
public:
    TakenPort() : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        auto plain = std::bit_cast<sockaddr>(address);
        socklen_t size = sizeof plain;
        REQUIRE((bind(socket_, &plain, size) == 0 && listen(socket_, 1) == 0 &&
                 getsockname(socket_, &plain, &size) == 0));
        number_ = std::to_string(ntohs(std::bit_cast<sockaddr_in>(plain).sin_port));
    }
    TakenPort(const TakenPort&) = delete;
    TakenPort& operator=(const TakenPort&) = delete;
    ~TakenPort() { close(socket_); }

    std::string number() const { return number_; }

private:
    int socket_;
    std::string number_;
};

/// The HTTP status, or "000" if nothing answers.
std::string status_of(const std::string& address, const Words& options = {}) {
    Process curl{
        joined({"curl", "-s", "--noproxy", "*", "-o", "/dev/null", "-w", "%{http_code}", address}, options)};
    curl.finish();
    return curl.output();
}

std::string token_in(const std::string& address) {
    const std::string rest = address.substr(address.find("token=") + 6);
    return rest.substr(0, rest.find('&'));
}

bool shows(const Frame& frame, const std::string& text) {
    return std::ranges::any_of(frame.widgets, [&](const Widget& widget) {
        return (widget.label + widget.value).find(text) != std::string::npos;
    });
}

void open_part(App& app, const std::string& part) {
    app.click({"stream-part", part});
    app.find({"stream-part", part, "chosen"});
}

std::string shown_address(App& app) {
    app.click({"show-token", "Show"});
    return app
        .frame_where(
            [](const Frame& frame) { return frame.has({"show-token", "Hide"}) && !shows(frame, "•••"); })
        .all({"address"})
        .at(0)
        .label;
}

struct Streaming : GuiTest {
    Streaming() { save_settings(*this, {{"page", "stream"}, {"reduced_motion", "on"}}); }

    App serving() const { return open({"--serve", "--port", "0"}); }

    /// What a phone would read from the screen.
    std::string scanned() const {
        Picture{screen}.save(data / "screen.ppm");
        Process reader{{"zbarimg", "--quiet", "--raw", "--nodbus", data / "screen.ppm"}};
        reader.finish();
        return reader.output();
    }
};

} // namespace

TEST_CASE_METHOD(GuiTest, "Stream: an address is copied without being shown, and works on the next run") {
    std::string address;
    {
        App app = open({"--reduced-motion"});
        app.click({"stream-page"});
        app.find({"server-status", "Off. No port is open."});
        open_part(app, "Network");
        retype(app, "port", "70000\r");
        app.find({"refusal", "A port is a whole number from 1 to 65535."});
        std::optional<TakenPort> taken{std::in_place};
        const std::string port = taken->number();
        retype(app, "port", " " + port + "\r");
        open_part(app, "OBS");
        app.click({"file-action", "Turn the server on"});
        app.find({"file-action", "Try the server again"});
        CHECK_THAT(app.find({"server-status"}).label, ContainsSubstring(port));
        taken.reset();
        app.click({"file-action"});
        app.find({"server-status", "On, for this computer only."});

        app.click({"obs-source", "List only"});
        app.find({"obs-file", (data / "obs/list.html").string()});
        app.click({"obs-source", "Everything"});
        app.click({"file-action", "Copy the file's path"});
        app.find({"file-action", "Copied"});
        app.find({.id = "formula", .focused = true});
        app.press({"ctrl+v"});
        app.find({.id = "formula", .value = (data / "obs/overlay.html").string()});
        app.press({"ctrl+a", "BackSpace"});
        app.find({.id = "formula", .value = ""});

        app.click({"address-action", "Copy the address"});
        app.find({"address-action", "Copied"});
        app.find({"address", "http://127.0.0.1:" + port + "/overlay?token=•••"});
        app.find({.id = "formula", .focused = true});
        app.press({"ctrl+v"});
        address =
            app.frame_where([](const Frame& frame) { return !frame.has({.id = "formula", .value = ""}); })
                .all({"formula"})
                .at(0)
                .value;
        CHECK(status_of(address) == "200");
        app.press({"ctrl+a", "BackSpace"});
        app.find({.id = "formula", .value = ""});
    }
    {
        App app = open();
        CHECK(status_of(address) == "200");
        CHECK(shown_address(app) == address);

        open_part(app, "Network");
        app.click({"renew", "Renew"});
        app.find({"renew", "Confirm"});
        CHECK(status_of(address) == "200");
        app.click({"renew", "Confirm"});
        app.find({"renew", "Renewed"});
        CHECK(status_of(address) == "401");
        app.click({"server"});
        app.find({"server-status", "Off. No port is open."});
        CHECK(status_of(address) == "000");
    }
    App app = open();
    app.find({.id = "server", .value = "off"});
}

TEST_CASE_METHOD(Streaming, "Stream: a phone scans the code and joins, and its player is removed") {
    App app = serving();
    open_part(app, "Players");
    app.find({"unreachable"});
    const std::string address = shown_address(app);
    CHECK(scanned().empty());
    app.click({"show-code"});
    CHECK(eventually([&] { return scanned() == address + '\n'; }));
    app.click({"show-code"});

    const std::string join =
        address.substr(0, address.find("/play")) + "/api/join?token=" + token_in(address);
    CHECK(status_of(join, {"--json", R"({"name": "Mira ##%s", "colour": "#2255cc"})"}) == "200");
    app.find({"phone-advice", "1 phone joined so far."});
    app.tab_to({"manage-players"});
    app.press({"space"});
    app.click({"delete-player", "Remove Mira ##%s"});
    app.click({"delete-player", "Remove?"});
    await_labels(app, "delete-player", {});
    app.click({"stream-page"});

    open_part(app, "Network");
    retype(app, "public-address", "dice.example.org/\r");
    app.find({.id = "public-address", .value = "https://dice.example.org"});
    open_part(app, "Players");
    app.find({"address", "https://dice.example.org/play?token=•••"});
    CHECK_FALSE(app.frame().has({"unreachable"}));
}

TEST_CASE_METHOD(Streaming, "Stream: a player's code is shown on demand, and never in full screen") {
    const std::string code = "499128";
    save_settings(*this, {{"players", R"([{"name": "Mira", "key": "0123456789abcdef"}])"}});
    App app = serving();
    open_part(app, "Players");
    app.tab_to({"manage-players"});
    app.press({"space"});
    app.click({"player-code", "Code"});
    app.find({"player-code", code});
    app.press({"F11"});
    CHECK_FALSE(shows(
        app.frame_where([](const Frame& frame) { return frame.has({"player-code", "Code", "disabled"}); }),
        code));
}

TEST_CASE_METHOD(Streaming, "Stream: a button's formula goes into its address") {
    App app = serving();
    open_part(app, "Apps");
    retype(app, "script-formula", "2#d6");
    app.frame_where([](const Frame& frame) { return shows(frame, "token=•••&formula=2%23d6"); });
}

TEST_CASE_METHOD(Streaming, "Stream: a bridge works only while it is on, and says what it last heard") {
    App app = serving();
    open_part(app, "Bridges");
    app.find({"bridge-status", "Off. Its calls are refused."});
    app.click({"bridge-on"});
    app.find({"bridge-status", "Not connected."});
    retype(app, "bridge-origins", "https://club.example.org/game\r");
    app.find({.id = "bridge-origins", .value = "https://club.example.org"});
    const std::string address = shown_address(app);
    const auto post_from = [&](const std::string& origin) {
        return status_of(address, {"-H", "Origin: " + origin, "-d",
                                   R"({"source": "foundry", "player": "Ann", "label": "Axe", "total": 19,
                                       "groups": [{"sides": 20, "dice": [{"face": 16}]}]})"});
    };
    CHECK(post_from("http://localhost:30000") == "403");
    CHECK(post_from("https://club.example.org") == "200");
    app.find({"bridge-status", "Connected."});
    CHECK_THAT(app.find({"bridge-heard"}).label, ContainsSubstring("Ann: Axe"));
    app.click({"bridge-on"});
    app.find({"bridge-status", "Off. Its calls are refused."});
    CHECK(post_from("https://club.example.org") == "403");
}

TEST_CASE_METHOD(Streaming,
                 "Stream: a token that was shown is hidden again by another page, and by full screen") {
    App app = serving();
    open_part(app, "Apps");
    const std::string address = shown_address(app);
    CHECK(status_of(address) == "200");
    app.rolls(1);

    app.press({"F1"});
    app.find({.id = "help", .value = "chosen"});
    app.click({"stream-page"});
    CHECK_FALSE(
        shows(app.frame_where([](const Frame& frame) { return frame.has({"address"}); }), token_in(address)));
    shown_address(app);
    app.press({"F11"});
    CHECK_FALSE(shows(
        app.frame_where([](const Frame& frame) { return frame.has({"show-token", "Show", "disabled"}); }),
        token_in(address)));
}

TEST_CASE_METHOD(Streaming,
                 "Stream: the keyboard alone sets up the overlay, in a small window with large text") {
    save_settings(*this, {{"window", placement("0 0 800 600")},
                          {"overlay_window", placement("800 600 480 400")},
                          {"overlay_key", "#00ff00"}});
    App app = open({"--font", "+4"});
    app.tab_to({"overlay-position", "Top right"});
    app.press({"space"});
    app.find({"overlay-position", "Top right", "chosen"});
    app.tab_to({"overlay-scale"});
    app.press({"Left"});
    app.find({.id = "overlay-scale", .value = "65%"});
    app.tab_to({"overlay"});
    app.press({"space"});
    app.tab_to({"overlay-background"});
    app.press({"space"});
    app.find({.id = "option", .label = "Green", .focused = true});
    app.tab_to({"option", "Magenta"}, "Down");
    app.press({"space"});
    app.find({"overlay-background", "Magenta"});
    CHECK(eventually([&] { return Picture{screen}.pixels({1000, 800, 1001, 801}).front() == 0xff00ff; }));
    app.tab_to({"overlay"}, "shift+Tab");
    app.press({"space"});
    CHECK(eventually([&] { return Picture{screen}.pixels({1000, 800, 1001, 801}).front() == 0; }));
}

TEST_CASE_METHOD(Streaming,
                 "Stream: rolls land and are answered while the display keeps the window waiting") {
    save_settings(*this, {{"reduced_motion", "off"}, {"speed", "2"}});
    App app = serving();
    open_part(app, "Apps");
    const std::string address = shown_address(app);
    with_display_frozen(screen, [&] {
        // The first wakes the window, which then blocks. The second finds it so.
        for (std::size_t count = 1; count <= 2; ++count) {
            REQUIRE(status_of(address, {"--max-time", "30"}) == "200");
            app.rolls(count);
        }
        CHECK_FALSE(app.frame().has({"result"}));
    });
    CHECK_FALSE(app.frame_where([](const Frame& frame) { return frame.has({"result"}); }).has({"table", ""}));
}

TEST_CASE_METHOD(GuiTest, "A webhook is added, tested and removed, and its address is never on the screen") {
    const DiscordStandIn discord;
    const auto check_masked = [](const Frame& frame) {
        for (const Widget& widget : frame.widgets)
            CHECK_THAT(widget.label + widget.value, !ContainsSubstring(DiscordStandIn::token));
    };
    App app = open({"--reduced-motion"});
    app.click({"stream-page"});
    app.click({"stream-part", "Apps"});
    app.tab_to({"channel-new"});
    app.press({"space"});
    app.find({.id = "channel-name", .focused = true});
    app.type("Party\r");
    app.find({.id = "channel-address", .focused = true});
    app.type(discord.address());
    app.find({.id = "channel-address", .value = std::string(discord.address().size(), '*')});
    check_masked(app.frame());
    app.press({"Return"});

    app.click({"channel-test"});
    app.find({.id = "channel-status", .label = "127.0.0.1/…  ·  1 posted"});
    CHECK(discord.seen().messages == Words{"Diecast can post rolls here."});
    check_masked(app.frame());

    app.click({"channel-remove", "Remove"});
    app.click({"channel-remove", "Sure?"});
    app.frame_where([](const Frame& frame) { return !frame.has({"channel-status"}); });
}

TEST_CASE_METHOD(GuiTest, "A verified game is played across a restart, and its saved log is sound") {
    std::string hash;
    {
        App app = open({"--reduced-motion"});
        app.click({"stream-page"});
        app.click({"stream-part", "Players"});
        app.tab_to({"verified-begin"});
        app.press({"space"});
        hash = app.find({"verified-hash"}).value;
        app.tab_to({"verified-new-phrase"});
        app.type("owlbear\r");
        app.find({"verified-phrase", "Game master", "owlbear"});
    }
    App app = open({"--reduced-motion", "2d6"});
    app.rolls(1);
    app.click({"stream-part", "Players"});
    app.tab_to({"verified-end"});
    app.press({"space"});
    app.find({"verified-end", "Reveal the secret"});
    app.press({"space"});
    const std::string seal = app.find({"verified-seal"}).value;
    app.tab_to({"verified-save"});
    app.press({"space"});
    app.find({.id = "picker-name", .focused = true});
    app.type((data / "saved.txt").string() + '\r');
    app.frame_where([](const Frame& frame) {
        const std::vector<Widget> answers = frame.all({"verified-answer"});
        return !answers.empty() && answers.front().label.starts_with("Wrote ") &&
               answers.front().bottom < 720;
    });

    const auto report = diecast::verify::check(read_file(data / "saved.txt"), {hash, seal});
    REQUIRE(report);
    CHECK(report->sound());
    CHECK(report->rolls == 1);
    CHECK(report->phrases == 1);
}
