#include "ui/windows/window.hpp"

#include "compat/glfw.hpp"
#include "platform/click_through.hpp"
#include "platform/clock.hpp"
#include "platform/system.hpp"
#include "ui/windows/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

constexpr glm::ivec2 smallest_window{360, 360};

Error glfw_failure(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return {fmt::format("{} ({}). `diecast roll` works without a window.", what,
                        cause ? cause : "no cause given")};
}

void push_input(GLFWwindow* handle, Input input) {
    static_cast<InputQueue*>(glfwGetWindowUserPointer(handle))->push(std::move(input));
}

int modifier_of(int key) {
    switch (key) {
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return GLFW_MOD_SHIFT;
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return GLFW_MOD_CONTROL;
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: return GLFW_MOD_ALT;
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER: return GLFW_MOD_SUPER;
    default: return 0;
    }
}

/// The layout is read for each key, as GLFW does not tell when the user switches layouts.
KeyLayout current_layout() {
    KeyLayout layout;
    for (int place = GLFW_KEY_APOSTROPHE; place <= GLFW_KEY_WORLD_2; ++place) {
        if (const char* sign = glfwGetKeyScancode(place) > 0 ? glfwGetKeyName(place, 0) : nullptr)
            layout.emplace(place, sign);
    }
    return layout;
}

bool acts_once(const Key& key) {
    const bool is_shortcut = (key.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) != 0 &&
                             (key.digit || (key.key >= GLFW_KEY_A && key.key <= GLFW_KEY_Z));
    return is_shortcut || key.key == GLFW_KEY_ENTER || (key.key >= GLFW_KEY_F1 && key.key <= GLFW_KEY_F25);
}

void on_key(GLFWwindow* handle, int place, int /*scancode*/, int action, int modifiers) {
    if (place == GLFW_KEY_KP_ENTER)
        place = GLFW_KEY_ENTER;
    const bool down = action != GLFW_RELEASE;
    // X11 reports the modifiers as they were before the event.
    modifiers = down ? modifiers | modifier_of(place) : modifiers & ~modifier_of(place);
    const Key key = key_in_layout(current_layout(), place, down, modifiers);

    // A held key repeats at the desktop's own rate, as a release and a press.
    // Keys that roll or toggle act once.
    if (action == GLFW_REPEAT) {
        if (acts_once(key))
            return;
        push_input(handle, Key{key.key, false, modifiers, key.digit});
    }
    push_input(handle, key);
}

void on_move(GLFWwindow* handle, double x, double y) {
    int points = 0;
    int pixels = 0;
    glfwGetWindowSize(handle, &points, nullptr);
    glfwGetFramebufferSize(handle, &pixels, nullptr);
    const double density = points > 0 ? static_cast<double>(pixels) / points : 1;
    push_input(handle, Pointer{glm::vec2{x * density, y * density}});
}

void set_callbacks(GLFWwindow* window) {
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_move);
    glfwSetCharCallback(window,
                        [](GLFWwindow* handle, unsigned code) { push_input(handle, Character{code}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* handle, int button, int action, int modifiers) {
        push_input(handle, Button{button, action == GLFW_PRESS, modifiers});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE && glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE)
            push_input(handle, Pointer{});
    });
    glfwSetScrollCallback(window,
                          [](GLFWwindow* handle, double x, double y) { push_input(handle, Scroll{{x, y}}); });
    glfwSetDropCallback(window, [](GLFWwindow* handle, int count, const char** paths) {
        if (count > 0)
            push_input(handle, Drop{paths[0]});
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* handle) { push_input(handle, Exposed{}); });
    glfwSetWindowIconifyCallback(window, [](GLFWwindow* handle, int) { push_input(handle, Exposed{}); });
    glfwSetFramebufferSizeCallback(window,
                                   [](GLFWwindow* handle, int, int) { push_input(handle, Exposed{}); });
    glfwSetWindowContentScaleCallback(
        window, [](GLFWwindow* handle, float, float) { push_input(handle, Exposed{}); });
}

/// GLFW keeps hints from one window to the next, so each is set either way.
void hint_kind(WindowKind kind) {
    const bool click_through = kind == WindowKind::click_through;
    for (const int hint : {GLFW_TRANSPARENT_FRAMEBUFFER, GLFW_FLOATING})
        glfwWindowHint(hint, click_through ? GLFW_TRUE : GLFW_FALSE);
    for (const int hint : {GLFW_DECORATED, GLFW_RESIZABLE})
        glfwWindowHint(hint, click_through ? GLFW_FALSE : GLFW_TRUE);
}

/// A window that covers a monitor and is opaque, or catches clicks, would lock the user out.
Status make_click_through(GLFWwindow* handle, bool clicks_pass) {
    if (glfwGetWindowAttrib(handle, GLFW_TRANSPARENT_FRAMEBUFFER) == GLFW_FALSE)
        return Error{"this graphics driver has no see-through windows"};
    if (!clicks_pass && !platform::let_clicks_through(handle))
        return Error{"this display cannot let clicks through a window"};
    platform::mark_as_overlay(handle);
    return Done{};
}

std::span<GLFWmonitor*> monitor_handles() {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    return {handles, static_cast<std::size_t>(count)};
}

Monitor measure_monitor(GLFWmonitor* handle) {
    Area whole;
    glfwGetMonitorPos(handle, &whole.corner.x, &whole.corner.y);
    const GLFWvidmode* mode = glfwGetVideoMode(handle);
    if (mode)
        whole.size = {mode->width, mode->height};
    Area usable;
    glfwGetMonitorWorkarea(handle, &usable.corner.x, &usable.corner.y, &usable.size.x, &usable.size.y);
    // X11 has one work area for all monitors, which may miss one of them altogether.
    return {whole, usable.size.x > 0 && usable.size.y > 0 ? usable : whole, mode ? mode->refreshRate : 0};
}

} // namespace

std::optional<double> earlier(std::optional<double> a, std::optional<double> b) {
    if (a && b)
        return std::min(*a, *b);
    return a ? a : b;
}

Result<std::unique_ptr<Desktop>> Desktop::connect() {
    if (!platform::has_display())
        return Error{
            "There is no display to open a window on. `diecast roll` and `diecast throw` need none."};
    if (!compat::start_glfw())
        return glfw_failure("The display cannot be used");
    platform::watch_click_through_obstacle();
    return std::unique_ptr<Desktop>{new Desktop};
}

Desktop::~Desktop() {
    glfwTerminate();
}

bool Desktop::may_wait_for_display() {
    return !platform::environment("WAYLAND_DISPLAY") &&
           platform::environment("XDG_SESSION_TYPE") != "wayland";
}

std::string Desktop::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text ? text : "";
}

void Desktop::set_clipboard(const std::string& text) {
    glfwSetClipboardString(nullptr, text.c_str());
}

void Desktop::wait_for_events(std::optional<double> until) {
    if (!until)
        glfwWaitEvents();
    else if (const double seconds = *until - platform::steady_seconds(); seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
}

void Desktop::wake() {
    glfwPostEmptyEvent();
}

Result<Window> Window::open(const char* title, glm::ivec2 size, WindowKind kind) {
    compat::hint_opengl_3_3();
    glfwWindowHint(GLFW_DEPTH_BITS, 24);
    glfwWindowHint(GLFW_SAMPLES, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_FOCUS_ON_SHOW, GLFW_FALSE);
    // The audience window stays full screen while another has the focus.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    compat::hint_application_name("diecast");
    hint_kind(kind);
    const bool clicks_pass = compat::hint_mouse_passthrough(kind == WindowKind::click_through);
    GLFWwindow* handle = glfwCreateWindow(size.x, size.y, title, nullptr, nullptr);
    if (!handle)
        return glfw_failure(
            "The window needs OpenGL 3.3, which this graphics driver does not give. Install the "
            "latest driver from the graphics card's maker");
    Window window{handle};
    if (kind != WindowKind::ordinary)
        platform::refuse_focus(handle);
    if (const Status made =
            kind == WindowKind::click_through ? make_click_through(handle, clicks_pass) : Done{};
        !made)
        return made.error();
    return window;
}

Window::Window(GLFWwindow* handle) : input_(std::make_unique<InputQueue>()), handle_(handle) {
    glfwSetWindowUserPointer(handle, input_.get());
    glfwSetWindowSizeLimits(handle, smallest_window.x, smallest_window.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
    set_callbacks(handle);
    glfwMakeContextCurrent(handle);
}

void Window::Destroy::operator()(GLFWwindow* handle) const {
    glfwDestroyWindow(handle);
}

glm::ivec2 Window::size() const {
    glm::ivec2 size{};
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return scale;
}

bool Window::minimised() const {
    const glm::ivec2 pixels = size();
    return glfwGetWindowAttrib(handle(), GLFW_ICONIFIED) == GLFW_TRUE || pixels.x <= 0 || pixels.y <= 0;
}

void Window::stay_open() const {
    glfwSetWindowShouldClose(handle(), GLFW_FALSE);
    if (minimised())
        glfwRestoreWindow(handle());
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle()) == GLFW_TRUE;
}

void Window::present(bool wait_for_display) {
    wait_for_display = wait_for_display && Desktop::may_wait_for_display();
    if (std::exchange(waits_for_display_, wait_for_display) != wait_for_display)
        glfwSwapInterval(wait_for_display ? 1 : 0);
    glfwSwapBuffers(handle());
    // Some drivers, Mesa's software renderer among them, resize their buffers only at a swap.
    if (const glm::ivec2 pixels = size(); std::exchange(presented_size_, pixels) != pixels)
        input_->push(Exposed{});
}

ContextScope::ContextScope() : before_(glfwGetCurrentContext()) {}

ContextScope::ContextScope(const Window& window) : ContextScope() {
    glfwMakeContextCurrent(window.handle());
}

ContextScope::~ContextScope() {
    glfwMakeContextCurrent(before_);
}

std::vector<Monitor> Desktop::monitors() {
    std::vector<Monitor> monitors;
    for (GLFWmonitor* handle : monitor_handles()) {
        // A monitor that is being unplugged has no size.
        if (const Monitor monitor = measure_monitor(handle);
            monitor.whole.size.x > 0 && monitor.whole.size.y > 0)
            monitors.push_back(monitor);
        else
            return {};
    }
    return monitors;
}

std::vector<std::string> Desktop::monitor_names() {
    std::vector<std::string> names;
    for (GLFWmonitor* handle : monitor_handles()) {
        const char* name = glfwGetMonitorName(handle);
        names.emplace_back(name ? name : "");
    }
    return names;
}

Area Window::area() const {
    Area area;
    glfwGetWindowPos(handle(), &area.corner.x, &area.corner.y);
    glfwGetWindowSize(handle(), &area.size.x, &area.size.y);
    return area;
}

bool Window::maximised() const {
    return glfwGetWindowAttrib(handle(), GLFW_MAXIMIZED) == GLFW_TRUE;
}

bool Window::fullscreen() const {
    return glfwGetWindowMonitor(handle()) != nullptr;
}

void Window::place(const Placement& placement) const {
    const auto& [corner, size] = placement.area;
    if (fullscreen())
        glfwSetWindowMonitor(handle(), nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
    // A desktop does not move a maximised window.
    if (maximised())
        glfwRestoreWindow(handle());
    glfwSetWindowSize(handle(), size.x, size.y);
    glfwSetWindowPos(handle(), corner.x, corner.y);
    if (placement.maximised)
        glfwMaximizeWindow(handle());
}

void Window::fill(std::size_t monitor) const {
    const std::span<GLFWmonitor*> handles = monitor_handles();
    // Asking for the mode that the monitor already has leaves the rest of the desktop undisturbed.
    if (const GLFWvidmode* mode = monitor < handles.size() ? glfwGetVideoMode(handles[monitor]) : nullptr)
        glfwSetWindowMonitor(handle(), handles[monitor], 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::show() const {
    glfwShowWindow(handle());
}

bool Window::focused() const {
    return glfwGetWindowAttrib(handle(), GLFW_FOCUSED) == GLFW_TRUE;
}

void Window::focus() const {
    glfwFocusWindow(handle());
}

void Window::raise() const {
    platform::raise_window(handle());
}

} // namespace diecast::ui
