// The user's choices, which return on the next run.
#pragma once

#include "diecast/dice/rules.hpp"
#include "scene/theme.hpp"
#include "store/store.hpp"
#include "table/table.hpp"

namespace diecast::ui {

template <typename Number>
struct Range {
    Number least;
    Number most;
};

inline constexpr Range<int> most_dice_range{1, 200};
inline constexpr Range<float> die_size_range{0.6f, 1.6f};
inline constexpr Range<float> speed_range{0.5f, 2};
inline constexpr Range<float> volume_range{0, 1};

/// To add one, give it a member here and a line in `each_preference`.
struct Preferences {
    std::string formula;
    dice::Rules rules = dice::Rules::standard;

    bool reduced_motion = false;
    bool tidy = table::Settings{}.tidy;
    int most_dice = static_cast<int>(table::Settings{}.most_dice);
    float die_size = table::Settings{}.die_size;
    float speed = table::Settings{}.speed;

    std::string theme;                     ///< Empty: the default.
    std::optional<scene::Colour> accent;   ///< Nothing: the theme's own.
    std::optional<scene::Surface> surface; ///< Nothing: the theme's own.
    std::string surface_image;             ///< A path, or empty.

    float volume = 0.7f;
    bool muted = false;

    bool operator==(const Preferences&) const = default;
};

/// A stored value that makes no sense gives way to the default.
Preferences load_preferences(store::Store& store);

/// Writes only what differs from `saved`, so that two running copies keep each other's changes.
void save_preferences(store::Store& store, const Preferences& preferences, const Preferences& saved);

} // namespace diecast::ui
