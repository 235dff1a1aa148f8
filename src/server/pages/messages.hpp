// The parts of the messages for /events. docs/events.md says which fields other programs may rely on.
#pragma once

#include "audio/cues.hpp"
#include "server/pages/assets.hpp"
#include "table/series.hpp"

namespace diecast::pages {

/// The uniforms of a theme's tray, its sounds, and the material and models that a page should preload.
Json look_of(const scene::Theme& theme, GeneratedAssets& assets);

/// The effect and the sound of a critical, and of a fumble.
Json effects_of(const audio::Cues& cues, GeneratedAssets& assets);

/// Null for none.
Json close_up_of(const std::optional<scene::CloseUp>& close_up);

/// Its dice are in the theme's style, and in their player's colour if there is one.
Json throw_message(const table::Began& began, scene::Theme theme, GeneratedAssets& assets);

} // namespace diecast::pages
