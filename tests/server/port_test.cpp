#include "compat/catch.hpp"
#include "gui/harness/process.hpp"
#include "server/http_server.hpp"
#include "server/socket.hpp"

using namespace diecast::server;

TEST_CASE("Two servers never share a port, whichever addresses they listen on") {
    const std::string first = GENERATE("127.0.0.1", "0.0.0.0");
    const std::string second = GENERATE("127.0.0.1", "0.0.0.0");
    auto holder = *HttpServer::listen({.address = first}, [] {});
    const Endpoint same{.address = second, .port = holder->port()};
    const auto refused = HttpServer::listen(same, [] {});
    REQUIRE_FALSE(refused);
    CHECK_THAT(refused.error().message, ContainsSubstring("is in use"));
    // The server closes first, which leaves the connection waiting on its port.
    const diecast::testing::Socket client{holder->port()};
    client.get("/");
    REQUIRE(diecast::testing::eventually([&] { return !holder->take().empty(); }));
    holder.reset();
    CHECK(HttpServer::listen(same, [] {}));
}
