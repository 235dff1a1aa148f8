// A pack's die, as the panel names and pictures it.
#pragma once

#include "game/game.hpp"
#include "scene/showcase.hpp"

namespace diecast::ui {

/// "d{weather}".
inline std::string notation_of(const dice::PackDie& die) {
    return "d{" + die.name + '}';
}

/// As the game master would roll it, with the first face that has anything on it on top.
scene::Showcase showcase_of(std::shared_ptr<const dice::PackDie> die, const game::Game& game);

} // namespace diecast::ui
