// Which of the packs' games is being played. It is stored by its name, so it follows its pack as that
// changes.
#pragma once

#include "diecast/dice/games.hpp"
#include "game/pack_library.hpp"
#include "game/presets.hpp"

namespace diecast::game {

class GameChoice {
public:
    /// With `first_run`, the question of what is played opens, and stays open from run to run until `choose`.
    GameChoice(store::Store& store, Events& events, const PackLibrary& packs, Presets& presets,
               bool first_run);
    GameChoice(const GameChoice&) = delete;
    GameChoice& operator=(const GameChoice&) = delete;
    ~GameChoice() = default;

    /// Sorted by title.
    const std::vector<dice::Game>& all() const { return all_; }
    /// Nothing if none is chosen, or while its pack is away. `Topic::game` is published when it changes.
    const std::optional<dice::Game>& chosen() const { return chosen_; }
    bool question_open() const { return question_open_; }

    /// An empty name chooses none. A game's starter presets are added the first time that it is chosen.
    void choose(const std::string& name);
    /// Takes in what the packs, or another program, have changed.
    void reload();

private:
    void add_starter_presets(const dice::Game& game);

    store::Store& store_;
    Events& events_;
    const PackLibrary& packs_;
    Presets& presets_;
    std::vector<dice::Game> all_;
    std::optional<dice::Game> chosen_;
    bool question_open_ = false;
    Subscription subscription_;
};

} // namespace diecast::game
