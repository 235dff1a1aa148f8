// The tray and the table's text, as parts of the messages for /events.
#pragma once

#include "scene/theme.hpp"
#include "server/pages/assets.hpp"
#include "table/series.hpp"

namespace diecast::pages {

/// The camera, the sizes of the floor and of a tag, and the uniforms of shaders/tray.frag.
Json tray_of(physics::Tray tray, const scene::Theme& theme);

/// Custom properties for the overlay's style sheet, and the logo's path. What is as usual is left out.
Json card_style_of(const scene::CardStyle& style, GeneratedAssets& assets);

Json card_of(const scene::Card& card);

/// Each has its place on the floor, and that by the roll's row if it differs.
Json tags_of(const table::Captioned& captioned);

Json list_of(std::span<const scene::ListSection> sections);

} // namespace diecast::pages
