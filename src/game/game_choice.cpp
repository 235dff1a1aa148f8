#include "game/game_choice.hpp"

#include "diecast/text/text.hpp"

#include <algorithm>

namespace diecast::game {
namespace {

/// It is empty for no game, and missing until one has been chosen or the question skipped.
constexpr std::string_view played_game_key = "played_game";
constexpr std::string_view ask_for_game_key = "ask_for_game";

bool is_same_game(const dice::Game& one, const dice::Game& other) {
    return one.name == other.name && one.title == other.title && one.rolls == other.rolls &&
           one.presets == other.presets;
}

} // namespace

GameChoice::GameChoice(store::Store& store, Events& events, const PackLibrary& packs, Presets& presets,
                       bool first_run)
    : store_(store), events_(events), packs_(packs), presets_(presets) {
    if (first_run)
        store::save_setting(store_, ask_for_game_key, "on");
    reload();
    subscription_ = events_.subscribe(Audience::game_master, [this](const Event& event) {
        if (const auto* changed = std::get_if<Changed>(&event); changed && changed->topic == Topic::packs)
            reload();
    });
}

void GameChoice::choose(const std::string& name) {
    store::save_setting(store_, played_game_key, name);
    reload();
    if (chosen_)
        add_starter_presets(*chosen_);
}

void GameChoice::reload() {
    all_ = dice::games_in(packs_.notation());
    const std::optional<std::string> name = store::setting(store_, played_game_key);
    question_open_ = !name && store::setting(store_, ask_for_game_key) == "on";
    const auto found = std::ranges::find(all_, name.value_or(""), &dice::Game::name);
    const std::optional<dice::Game> before =
        std::exchange(chosen_, found == all_.end() ? std::nullopt : std::optional{*found});
    if (before && chosen_ ? !is_same_game(*before, *chosen_) : before || chosen_)
        events_.publish(Changed{Topic::game});
}

void GameChoice::add_starter_presets(const dice::Game& game) {
    const std::string given_key = "starter_presets." + game.name;
    if (store::setting(store_, given_key))
        return;
    presets_.refresh();
    store::PresetList starters;
    for (const dice::StarterPreset& starter : game.presets) {
        const Result<store::Preset> preset =
            store::checked({.name = starter.name, .formula = starter.formula, .group = game.title});
        const auto is_copy = [&](const store::Preset& own) {
            return own.formula == preset->formula && text::folded(own.name) == text::folded(preset->name);
        };
        if (preset && !store::namesake(presets_.all(), *preset) &&
            std::ranges::none_of(presets_.all(), is_copy))
            starters.push_back(*preset);
    }
    presets_.merge(starters, "Added presets for " + game.title);
    store::save_setting(store_, given_key, "given");
}

} // namespace diecast::game
