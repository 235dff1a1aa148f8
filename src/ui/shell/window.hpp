// A window of the desktop, with an OpenGL context.
#pragma once

#include "diecast/dice/result.hpp"
#include "ui/shell/input.hpp"

#include <memory>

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

private:
    Desktop() = default;
};

class Window {
public:
    /// Leaves the window's context current. Fails unless it has OpenGL 3.3.
    static Result<Window> open(const char* title, glm::ivec2 size);

    GLFWwindow* handle() const { return handle_.get(); }
    InputQueue& input() { return *input_; }

    /// Of the framebuffer, in pixels.
    glm::ivec2 size() const;
    /// How much larger than usual the monitor wants things drawn.
    float content_scale() const;
    bool minimised() const;
    bool closing() const;

    /// Shows what has been drawn.
    void present() const;

private:
    struct Destroy {
        void operator()(GLFWwindow* handle) const;
    };

    explicit Window(GLFWwindow* handle);

    std::unique_ptr<InputQueue> input_; ///< GLFW holds its address.
    std::unique_ptr<GLFWwindow, Destroy> handle_;
};

} // namespace diecast::ui
