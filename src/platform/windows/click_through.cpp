#include "platform/click_through.hpp"

#include "platform/windows/win32.hpp"

extern "C" HWND glfwGetWin32Window(GLFWwindow* window); // NOLINT(readability-identifier-naming): GLFW's

namespace diecast::platform {
namespace {

bool restyle(HWND window, LONG_PTR added, LONG_PTR removed = 0) {
    SetWindowLongPtrW(window, GWL_EXSTYLE, (GetWindowLongPtrW(window, GWL_EXSTYLE) | added) & ~removed);
    return (GetWindowLongPtrW(window, GWL_EXSTYLE) & added) == added;
}

} // namespace

// Since version 8, Windows always blends its windows.

std::optional<ClickThroughObstacle> click_through_obstacle() {
    return std::nullopt;
}

void watch_click_through_obstacle() {}

void refuse_focus(GLFWwindow* window) {
    restyle(glfwGetWin32Window(window), WS_EX_NOACTIVATE);
}

/// A window that refuses the focus has no button on the taskbar, unless it asks for one as GLFW's do. It must
/// not be a tool window, since OBS leaves those out of its list.
void mark_as_overlay(GLFWwindow* window) {
    restyle(glfwGetWin32Window(window), 0, WS_EX_APPWINDOW);
}

void raise_window(GLFWwindow* window) {
    SetWindowPos(glfwGetWin32Window(window), nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE);
}

bool let_clicks_through(GLFWwindow* window) {
    constexpr LONG_PTR styles = WS_EX_LAYERED | WS_EX_TRANSPARENT;
    HWND native = glfwGetWin32Window(window);
    if ((GetWindowLongPtrW(native, GWL_EXSTYLE) & styles) == styles)
        return true;
    // A layered window is not shown until it has attributes. These leave each pixel its own alpha.
    return restyle(native, styles) && SetLayeredWindowAttributes(native, 0, 255, 0) != FALSE;
}

} // namespace diecast::platform
