// The properties are those of the ICCCM and of freedesktop.org's Extended Window Manager Hints.
#include "platform/click_through.hpp"

#include "platform/system.hpp"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/shape.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <string>

// Weak, as a GLFW that was built only for Wayland lacks them. They are then null.
extern "C" {
[[gnu::weak]] Display* glfwGetX11Display();                // NOLINT(readability-identifier-naming): GLFW's
[[gnu::weak]] Window glfwGetX11Window(GLFWwindow* window); // NOLINT(readability-identifier-naming): GLFW's
}

namespace diecast::platform {
namespace {

constexpr unsigned long every_workspace = 0xFFFFFFFF;
constexpr unsigned long never_bypass = 2;

/// Null on Wayland.
Display* x11_display() {
    return glfwGetX11Display != nullptr ? glfwGetX11Display() : nullptr;
}

Atom atom(Display* display, const std::string& name) {
    return XInternAtom(display, name.c_str(), False);
}

/// A compositor owns it for as long as it runs.
Atom compositor_selection(Display* display) {
    return atom(display, "_NET_WM_CM_S" + std::to_string(XDefaultScreen(display)));
}

bool desktop_supports(Display* display, const std::string& feature) {
    constexpr long most = 1024;
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display, XDefaultRootWindow(display), atom(display, "_NET_SUPPORTED"), 0, most, False,
                       XA_ATOM, &type, &bits, &count, &left, &bytes);
    const std::unique_ptr<void, int (*)(void*)> owner{bytes, XFree};
    const std::span features{static_cast<const Atom*>(owner.get()), count};
    return std::ranges::count(features, atom(display, feature)) > 0;
}

/// Xlib takes each 32-bit value in a long.
void append(Display* display, GLFWwindow* window, const char* property, Atom type, unsigned long value) {
    alignas(long) const auto bytes = std::bit_cast<std::array<unsigned char, sizeof value>>(value);
    XChangeProperty(display, glfwGetX11Window(window), atom(display, property), type, 32, PropModeAppend,
                    bytes.data(), 1);
}

} // namespace

std::optional<ClickThroughObstacle> click_through_obstacle() {
    Display* display = x11_display();
    // A compositor that cannot keep XWayland's windows on top, such as sway, also gives them every click.
    if (display == nullptr ||
        (environment("WAYLAND_DISPLAY") && !desktop_supports(display, "_NET_WM_STATE_ABOVE")))
        return ClickThroughObstacle::wayland;
    if (XGetSelectionOwner(display, compositor_selection(display)) == None)
        return ClickThroughObstacle::no_compositor;
    return std::nullopt;
}

void watch_click_through_obstacle() {
    Display* display = x11_display();
    int first_event = 0;
    int first_error = 0;
    if (!display || XFixesQueryExtension(display, &first_event, &first_error) == False)
        return;
    XFixesSelectSelectionInput(display, XDefaultRootWindow(display), compositor_selection(display),
                               XFixesSetSelectionOwnerNotifyMask | XFixesSelectionWindowDestroyNotifyMask |
                                   XFixesSelectionClientCloseNotifyMask);
}

void refuse_focus(GLFWwindow* window) {
    Display* display = x11_display();
    if (!display)
        return;
    XWMHints hints{.flags = InputHint | StateHint, .input = False, .initial_state = NormalState};
    XSetWMHints(display, glfwGetX11Window(window), &hints);
    append(display, window, "_NET_WM_USER_TIME", XA_CARDINAL, 0);
}

void mark_as_overlay(GLFWwindow* window) {
    Display* display = x11_display();
    if (!display)
        return;
    for (const char* state : {"_NET_WM_STATE_SKIP_TASKBAR", "_NET_WM_STATE_SKIP_PAGER"})
        append(display, window, "_NET_WM_STATE", XA_ATOM, atom(display, state));
    append(display, window, "_NET_WM_DESKTOP", XA_CARDINAL, every_workspace);
    append(display, window, "_NET_WM_BYPASS_COMPOSITOR", XA_CARDINAL, never_bypass);
}

void raise_window(GLFWwindow* window) {
    Display* display = x11_display();
    if (!display)
        return;
    XRaiseWindow(display, glfwGetX11Window(window));
    XFlush(display);
}

bool let_clicks_through(GLFWwindow* window) {
    Display* display = x11_display();
    int major = 0;
    int minor = 0;
    // Shapes for input came with version 1.1.
    if (!display || XShapeQueryVersion(display, &major, &minor) == 0 || (major == 1 && minor < 1))
        return false;
    XShapeCombineRectangles(display, glfwGetX11Window(window), ShapeInput, 0, 0, nullptr, 0, ShapeSet,
                            Unsorted);
    XFlush(display);
    return true;
}

} // namespace diecast::platform
