#pragma once

#include "scene/camera.hpp"
#include "scene/card.hpp"
#include "scene/colour.hpp"
#include "scene/frame.hpp"
#include "scene/tags.hpp"
#include "scene/theme.hpp"

namespace diecast::scene {

/// All that there is to draw. Equal scenes give equal pictures.
struct Scene {
    View view;
    Theme theme; ///< Gives the tray its surface. Each die has a style of its own.
    Frame frame;
    std::optional<Card> card;
    bool transparent = false; ///< Only the dice, their shadows and the text.
    /// Lies behind a transparent scene, to be cut away by a video mixer. Shadows and glows are left out, as
    /// they would stay as stains of it.
    std::optional<Colour> key;
    /// Fills all but the view's free part. It is cached with the tray, so panels need not paint their
    /// background in every frame.
    Colour panel = rgb(panel_hex);
    bool high_contrast = false; ///< Of the text.
    std::vector<Tag> tags;
    std::vector<ListSection> list; ///< The recent rolls, newest first, for a view that has a list.
    Effects effects;

    bool operator==(const Scene&) const = default;
};

/// The same table with the usual dice, a glow, a badge and a card, in the theme's style, in those that are
/// `expected`, and in that of each die now on it. Drawing it once, unseen, warms up the shaders: the driver
/// compiles them all, so that the next throw does not wait for that.
Scene warm_up_scene(Scene scene, std::span<const Style> expected = {});

} // namespace diecast::scene
