#include "compat/catch.hpp"
#include "gui/harness/process.hpp"
#include "server/client.hpp"
#include "server/http_server.hpp"
#include "server/service.hpp"
#include "server/settings.hpp"
#include "server/socket.hpp"

#include <list>

using namespace diecast;
using namespace diecast::server;
using namespace diecast::testing;

namespace {

struct Serving {
    TemporaryFolder folder;
    Service service{{.data_folder = folder.path()}, {.on = true, .port = 0, .control_token = "key"}};
    ServerController& controller = service.server;

    template <typename Value>
    Value await(Socket& socket, std::optional<Value> (Socket::*take)()) {
        std::optional<Value> value;
        REQUIRE(eventually([&] {
            service.turn(0);
            socket.read();
            return (value = (socket.*take)()).has_value();
        }));
        return *value;
    }
    int code_for(const std::string& bytes) {
        Socket socket{controller.port()};
        socket.send(bytes);
        return await(socket, &Socket::take_answer).code;
    }
    Socket::Frame await_frame(Socket& socket, unsigned kind, std::string_view part = {}) {
        for (;;) {
            if (Socket::Frame frame = await(socket, &Socket::take_frame);
                frame.kind == kind && has(frame.bytes, part))
                return frame;
        }
    }
};

} // namespace

TEST_CASE("A table is found again once a later one on its data folder has stopped") {
    const Serving first;
    const auto found = [&] {
        store::Store store{first.folder.path(), store::Access::read};
        return find_running_table(store);
    };
    {
        const Service second{{.data_folder = first.folder.path()},
                             {.on = true, .port = 0, .control_token = "other"}};
        CHECK(found() == RunningTable{second.server.port(), "other"});
    }
    CHECK(found() == RunningTable{first.controller.port(), "key"});
}

TEST_CASE_METHOD(Serving, "Headers and bodies may be as long as their limits, and no longer") {
    const std::string start = "POST /api/clear?token=key HTTP/1.1\r\nHost: localhost\r\n";
    const auto with_headers = [&](std::size_t size) {
        return start + "X: " + std::string(size - start.size() - 7, 'x') + "\r\n\r\n";
    };
    const auto with_body = [&](std::size_t size) {
        return start + "Content-Length: " + std::to_string(size) + "\r\n\r\n{}" + std::string(size - 2, ' ');
    };
    CHECK(code_for(with_headers(16384)) == 200);
    CHECK(code_for(with_headers(16385)) == 413);
    CHECK(code_for(with_body(65536)) == 200);
    CHECK(code_for(with_body(65537)) == 413);
    CHECK(code_for(start + "Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n") == 200);
    CHECK(code_for(start + "Transfer-Encoding: chunked\r\n\r\n10001\r\n") == 413);
    CHECK(code_for("GET /api/roll?formula=1d6 + 2 HTTP/1.1\r\n\r\n") == 400);
}

TEST_CASE_METHOD(Serving, "256 viewers are sent a roll, and the next must wait for one to leave") {
    std::list<Socket> viewers;
    while (viewers.size() < 256) {
        viewers.emplace_back(controller.port()).upgrade("/events?token=key&motion=0");
        REQUIRE(await(viewers.back(), &Socket::take_answer).code == 101);
        // Under sanitizers this takes so long that silent viewers would be dropped.
        if (viewers.size() % 32 == 0)
            std::ranges::for_each(viewers, [](const Socket& each) { each.say(Socket::Frame::pong, ""); });
    }
    Socket late{controller.port()};
    late.upgrade("/events?token=key");
    CHECK(await(late, &Socket::take_answer).code == 429);

    late.get("/api/roll?token=key&formula=1d1+776&secret=true");
    late.get("/api/roll?token=key&formula=1d1+41");
    CHECK(value_in(await(late, &Socket::take_answer).body, "total") == "777");
    CHECK(value_in(await(late, &Socket::take_answer).body, "total") == "42");
    CHECK_FALSE(has(await_frame(viewers.front(), Socket::Frame::text, R"("type":"result")").bytes, "77"));
    for (Socket& viewer : viewers)
        await_frame(viewer, Socket::Frame::text, R"("total":42)");

    viewers.pop_back();
    REQUIRE(eventually([&] { return service.turn(0), controller.viewers() == 255; }));
    late.upgrade("/events?token=key");
    CHECK(await(late, &Socket::take_answer).code == 101);
    late.say(Socket::Frame::ping, "anyone?");
    CHECK(await_frame(late, Socket::Frame::pong).bytes == "anyone?");
    controller.renew(Role::control);
    CHECK(await_frame(late, Socket::Frame::close).bytes == "\x03\xF0");
    CHECK(controller.viewers() == 0);
}

TEST_CASE_METHOD(Serving, "Removing a player closes their socket, and no other") {
    const std::string key = service.game.players.join("Ann", "", "")->key;
    Socket ann{controller.port()};
    Socket overlay{controller.port()};
    ann.upgrade("/events?token=key&key=" + key);
    overlay.upgrade("/events?token=key");
    REQUIRE(await(ann, &Socket::take_answer).code == 101);
    REQUIRE(await(overlay, &Socket::take_answer).code == 101);
    service.game.players.remove("Ann");
    CHECK(await_frame(ann, Socket::Frame::close).bytes == "\x03\xF0");
    CHECK(controller.viewers() == 1);
}

TEST_CASE_METHOD(Serving, "The server's topic is published for a real change, and for nothing else") {
    game::ChangeFlag changed{service.game.events, game::Topic::server};
    const auto changes = [&] { return service.turn(0), changed.take(); };
    changed.take();
    controller.set_on(true);
    controller.set_lan(false);
    CHECK(code_for("GET /api/roll?token=key&formula=1d6 HTTP/1.1\r\nHost: localhost\r\n\r\n") == 200);
    CHECK_FALSE(changes());

    Socket viewer{controller.port()};
    viewer.upgrade("/events?token=key");
    REQUIRE(await(viewer, &Socket::take_answer).code == 101);
    CHECK(changes());
    controller.renew(Role::watch);
    CHECK(changes());
    CHECK_FALSE(changes());
}

TEST_CASE_METHOD(Serving, "A roll lands and is stored though the server stops while its dice fly") {
    service.game.views.screens_move = true;
    const Socket client{controller.port()};
    client.get("/api/roll?token=key&formula=1d6");
    REQUIRE(eventually([&] { return service.turn(0), service.game.rolls.busy(); }));
    controller.set_on(false);
    service.game.table.clear();
    service.turn(0);
    const store::Selection landed = service.game.history.selection(game::Audience::everyone, {});
    CHECK(store::history(service.game.store, landed).size() == 1);
}

TEST_CASE("A viewer that does not read is dropped, and another misses nothing") {
    const auto server = *HttpServer::listen({}, [] {});
    const Socket stalled{server->port()};
    Socket reader{server->port()};
    stalled.upgrade("/");
    reader.upgrade("/");
    int gone = 0;
    const auto serve = [&] {
        for (const ClientEvent& event : server->take()) {
            if (event.request)
                server->upgrade(event.client, {});
            gone += event.request ? 0 : 1;
        }
        reader.read();
    };
    REQUIRE(eventually([&] { return serve(), reader.take_answer().has_value(); }));
    for (char letter = 'A'; letter < 'z'; ++letter) {
        const std::string message(1'000'000, letter);
        server->broadcast({&message, 1});
        std::optional<Socket::Frame> frame;
        REQUIRE(eventually([&] { return serve(), (frame = reader.take_frame()).has_value(); }));
        REQUIRE((frame->bytes == message));
    }
    CHECK(eventually([&] { return serve(), gone == 1; }));
}

TEST_CASE("No port is open until it is asked for, and then its addresses last into the next run") {
    const TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    notebook::Notebook notebook{game, {}};
    auto taken = *HttpServer::listen({}, [] {});
    const std::string address = [&] {
        ServerController controller{game, notebook, {}};
        CHECK_FALSE(controller.running());
        CHECK_FALSE(controller.lan());
        controller.set_port(taken->port());
        controller.set_on(true);
        CHECK(has(controller.problem(), "is in use"));
        taken.reset();
        controller.set_on(true);
        CHECK(controller.running());
        return controller.addresses().of(Role::watch);
    }();
    const ServerController controller{game, notebook, {}};
    CHECK(controller.running());
    CHECK(controller.addresses().of(Role::watch) == address);
}

TEST_CASE("With Secret on, diecast send rolls in secret for the game master") {
    const TemporaryFolder folder;
    {
        store::Store store{folder.path()};
        game::save_preferences(store, {.secret = true}, {});
    }
    Process table{{DIECAST_PROGRAM, "serve", "--port", "0", "--data-dir", folder.path().string()}};
    REQUIRE(eventually([&] { return has(table.output(), "Control: http://127.0.0.1:"); }));
    Process send{{DIECAST_PROGRAM, "send", "1d6", "--json", "--data-dir", folder.path().string()}};
    CHECK(send.finish() == 0);
    CHECK(value_in(send.output(), "secret") == "true");
    table.stop();
    CHECK(table.finish() == 0);
    CHECK(has(table.errors(), "Secret was left on"));
}

TEST_CASE("diecast send finds diecast serve, which ends cleanly and prints no token that it was given") {
    const TemporaryFolder folder;
    // It never answers, so a roll that went by way of it would fail.
    const auto proxy = *HttpServer::listen({}, [] {});
    const auto send = [&](Words words, int status) {
        words.insert(words.begin(), {DIECAST_PROGRAM, "send", "--data-dir", folder.path().string()});
        Process process{words, {"http_proxy=http://127.0.0.1:" + std::to_string(proxy->port())}};
        CHECK(process.finish() == status);
        return process.output() + process.errors();
    };
    Process table{{DIECAST_PROGRAM, "serve", "--port", "0", "--token", "open sesame+1", "--data-dir",
                   folder.path().string()}};
    REQUIRE(eventually([&] { return has(table.output(), "Control: http://127.0.0.1:"); }));
    CHECK(send({"2#2d1", "+", "3", "--brief"}, 0) == "5\n5\n");
    CHECK(value_in(send({"1d6", "--json", "--player", "Ann"}, 0), "player") == "Ann");
    CHECK(has(send({"1d6 + ?"}, 2), "^"));
    CHECK(has(send({"1d6", "--token", "wrong"}, 1), "token"));
    // Otherwise the last roll is tried on the usual port, where a real table may be.
    store::Store store{folder.path()};
    save_settings(store, {}, {.port = find_running_table(store).port});
    table.stop();
    CHECK(table.finish() == 0);
    CHECK_FALSE(has(table.output() + table.errors(), "sesame"));
    CHECK(has(send({"1d6"}, 1), "diecast serve"));
}

TEST_CASE("diecast serve prints a problem from its start once") {
    const TemporaryFolder folder;
    write_file(folder / "themes/broken.json", "{");
    Process table{{DIECAST_PROGRAM, "serve", "--port", "0", "--data-dir", folder.path().string()}};
    REQUIRE(eventually([&] { return has(table.output(), "Control: http://127.0.0.1:"); }));
    table.stop();
    CHECK(table.finish() == 0);
    CHECK(has(table.errors(), "broken.json"));
    CHECK(table.errors().find("warning: ") == table.errors().rfind("warning: "));
}

TEST_CASE("diecast serve takes a public address for one run, and prints the files for OBS") {
    const TemporaryFolder folder;
    Process table{{DIECAST_PROGRAM, "serve", "--port", "0", "--public-address", "Dice.example.org/",
                   "--data-dir", folder.path().string()}};
    REQUIRE(eventually([&] { return has(table.output(), "Control: "); }));
    CHECK(has(table.output(), "Players: https://dice.example.org/play?token="));
    CHECK(has(table.output(), (folder / "obs" / "overlay.html").string()));
    store::Store store{folder.path(), store::Access::read};
    CHECK(load_settings(store).public_address.empty());
    Process wrong{{DIECAST_PROGRAM, "serve", "--port", "0", "--public-address", "a.org/dice", "--data-dir",
                   folder.path().string()}};
    CHECK(wrong.finish() == 2);
}

TEST_CASE_METHOD(Serving, "diecast players frees a name on a table that is running") {
    const auto players = [&](Words words, int status) {
        words.insert(words.begin(), {DIECAST_PROGRAM, "players", "--data-dir", folder.path().string()});
        Process process{words};
        CHECK(process.finish() == status);
        return process.output() + process.errors();
    };
    const auto code_of_join = [&] {
        return code_for("GET /api/join?token=key&name=Ann HTTP/1.1\r\nHost: localhost\r\n\r\n");
    };
    REQUIRE(code_of_join() == 200);
    const game::Player ann = service.game.players.all().at(0);
    CHECK(players({}, 0) == "Ann: phone\n");
    CHECK(players({"--codes"}, 0) == "Ann: phone, code " + ann.code() + '\n');
    CHECK(code_of_join() == 400);
    CHECK(has(players({"free", "Bo"}, 2), "no player"));
    players({"free", "ann"}, 0);
    CHECK(code_of_join() == 200);
    CHECK(service.game.players.was_removed(ann.key));
    players({"add", "Bo"}, 0);
    players({"remove", "Ann"}, 0);
    CHECK(players({}, 0) == "Bo: no phone\n");
}

TEST_CASE("The last address that a tunnel forwards comes with the request") {
    const auto server = *HttpServer::listen({}, [] {});
    const Socket client{server->port()};
    client.get("/", "x-forwarded-for: 198.51.100.1\r\nX-Forwarded-For: 203.0.113.7\r\n");
    std::vector<ClientEvent> events;
    REQUIRE(eventually([&] { return !(events = server->take()).empty(); }));
    CHECK(events.front().request.value().forwarded_for == "203.0.113.7");
}
