// What GLFW cannot do for a window that lies over all others and is never in the way.
#pragma once

#include <cstdint>
#include <optional>

struct GLFWwindow;

namespace diecast::platform {

enum class GhostObstacle : std::uint8_t {
    no_compositor, ///< Nothing blends a window with what is behind it.
    wayland,       ///< A window can neither choose its place nor stay on top.
};

/// Why the desktop cannot now show such a window, if it cannot. It asks the display.
std::optional<GhostObstacle> ghost_obstacle();

/// From now on, a wait for events ends whenever `ghost_obstacle` may have changed.
void watch_ghost_obstacle();

// These are for a window that has not yet been shown.

void refuse_focus(GLFWwindow* window);
/// On every workspace, in no list of tasks, and always blended, even if it covers a monitor.
void mark_as_overlay(GLFWwindow* window);

/// At any time. Gives false if the display cannot do it.
bool let_clicks_through(GLFWwindow* window);

} // namespace diecast::platform
