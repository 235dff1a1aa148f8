#include "table/camera_move.hpp"

#include <algorithm>
#include <utility>

namespace diecast::table {

void CameraMove::advance(double now, const std::optional<scene::CloseUp>& wanted,
                         std::optional<scene::CloseUp> game_masters, bool at_once) {
    const auto seconds = static_cast<float>(std::max(0.0, now - turned_at_));
    const float change = going_in_ ? seconds / scene::ease_in_seconds : -seconds / scene::ease_out_seconds;
    progress_ = std::clamp(turned_from_ + change, 0.f, 1.f);
    if (at_once)
        progress_ = wanted ? 1 : 0;
    if (at_once || progress_ == 0)
        shown_ = wanted;
    if (shown_ == wanted)
        game_masters_ = std::move(game_masters);

    const bool goes_in = wanted && shown_ == wanted;
    if (std::exchange(going_in_, goes_in) != goes_in || at_once) {
        turned_at_ = now;
        turned_from_ = progress_;
    }
}

} // namespace diecast::table
