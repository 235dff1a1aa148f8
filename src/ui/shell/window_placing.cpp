// The parts of Desktop and Window that deal with monitors and positions.
#include "ui/shell/window.hpp"

#include "compat/glfw.hpp"

namespace diecast::ui {
namespace {

std::span<GLFWmonitor*> monitor_handles() {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    return {handles, static_cast<std::size_t>(count)};
}

Monitor measure(GLFWmonitor* handle) {
    Area whole;
    glfwGetMonitorPos(handle, &whole.corner.x, &whole.corner.y);
    if (const GLFWvidmode* mode = glfwGetVideoMode(handle))
        whole.size = {mode->width, mode->height};
    Area usable;
    glfwGetMonitorWorkarea(handle, &usable.corner.x, &usable.corner.y, &usable.size.x, &usable.size.y);
    // X11 has one work area for all monitors, which may miss one of them altogether.
    return {whole, usable.size.x > 0 && usable.size.y > 0 ? usable : whole};
}

} // namespace

std::vector<Monitor> Desktop::monitors() {
    std::vector<Monitor> monitors;
    for (GLFWmonitor* handle : monitor_handles()) {
        // One that is being unplugged has no size.
        if (const Monitor monitor = measure(handle); monitor.whole.size.x > 0 && monitor.whole.size.y > 0)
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

} // namespace diecast::ui
