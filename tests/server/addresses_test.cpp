// The addresses and files that the table hands out, and what a browser gets from a wrong one.
#include "server/http_server.hpp"
#include "server/routes.hpp"
#include "server/service.hpp"

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

namespace {

std::string policy_of(const Response& response) {
    const auto found = std::ranges::find(response.headers, "Content-Security-Policy",
                                         &std::pair<std::string, std::string>::first);
    return found == response.headers.end() ? "" : found->second;
}

std::string target_of(const std::string& address) {
    return address.substr(address.find('/', std::string_view{"https://"}.size()));
}

} // namespace

TEST_CASE_METHOD(Routes, "A refused overlay draws nothing, and a refused phone is told why in a page") {
    Request bad_body = request(Role::watch, "/overlay");
    bad_body.body = R"({"</title>x": {}})";
    using Case = std::pair<Request, Code>;
    for (const auto& [asked, code] :
         {Case{{.target = "/overlay?token=wrong", .host = "localhost"}, Code::unauthorised},
          Case{{.target = "/overlay", .host = "old.example.org"}, Code::forbidden},
          Case{request(Role::watch, "/Overlay/"), Code::not_found}, Case{bad_body, Code::bad_request}}) {
        const Response response = ask(asked);
        CHECK(response.code == code);
        CHECK(response.content_type.starts_with("text/html"));
        CHECK(has(response.body, "<body></body>"));
        CHECK(response.body.find("</title>") == response.body.rfind("</title>"));
    }
    const Response phone = ask({.target = "/play?token=wrong", .host = "localhost"});
    CHECK(phone.code == Code::unauthorised);
    CHECK(phone.content_type.starts_with("text/html"));
    CHECK(has(phone.body, "Ask the game master"));
    CHECK(ask({.target = "/api/roll", .host = "localhost"}).body.starts_with(R"({"error")"));
}

TEST_CASE_METHOD(Routes, "The overlay alone may have inline styles, and no page inline scripts") {
    const std::string overlay = policy_of(get(Role::watch, "/overlay?show=list"));
    CHECK(overlay.starts_with("default-src 'self';"));
    CHECK(has(overlay, "style-src 'self' 'unsafe-inline'"));
    CHECK_FALSE(has(overlay, "script-src"));
    const std::string phone = policy_of(get(Role::play, "/play"));
    CHECK(phone.starts_with("default-src 'self';"));
    CHECK_FALSE(has(phone, "unsafe"));
}

TEST_CASE_METHOD(Routes, "The probe of OBS's file needs the token, and that file's origin gains nothing") {
    CHECK(get(Role::watch, "/overlay/ready.svg").content_type == "image/svg+xml");
    CHECK(ask({.target = "/overlay/ready.svg?token=old", .host = "localhost"}).code == Code::unauthorised);
    Request from_file = request(Role::watch, "/api/history");
    from_file.origin = "http://absolute";
    CHECK(ask(from_file).code == Code::forbidden);
}

TEST_CASE("The files for OBS follow the port and the token") {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    Service service{{.data_folder = folder.path()}, {.on = true, .port = 0}};
    ServerController& controller = service.server;
    CHECK(controller.obs_file(ObsSource::overlay) == folder / "obs/overlay.html");
    CHECK(controller.obs_file(ObsSource::list) == folder / "obs/list.html");
    CHECK(controller.addresses().overlay(ObsSource::list).ends_with("&show=list"));
    const auto check_files = [&] {
        for (const ObsSource source : {ObsSource::overlay, ObsSource::dice, ObsSource::list}) {
            const fs::path file = controller.obs_file(source);
            CHECK(has(read_file(file), '"' + controller.addresses().overlay(source) + '#'));
        }
    };
    check_files();
    controller.renew(Role::watch);
    check_files();
    const std::uint16_t spare = (*HttpServer::listen({}, [] {}))->port();
    controller.set_port(spare);
    REQUIRE(controller.running());
    check_files();
}

TEST_CASE("A table that cannot write the files for OBS says so, and serves") {
    const TemporaryFolder folder;
    write_file(folder / "obs", "in the way");
    const Service service{{.data_folder = folder.path()}, {.on = true, .port = 0}};
    CHECK(service.server.running());
    CHECK(service.server.obs_file(ObsSource::overlay).empty());
    CHECK(has(service.game.notices.at(0), "OBS"));
}

TEST_CASE("The phones' address follows the LAN, which wins over a public address from an earlier run") {
    const TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    notebook::Notebook notebook{game, {}};
    save_settings(game.store, {}, {.public_address = "https://old.example.org"});
    std::string lan = "192.168.1.5";
    ServerController controller{game, notebook, {.on = true, .lan = true, .port = 0}, [&] {
                                    return platform::LanIdentity{lan, {lan}};
                                }};
    CHECK(controller.addresses().of(Role::play).starts_with("http://192.168.1.5:"));
    CHECK(controller.addresses().phone(Reach::tunnel).starts_with("https://old.example.org/play"));

    lan = "10.0.0.7";
    CHECK(eventually(
        [&] { return controller.advance(), has(controller.addresses().of(Role::play), "//10.0.0.7:"); }));
    Socket phone{controller.port()};
    phone.send("GET " + target_of(controller.addresses().of(Role::play)) +
               " HTTP/1.1\r\nHost: 10.0.0.7\r\n\r\n");
    std::optional<Socket::Answer> answer;
    REQUIRE(eventually(
        [&] { return controller.advance(), phone.read(), (answer = phone.take_answer()).has_value(); }));
    CHECK(answer->code == 200);

    REQUIRE(controller.set_public_address("new.example.org"));
    CHECK(controller.addresses().of(Role::play).starts_with("https://new.example.org/play"));
}

TEST_CASE_METHOD(Routes, "A button's address carries any formula, or any preset's name") {
    const ServerController controller{game, notebook, {}};
    const auto open = [&](const std::string& address) {
        return ask({.target = target_of(address), .host = "localhost"});
    };
    CHECK(controller.addresses().of(Role::control).ends_with("&formula=1d20"));
    const std::string address = controller.addresses().control("2#1d1 + 3");
    CHECK_FALSE(has(address, "#"));
    CHECK(value_in(open(address).body, "total") == "4");

    const store::Preset axe{
        .name = "Axe +1 & more", .formula = "1d1 + 8", .group = "Orcs #2", .player = "Zoë"};
    REQUIRE(game.presets.save(axe));
    REQUIRE(game.presets.save({.name = axe.name, .formula = "1d1"}));
    access.bridges.change([](BridgeSettings& settings) { settings.of(Bridge::streamdeck).on = true; });
    CHECK(value_in(open(controller.addresses().key("1d1 + 1")).body, "total") == "2");
    CHECK(value_in(open(controller.addresses().key(axe)).body, "total") == "9");
}
