#pragma once

#include "render/renderer.hpp"

namespace diecast::ui {

/// Chooses how well to draw, so that moving dice get 30 frames a second where full quality cannot give that.
class Pace {
public:
    render::Quality quality(bool moving) const;

    /// Tells how long a frame of moving dice took, at the quality that was chosen for it.
    void measure(double seconds);

private:
    int slow_frames_ = 0; ///< At full quality: the slow frames, less the quick ones since.
    bool fast_ = false;
};

} // namespace diecast::ui
