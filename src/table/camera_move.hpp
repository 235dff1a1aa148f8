// Eases in to a close-up, and out of it.
#pragma once

#include "scene/close_up.hpp"

namespace diecast::table {

/// Its timing follows what everyone sees, so that it tells nothing of a secret roll.
class CameraMove {
public:
    /// Moves on to `now`, toward `wanted` or else the whole tray. One close-up is left before another is
    /// entered. `game_masters` is the same as the game master sees it.
    void advance(double now, const std::optional<scene::CloseUp>& wanted,
                 std::optional<scene::CloseUp> game_masters, bool at_once);

    /// The close-up that is being entered, held or left.
    const std::optional<scene::CloseUp>& shown(bool to_game_master) const {
        return to_game_master ? game_masters_ : shown_;
    }
    /// From 0 to 1.
    float progress() const { return progress_; }
    bool moving() const { return progress_ != (going_in_ ? 1.f : 0.f); }

private:
    std::optional<scene::CloseUp> shown_;
    std::optional<scene::CloseUp> game_masters_;
    bool going_in_ = false;
    double turned_at_ = 0; ///< When `going_in_` last changed.
    float turned_from_ = 0;
    float progress_ = 0;
};

} // namespace diecast::table
