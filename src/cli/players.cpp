// diecast players: the roster. A table that is running takes in each change.
#include "game/players.hpp"

#include "cli/command.hpp"
#include "cli/options.hpp"
#include "diecast/text/text.hpp"

#include <fmt/core.h>

namespace diecast::cli {
namespace {

struct PlayersOptions {
    Text name;
    Text data_dir;
    bool codes = false;
};

Exit with_roster(const PlayersOptions& options, store::Access access,
                 const std::function<Exit(game::Players&)>& work) {
    return with_store(options.data_dir, access, [&](store::Store& store) {
        game::Events events;
        game::Players players{store, events};
        return work(players);
    });
}

std::string standing_of(const game::Player& player, bool with_code) {
    if (player.key.empty())
        return player.freed ? "free for the next phone" : "no phone";
    return with_code ? "phone, code " + player.code() : "phone";
}

Exit list_players(const PlayersOptions& options) {
    return with_roster(options, store::Access::read, [&](const game::Players& players) {
        for (const game::Player& player : players.all())
            print(fmt::format("{}: {}\n", text::printable(player.name), standing_of(player, options.codes)));
        if (players.all().empty())
            print_aside("There are no players yet.\n");
        return Exit::done;
    });
}

Exit add_player(const PlayersOptions& options) {
    return with_roster(options, store::Access::write, [&](game::Players& players) {
        const Status added = players.add(options.name.value_or(""));
        return added ? Exit::done : refuse(added.error());
    });
}

Exit free_player(const PlayersOptions& options) {
    return with_roster(options, store::Access::write, [&](game::Players& players) {
        const Result<game::Player> freed = players.release(options.name.value_or(""));
        if (!freed)
            return refuse(freed.error());
        print(fmt::format("The next phone to join as {} takes that name.\n", text::printable(freed->name)));
        return Exit::done;
    });
}

Exit remove_player(const PlayersOptions& options) {
    return with_roster(options, store::Access::write, [&](game::Players& players) {
        const std::string name = text::tidied(options.name.value_or(""));
        const game::Player* player = players.called(name);
        if (player == nullptr)
            return refuse({fmt::format("There is no player called '{}'.", text::printable(name))});
        players.remove(player->name);
        return Exit::done;
    });
}

} // namespace

Command players_command() {
    const auto typed = std::make_shared<PlayersOptions>();
    const auto change = [&](const std::string& verb, std::string summary,
                            Exit (*work)(const PlayersOptions&)) {
        return Command{.name = verb,
                       .summary = std::move(summary),
                       .options = {argument("name", typed->name, {"NAME"}, "The player's name"),
                                   data_option(typed->data_dir)},
                       .examples = {{"diecast players " + verb + " Ann"}},
                       .run = running(work, typed)};
    };
    return {.name = "players",
            .summary = "List, add, free or remove players",
            .options = {flag("--codes", typed->codes, "Show the codes with which they get their names back"),
                        data_option(typed->data_dir)},
            .examples = {{"diecast players --codes"}},
            .remark = "A table that is running on the same data folder takes in each change.",
            .subcommands = {change("add", "Add one with no phone", add_player),
                            change("free", "Let the next phone that joins take this name", free_player),
                            change("remove", "Remove one, and shut out their phone", remove_player)},
            .run = running(list_players, typed)};
}

} // namespace diecast::cli
