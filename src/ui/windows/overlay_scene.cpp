#include "ui/windows/overlay_scene.hpp"

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

/// The overlay's card shrinks less than its dice, so that it can still be read in a small video.
constexpr float least_card_scale = 0.85f;

/// A chroma key would cut away the green or red of a critical roll's text, so that is plain.
void put_on_key(scene::Scene& scene, scene::Colour key) {
    scene.key = key;
    if (scene.card)
        scene.card->critical = dice::Critical::none;
    for (scene::Tag& tag : scene.tags)
        tag.summary.critical = dice::Critical::none;
    for (scene::ListSection& section : scene.list) {
        for (scene::Summary& row : section.rows)
            row.critical = dice::Critical::none;
    }
}

} // namespace

OverlayTimer::OverlayTimer(game::Game& game)
    : game_(game),
      subscription_(game.events.subscribe(game::Audience::everyone, [this](const game::Event& event) {
          // A replay keeps its id.
          if (const auto* began = std::get_if<table::Began>(&event))
              rolls_.erase(began->id);
      })) {}

void OverlayTimer::restart() {
    rolls_.clear();
    verified_card_.reset();
    seal_.reset();
}

void OverlayTimer::advance(double now) {
    const float seconds = game_.preferences.overlay_seconds;
    const auto aged = [&](Showing showing) {
        showing.expired = showing.expired || (seconds > 0 && now >= showing.since + seconds);
        return showing;
    };
    std::map<std::int64_t, Showing> before = std::exchange(rolls_, {});
    for (const table::ActiveRoll& roll : game_.table.active()) {
        if (roll.landed())
            rolls_[roll.id()] = aged(before.try_emplace(roll.id(), Showing{now}).first->second);
    }
    const std::optional<scene::Card> card = game_.verified.card();
    if (std::exchange(verified_card_, card) != card) {
        const bool is_seal = card && game_.verified.phase() != game::VerifiedGame::Phase::open;
        seal_ = is_seal ? std::optional{Showing{now}} : std::nullopt;
    }
    if (seal_)
        seal_ = aged(*seal_);
}

std::optional<double> OverlayTimer::due() const {
    const float seconds = game_.preferences.overlay_seconds;
    std::optional<double> first;
    const auto consider = [&](const Showing& showing) {
        if (!showing.expired && seconds > 0 && (!first || showing.since + seconds < *first))
            first = showing.since + seconds;
    };
    for (const auto& [id, showing] : rolls_)
        consider(showing);
    if (seal_)
        consider(*seal_);
    return first;
}

void OverlayTimer::remove_expired(scene::Scene& scene) const {
    const auto has_expired = [this](std::int64_t roll) {
        const auto found = rolls_.find(roll);
        return found != rolls_.end() && found->second.expired;
    };
    std::erase_if(scene.frame.dice, [&](const scene::DieInFrame& die) { return has_expired(die.roll); });
    std::erase_if(scene.tags, [&](const scene::Tag& tag) { return has_expired(tag.roll); });
    // The card and the list are the group's, so a viewer's roll does not bring them back.
    const bool shows_no_roll = std::ranges::all_of(game_.table.active(), [&](const table::ActiveRoll& roll) {
        return roll.from_chat() || has_expired(roll.id());
    });
    if (shows_no_roll)
        scene.list.clear();
    if (verified_card_ ? seal_ && seal_->expired : shows_no_roll)
        scene.card.reset();
}

scene::Scene overlay_scene(const game::Game& game, table::Viewer viewer, glm::ivec2 size, bool see_through) {
    const game::Preferences& preferences = game.preferences;
    scene::View view = game::overlay_view(preferences, size);
    view.text_scale = std::max(view.text_scale, least_card_scale / preferences.overlay_scale);
    scene::Scene scene = game.scene_for(view, viewer);
    scene.transparent = true;
    if (!see_through)
        put_on_key(scene, preferences.overlay_key.value_or(key_colours.front().colour));
    return scene;
}

} // namespace diecast::ui
