#include "store/games.hpp"

#include "diecast/text/text.hpp"
#include "store/settings.hpp"

namespace diecast::store {

std::string Game::title() const {
    return name.empty() ? "Game " + std::to_string(id) : name;
}

std::vector<Game> games(Store& store) {
    return store.query("SELECT id, name, began FROM games ORDER BY id DESC", {}, [](const Row& row) {
        return Game{row.integer(0), std::string{row.text(1)}, row.integer(2)};
    });
}

std::int64_t add_game(Store& store, std::int64_t began) {
    return store.insert("INSERT INTO games (name, began) VALUES ('', ?)", {began});
}

void rename_game(Store& store, std::int64_t id, std::string_view name) {
    store.run("UPDATE games SET name = ? WHERE id = ?", {text::tidied(name), id});
}

std::int64_t current_game(Store& store) {
    const auto ids =
        store.query("SELECT id FROM games WHERE id = (SELECT value FROM settings WHERE key = 'game')", {},
                    [](const Row& row) { return row.integer(0); });
    return ids.empty() ? 1 : ids.front();
}

void set_current_game(Store& store, std::int64_t id) {
    save_setting(store, "game", std::to_string(id));
}

} // namespace diecast::store
