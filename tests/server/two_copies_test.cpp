// Two running copies that share a data folder.
#include "discord/channels.hpp"
#include "server/service.hpp"

#include "compat/catch.hpp"
#include "support/temporary_folder.hpp"

#include <thread>

using namespace diecast;

TEST_CASE("Two copies keep each other's players, even if they join at once") {
    const testing::TemporaryFolder folder;
    const auto add_players = [&](const std::string& name) {
        store::Store store{folder.path()};
        game::Events events;
        game::Players players{store, events};
        for (std::size_t i = 1; i <= 10; ++i) {
            std::ignore = players.add(name + std::string(i, 'x'));
            std::ignore = players.join(name + std::string(i, 'y'), "", "");
        }
    };
    std::thread other{add_players, "Ann"};
    add_players("Bo");
    other.join();
    store::Store store{folder.path()};
    game::Events events;
    CHECK(game::Players{store, events}.all().size() == 40);
}

TEST_CASE("A player or a token that one copy revokes is revoked in the other") {
    const testing::TemporaryFolder folder;
    server::Service first{{.data_folder = folder.path()}, {}};
    server::Service second{{.data_folder = folder.path()}, {}};
    const std::string old_address = second.server.addresses().of(server::Role::play);
    const std::string key = second.game.players.join("Ann", "", "")->key;
    first.advance(0);
    REQUIRE(first.game.players.all().size() == 1);

    first.game.players.remove("Ann");
    first.server.renew(server::Role::play);
    second.advance(0);
    CHECK(second.game.players.was_removed(key));
    CHECK(second.game.players.all().empty());
    CHECK(second.server.addresses().of(server::Role::play) != old_address);
    CHECK(second.server.addresses().of(server::Role::play) ==
          first.server.addresses().of(server::Role::play));
}

TEST_CASE("A webhook that one copy removes is not brought back by the other") {
    const testing::TemporaryFolder folder;
    game::Game one{{.data_folder = folder.path()}};
    game::Game two{{.data_folder = folder.path()}};
    discord::Channels first{discord::parts_of(one)};
    REQUIRE(first.add("Old", "https://discord.com/api/webhooks/1/abc"));
    discord::Channels second{discord::parts_of(two)};
    first.remove("Old");
    REQUIRE(second.add("New", "https://discord.com/api/webhooks/2/def"));
    first.load();
    REQUIRE(first.all().size() == 1);
    CHECK(first.all().front().name == "New");
}
