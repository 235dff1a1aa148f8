#pragma once

#include "compat/catch.hpp"
#include "gui/harness/process.hpp"
#include "notebook/notebook.hpp"
#include "server/router.hpp"
#include "server/socket.hpp"

namespace diecast::testing {

/// The routes with no sockets, on a clock of the test's own.
struct Routes {
    TemporaryFolder folder;
    game::Game game{{.data_folder = folder.path()}};
    notebook::Notebook notebook{game, {}};
    server::Access access{{.port = 7620}, server::Tokens{game.store}, server::Bridges{game.store}};
    pages::Feed feed{pages::parts_of(game)};
    discord::Channels channels{discord::parts_of(game)};
    server::Router router{game, notebook, access, feed, channels};
    double now = 0;

    server::Request request(server::Role role, const std::string& target) const {
        return {
            .target = target, .host = "127.0.0.1:7620", .authorization = "Bearer " + access.tokens.of(role)};
    }
    std::shared_ptr<std::optional<server::Response>> begin(const server::Request& request) {
        auto response = std::make_shared<std::optional<server::Response>>();
        router.handle(request, now, [response](server::Response given) { *response = std::move(given); });
        return response;
    }
    server::Response await(const std::optional<server::Response>& response, double step = 0.5) {
        REQUIRE(eventually([&] {
            game.advance(now += step);
            router.advance();
            return response.has_value();
        }));
        return *response;
    }
    server::Response ask(const server::Request& request) { return await(*begin(request)); }
    server::Response get(server::Role role, const std::string& target) { return ask(request(role, target)); }
    int code(server::Role role, const std::string& target) {
        return static_cast<int>(get(role, target).code);
    }
    std::string control(const std::string& target) { return get(server::Role::control, target).body; }
    std::string join(const std::string& name) {
        return value_in(get(server::Role::play, "/api/join?name=" + name).body, "key");
    }
};

} // namespace diecast::testing
