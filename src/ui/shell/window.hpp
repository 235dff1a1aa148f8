// A window of the desktop, with an OpenGL context.
#pragma once

#include "diecast/dice/result.hpp"
#include "ui/shell/input.hpp"
#include "ui/shell/placement.hpp"

#include <memory>
#include <vector>

struct GLFWwindow;

namespace diecast::ui {

/// The connection to the display. It must outlive every window.
class Desktop {
public:
    static Result<std::unique_ptr<Desktop>> connect();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// In seconds, on a steady clock.
    static double now();
    /// Fills the windows' queues, after sleeping until there is an event, or until the given time.
    static void wait_for_events(std::optional<double> until);
    /// Ends a wait. Any thread may call it.
    static void wake();

    /// The primary one is first. It asks the display, which `monitor_names` does not.
    static std::vector<Monitor> monitors();
    static std::vector<std::string> monitor_names();

private:
    Desktop() = default;
};

/// The earlier of two times, of which nothing means never.
std::optional<double> earlier(std::optional<double> a, std::optional<double> b);

enum class WindowKind : std::uint8_t {
    ordinary,
    unfocused, ///< It never takes the keyboard.
    ghost,     ///< It is also see-through, has no frame, stays on top, and lets clicks pass.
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
    void focus() const;

    /// Shows what has been drawn. The window's context must be current.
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

/// When it goes, the OpenGL context that was current when it came is so again.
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
