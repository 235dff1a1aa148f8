#pragma once

#include <functional>
#include <memory>

namespace diecast::platform {

/// Follows the desktop's wish for reduced motion. A desktop that has no such setting wishes for none.
class MotionSetting {
public:
    /// Returns at once. `changed` is called on another thread whenever `reduced` may have a new answer.
    explicit MotionSetting(std::function<void()> changed);
    MotionSetting(const MotionSetting&) = delete;
    MotionSetting& operator=(const MotionSetting&) = delete;
    ~MotionSetting();

    /// Also true for the first moments, until the desktop has answered: needless stillness harms nobody.
    bool reduced() const;

    /// Waits for the desktop's first answer, but no longer than `seconds`. Gives true if it has come.
    bool wait(double seconds) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace diecast::platform
