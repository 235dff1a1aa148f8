#pragma once

#include <memory>

namespace diecast::platform {

/// Holds off the screen saver while it lives, if the desktop allows that. It never waits for the desktop.
class ScreenSaverHold {
public:
    ScreenSaverHold();
    ScreenSaverHold(const ScreenSaverHold&) = delete;
    ScreenSaverHold& operator=(const ScreenSaverHold&) = delete;
    ~ScreenSaverHold();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace diecast::platform
