// What GLFW cannot do for a window that takes no input, such as one that is transparent and stays on top.
#pragma once

#include <cstdint>
#include <optional>

struct GLFWwindow;

namespace diecast::platform {

enum class ClickThroughObstacle : std::uint8_t {
    no_compositor, ///< Nothing blends a window with what is behind it.
    wayland,       ///< A window can neither choose its place nor stay on top.
};

/// Why the desktop cannot now show such a window, if it cannot. It asks the display.
std::optional<ClickThroughObstacle> click_through_obstacle();

/// From now on, a wait for events ends whenever `click_through_obstacle` may have changed.
void watch_click_through_obstacle();

/// The rows of pixels that such a window leaves free. Graphics drivers for Windows may give a window that is
/// the size of its monitor the whole display, and then nothing shows through it.
#ifdef _WIN32
inline constexpr int overlay_clearance = 1;
#else
inline constexpr int overlay_clearance = 0;
#endif

// These are for a window that has not yet been shown.

void refuse_focus(GLFWwindow* window);
/// In no list of tasks. On Linux it is also on every workspace, and blended even if it covers a monitor.
void mark_as_overlay(GLFWwindow* window);

// These may be called at any time.

/// Puts a window in front of the others, and leaves the keyboard where it is.
void raise_window(GLFWwindow* window);

/// Gives false if the display cannot do it.
bool let_clicks_through(GLFWwindow* window);

} // namespace diecast::platform
