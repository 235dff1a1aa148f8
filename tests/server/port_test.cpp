#include "compat/catch.hpp"
#include "server/http_server.hpp"

using namespace diecast::server;

TEST_CASE("Two servers never share a port, whichever addresses they listen on") {
    const std::string first = GENERATE("127.0.0.1", "0.0.0.0");
    const std::string second = GENERATE("127.0.0.1", "0.0.0.0");
    auto holder = *HttpServer::listen({.address = first}, [] {});
    const Endpoint same{.address = second, .port = holder->port()};
    const auto refused = HttpServer::listen(same, [] {});
    REQUIRE_FALSE(refused);
    CHECK_THAT(refused.error().message, ContainsSubstring("is in use"));
    holder.reset();
    CHECK(HttpServer::listen(same, [] {}));
}
