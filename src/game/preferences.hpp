// The user's choices, which return on the next run.
#pragma once

#include "diecast/dice/rules.hpp"
#include "scene/camera.hpp"
#include "scene/effects.hpp"
#include "scene/theme.hpp"
#include "store/history.hpp"
#include "table/table.hpp"

#include <array>

namespace diecast::game {

template <typename Number>
struct Range {
    Number least;
    Number most;
};

inline constexpr Range<int> most_dice_range{1, 200};
inline constexpr Range<float> die_size_range{0.6f, 1.6f};
inline constexpr Range<float> speed_range{0.5f, 2};
inline constexpr Range<float> volume_range{0, 1};
inline constexpr Range<float> clear_after_range{0, 3600};
inline constexpr Range<int> font_change_range{-4, 14};
inline constexpr Range<int> monitor_range{0, 64};
inline constexpr Range<float> overlay_scale_range{0.25f, 1};

/// A place on a screen, in reading order.
enum class Corner : std::uint8_t {
    top_left,
    top,
    top_right,
    left,
    centre,
    right,
    bottom_left,
    bottom,
    bottom_right
};
inline constexpr std::array<std::string_view, 9> corner_names{
    "top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right"};

/// Whether motion is reduced.
enum class Motion : std::uint8_t { system, on, off };

/// To add one, give it a member here and a line in `each_preference`.
struct Preferences {
    dice::Rules rules = dice::Rules::standard;

    bool verbose = true;
    bool quick_roll = false; ///< A die's button rolls it, and does not add it to a pool.
    bool secret = false;
    bool blank_dice = true;        ///< A secret roll throws blank dice. If not, there is no sign of it.
    bool players_may_amend = true; ///< Their own rolls.
    store::Disclosure disclosure = store::Disclosure::everything; ///< Of the game master's open rolls.

    Motion reduced_motion = Motion::system;
    std::optional<Motion> audience_motion; ///< Nothing: as for the panel.
    float clear_after = 0;                 ///< Seconds. 0: never.
    bool tidy = table::Settings{}.tidy;
    int most_dice = static_cast<int>(table::Settings{}.most_dice);
    float die_size = table::Settings{}.die_size;
    float speed = table::Settings{}.speed;

    std::string theme;                     ///< Empty: the default.
    std::optional<scene::Colour> accent;   ///< Nothing: the theme's own.
    std::optional<scene::Surface> surface; ///< Nothing: the theme's own.
    std::string surface_image;             ///< A path, or empty.
    std::string style;                     ///< Of the game master's dice. Empty: the theme's own.
    std::optional<scene::Rim> rim;         ///< Nothing: the theme's own, as for the next four.
    std::optional<scene::Colour> rim_colour;
    std::optional<scene::Colour> card_plate;
    std::optional<scene::Colour> card_text;
    std::optional<scene::Colour> card_accent;
    std::optional<scene::Typeface> card_typeface;
    std::string card_logo; ///< A path, or empty.

    bool close_ups = true;       ///< The view eases in on landed dice.
    std::string critical_effect; ///< A name. Empty: the default.
    std::string fumble_effect;
    std::string critical_sound; ///< A name, or the path of the user's own. Empty: the effect's.
    std::string fumble_sound;

    bool compact = false;
    bool high_contrast = false;
    int font_change = 0;
    bool four_sides = false;
    bool roll_list = true; ///< The recent rolls are listed beside the tray.
    bool fullscreen = false;
    int monitor = 0; ///< From 1. 0: the one that the window is on.
    bool audience = false;
    bool audience_fullscreen = false;
    int audience_monitor = 0;

    bool overlay = false; ///< The overlay window is open.
    Corner overlay_position = Corner::centre;
    float overlay_scale = 0.7f; ///< The share of the screen's width and height that the dice and card use.
    bool overlay_sound = true;  ///< Of the overlay page.
    float overlay_seconds = 8;  ///< How long an overlay shows a result. 0: until the next.
    std::optional<scene::Colour> overlay_key; ///< Fills the overlay window, where it cannot be transparent.
    int overlay_monitor = 0;

    bool speak = false;
    float volume = 0.7f;
    bool muted = false;

    bool operator==(const Preferences&) const = default;
};

/// A stored value that makes no sense gives way to the default.
Preferences load_preferences(store::Store& store);

/// Writes only what differs from `saved`, so that two running copies keep each other's changes.
void save_preferences(store::Store& store, const Preferences& preferences, const Preferences& saved);

/// A name that is no choice gives the default.
scene::Effects effects_of(const Preferences& preferences);

/// An overlay of `size` pixels. Its free part is where the preferences put the dice and the card.
scene::View overlay_view(const Preferences& preferences, glm::ivec2 size);

} // namespace diecast::game
