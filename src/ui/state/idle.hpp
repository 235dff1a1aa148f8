#pragma once

#include <optional>

namespace diecast::ui {

/// How much of the controls is to be seen, as they leave a full screen that nobody touches.
class Idle {
public:
    static constexpr double patience_seconds = 5;
    static constexpr double fade_seconds = 0.4;

    struct Circumstances {
        bool may_hide = false;
        bool still = false; ///< They go at once, with no fade.
    };

    /// Brings the controls back. The wait begins again at the next `advance`.
    void touch();

    /// Gives true if `opacity` has changed.
    bool advance(double now, Circumstances circumstances);
    /// When `advance` must next be called. It may be in the past.
    std::optional<double> next_change() const;

    float opacity() const { return opacity_; }
    bool hidden() const { return opacity_ == 0; }

private:
    std::optional<double> fades_at_;
    float opacity_ = 1;
};

} // namespace diecast::ui
