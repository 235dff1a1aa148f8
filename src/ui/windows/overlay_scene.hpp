// What the overlay shows: the dice and their text as everyone may see them, each roll for its own time.
#pragma once

#include "game/game.hpp"

#include <array>
#include <map>

namespace diecast::ui {

struct KeyColour {
    const char* name;
    scene::Colour colour;
};

/// The colours that OBS's Chroma Key filter offers by name. The first serves where none was chosen.
inline constexpr auto key_colours = std::to_array<KeyColour>(
    {{"Green", scene::rgb(0x00ff00)}, {"Blue", scene::rgb(0x0099ff)}, {"Magenta", scene::rgb(0xff00ff)}});

/// Times each roll from its landing, so that a steady stream of rolls keeps none on view, and a new roll
/// brings back no old one. A verified game's seal is timed alike, but its hash stays for as long as phrases
/// are taken.
class OverlayTimer {
public:
    explicit OverlayTimer(game::Game& game);
    OverlayTimer(const OverlayTimer&) = delete;
    OverlayTimer& operator=(const OverlayTimer&) = delete;
    ~OverlayTimer() = default;

    /// Times all that is on the table afresh.
    void restart();
    void advance(double now);
    /// When `advance` must next be called.
    std::optional<double> due() const;

    /// Takes out of a scene whatever has been shown for long enough.
    void remove_expired(scene::Scene& scene) const;

private:
    struct Showing {
        double since = 0; ///< When it came to rest.
        bool expired = false;
    };

    const game::Game& game_;
    std::map<std::int64_t, Showing> rolls_; ///< Those on the table that have landed.
    std::optional<scene::Card> verified_card_;
    std::optional<Showing> seal_;
    game::Subscription subscription_;
};

/// For a window of `size` pixels. One that is not see-through is filled with a key colour.
scene::Scene overlay_scene(const game::Game& game, table::Viewer viewer, glm::ivec2 size, bool see_through);

} // namespace diecast::ui
