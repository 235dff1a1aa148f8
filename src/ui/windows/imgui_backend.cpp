#include "ui/windows/imgui_backend.hpp"

#include "compat/imgui_backends.hpp"
#include "platform/clock.hpp"
#include "render/renderer.hpp"
#include "ui/widgets/palette.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace diecast::ui {
namespace {

/// Dear ImGui is not told of Alt: it takes a tap of Alt or AltGr for its menu key, and leaves the text field.
/// Some desktops report AltGr as Ctrl with Alt, and Ctrl alone would keep its characters out of the field.
void hold_modifiers(int modifiers) {
    compat::set_modifiers((modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL,
                          (modifiers & GLFW_MOD_SHIFT) != 0);
}

void fade(ImDrawData& frame, float opacity) {
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        for (ImDrawVert& vertex : frame.CmdLists[i]->VtxBuffer) {
            const auto alpha = static_cast<float>((vertex.col & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT);
            vertex.col = palette::with_alpha(vertex.col, static_cast<unsigned>(alpha * opacity));
        }
    }
}

[[noreturn]] void fail_for_panel_shader() {
    throw std::runtime_error("The graphics driver cannot compile the panel's shader. Update the driver.");
}

} // namespace

ImGuiBackend::ImGuiBackend(Window& window)
    : window_(window.handle()), context_(ImGui::CreateContext()), last_frame_(platform::steady_seconds()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false;
    // The desktop repeats keys. A repeat by the clock would take one slow frame for a long press.
    io.KeyRepeatDelay = FLT_MAX;
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiBackend::~ImGuiBackend() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext(context_);
}

void ImGuiBackend::feed(const Input& input) {
    if (const auto* key = std::get_if<Key>(&input)) {
        hold_modifiers(key->modifiers);
        compat::set_key(key->key, key->down);
    } else if (const auto* character = std::get_if<Character>(&input)) {
        ImGui::GetIO().AddInputCharacter(character->code_point);
    } else if (const auto* button = std::get_if<Button>(&input)) {
        if (std::cmp_less(button->button, buttons_.size()))
            buttons_.at(static_cast<std::size_t>(button->button)) = button->down;
        hold_modifiers(button->modifiers);
    } else if (const auto* pointer = std::get_if<Pointer>(&input)) {
        pointer_ = pointer->position;
    } else if (const auto* scroll = std::get_if<Scroll>(&input)) {
        ImGui_ImplGlfw_ScrollCallback(window_, scroll->notches.x, scroll->notches.y);
    }
}

void ImGuiBackend::begin_frame(glm::ivec2 size) {
    // Left to do this itself, a recent back end would abort if it failed.
    if (!std::exchange(has_begun_, true) && !ImGui_ImplOpenGL3_CreateDeviceObjects())
        fail_for_panel_shader();
    ImGui_ImplOpenGL3_NewFrame();
    // This replaces the GLFW back end's NewFrame, which asks the display about the window and the pointer.
    ImGuiIO& io = ImGui::GetIO();
    const double now = platform::steady_seconds();
    io.DeltaTime = std::max(static_cast<float>(now - std::exchange(last_frame_, now)), 1e-6f);
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    io.DisplayFramebufferScale = {1, 1};
    const glm::vec2 pointer = pointer_.value_or(glm::vec2{-FLT_MAX});
    compat::set_pointer({pointer.x, pointer.y}, buttons_);
    compat::new_frame();
    if (has_program_)
        return;
    // An older back end does not tell its caller that its shader failed, and goes on drawing nothing.
    ImGui::GetBackgroundDrawList()->AddCallback(
        [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
            static_cast<ImGuiBackend*>(command->UserCallbackData)->has_program_ =
                render::Renderer::is_program_in_use();
        },
        this);
}

void ImGuiBackend::end_frame() {
    ImGui::Render();
}

void ImGuiBackend::draw(float opacity) {
    ImDrawData& frame = *ImGui::GetDrawData();
    if (opacity < 1)
        fade(frame, opacity);
    if (opacity > 0)
        ImGui_ImplOpenGL3_RenderDrawData(&frame);
    if (!has_program_.value_or(true))
        fail_for_panel_shader();
    shape_pointer();
}

void ImGuiBackend::shape_pointer() {
    int shape = GLFW_ARROW_CURSOR;
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput)
        shape = GLFW_IBEAM_CURSOR;
    else if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand)
        shape = GLFW_HAND_CURSOR;
    if (std::exchange(shape_, shape) == shape)
        return;
    GLFWcursor*& cursor = cursors_[shape];
    if (!cursor)
        cursor = glfwCreateStandardCursor(shape);
    glfwSetCursor(window_, cursor);
}

} // namespace diecast::ui
