// The desktop, its monitors, and a window with an OpenGL context. Nearly any call here can wait for the
// display, so none but `wake` and `monitor_names` is made with the service's lock held.
#pragma once

#include "diecast/dice/result.hpp"
#include "ui/windows/input.hpp"

#include <glm/vec2.hpp>

#include <memory>
#include <string>
#include <vector>

struct GLFWwindow;

namespace diecast::ui {

/// A rectangle of the desktop, in its own coordinates.
struct Area {
    glm::ivec2 corner{};
    glm::ivec2 size{};

    bool operator==(const Area&) const = default;
};

struct Monitor {
    Area whole;
    Area usable;           ///< Without the desktop's own bars.
    int refresh_rate = 60; ///< In hertz.

    /// A bar that comes and goes does not make it another monitor.
    bool operator==(const Monitor& other) const { return whole == other.whole; }
};

/// What is stored of a window between runs.
struct Placement {
    Area area; ///< Without its frame, when it is neither maximised nor full screen.
    bool maximised = false;

    bool operator==(const Placement&) const = default;
};

/// The connection to the display. It must outlive every window.
class Desktop {
public:
    static Result<std::unique_ptr<Desktop>> connect();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// Under Wayland, natively or through XWayland, a swap that waits for the display never ends
    /// while its window is hidden.
    static bool may_wait_for_display();
    /// Sleeps until an event, or until that time on platform::steady_seconds, and fills the input queues.
    static void wait_for_events(std::optional<double> until);
    /// Ends a wait. Any thread may call it.
    static void wake();

    /// The primary one is first. It asks the display, which `monitor_names` does not.
    static std::vector<Monitor> monitors();
    static std::vector<std::string> monitor_names();

    /// Waits for the program that owns the clipboard.
    static std::string clipboard();
    static void set_clipboard(const std::string& text);

private:
    Desktop() = default;
};

/// The earlier of two times. An empty one means never.
std::optional<double> earlier(std::optional<double> a, std::optional<double> b);

enum class WindowKind : std::uint8_t {
    ordinary,
    unfocused,     ///< It never takes the keyboard.
    click_through, ///< It is also see-through, has no frame, stays on top, and lets clicks pass.
};

class Window {
public:
    /// The window is hidden at first. Its context is left current. Fails unless it has OpenGL 3.3.
    static Result<Window> open(const char* title, glm::ivec2 size, WindowKind kind = WindowKind::ordinary);

    GLFWwindow* handle() const { return handle_.get(); }
    InputQueue& input() { return *input_; }

    /// Of the framebuffer, in pixels.
    glm::ivec2 size() const;
    /// How much larger than usual the monitor wants things drawn.
    float content_scale() const;
    bool minimised() const;
    bool closing() const;
    /// Declines to close, and comes back into view if it is minimised.
    void stay_open() const;

    Area area() const;
    bool maximised() const;
    bool fullscreen() const;
    /// Also ends full screen.
    void place(const Placement& placement) const;
    /// `monitor` is an index.
    void fill(std::size_t monitor) const;
    /// Does not ask for the keyboard, though a desktop may give it.
    void show() const;
    bool focused() const;
    /// Also brings it to the front.
    void focus() const;
    /// Brings it to the front, without the keyboard.
    void raise() const;

    /// Shows what has been drawn. The window's context must be current. It waits only where that is safe.
    void present(bool wait_for_display);

private:
    struct Destroy {
        void operator()(GLFWwindow* handle) const;
    };

    explicit Window(GLFWwindow* handle);

    std::unique_ptr<InputQueue> input_; ///< GLFW holds its address.
    std::unique_ptr<GLFWwindow, Destroy> handle_;
    std::optional<bool> waits_for_display_;
    glm::ivec2 presented_size_{};
};

/// Restores the current OpenGL context at the end of its scope.
class ContextScope {
public:
    ContextScope();
    /// Makes the window's context current meanwhile.
    explicit ContextScope(const Window& window);
    ContextScope(const ContextScope&) = delete;
    ContextScope& operator=(const ContextScope&) = delete;
    ~ContextScope();

private:
    GLFWwindow* before_;
};

} // namespace diecast::ui
