// Passes a window's input to Dear ImGui, and draws its frames.
#pragma once

#include "ui/windows/window.hpp"

#include <array>
#include <map>

struct GLFWcursor;
struct ImGuiContext;

namespace diecast::ui {

/// Dear ImGui for one window, whose context must be current. Its unit is the framebuffer's pixel.
class ImGuiBackend {
public:
    explicit ImGuiBackend(Window& window);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    /// Passes on one event, to be seen in the next frame.
    void feed(const Input& input);

    /// A frame lays the widgets out and lets them act. It draws nothing, and asks nothing of the display.
    void begin_frame(glm::ivec2 size);
    static void end_frame();

    /// Draws the last frame over whatever the window holds, and sets the pointer's shape. Throws
    /// std::runtime_error if the driver cannot draw the panel, where no other message could be read.
    void draw(float opacity);

private:
    void shape_pointer();

    GLFWwindow* window_;
    ImGuiContext* context_;
    std::optional<glm::vec2> pointer_;
    std::array<bool, 3> buttons_{};
    double last_frame_;
    bool has_begun_ = false;
    std::optional<bool> has_program_; ///< Known once a frame has been drawn.
    int shape_ = 0;
    std::map<int, GLFWcursor*> cursors_; ///< By shape. GLFW frees them when it ends.
};

} // namespace diecast::ui
