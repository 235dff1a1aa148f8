#pragma once

#include "ui/shell/window.hpp"

#include <array>

struct ImGuiContext;

namespace diecast::ui {

/// Dear ImGui for one window, whose context must be current. Its unit is the framebuffer's pixel.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Passes on one event, to be seen in the next frame.
    void feed(const Input& input);

    /// A frame lays the widgets out and lets them act, but draws nothing, and so costs little.
    void begin_frame(glm::ivec2 size);
    static void end_frame();

    /// Draws the last frame over whatever the window holds.
    static void draw();

private:
    GLFWwindow* window_;
    ImGuiContext* context_;
    std::optional<glm::vec2> pointer_;
    std::array<bool, 3> buttons_{};
};

} // namespace diecast::ui
