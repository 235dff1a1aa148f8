// What every widget needs: the fonts, the palette, the keyboard's focus and the list of widgets that tests
// read. Sizes are in logical pixels, which `px` turns into those of the screen.
#pragma once

#include "scene/camera.hpp"
#include "ui/widgets/palette.hpp"
#include "ui/widgets/unicode.hpp"

#include <imgui.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace diecast::ui {

/// Tells the user of a problem, as a notice.
using Report = std::function<void(const std::string&)>;

/// Of Inter. Dear ImGui sizes a font by the height of its line, and Pango by its em.
inline constexpr float line_height_in_ems = 1.21f;

/// A rectangle of the window, in pixels.
struct Box {
    ImVec2 min;
    ImVec2 max;

    static Box at(ImVec2 corner, ImVec2 size) { return {corner, {corner.x + size.x, corner.y + size.y}}; }
    static Box of(const scene::Rect& rect) { return {{rect.left, rect.top}, {rect.right, rect.bottom}}; }
    static Box of_last_item() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 centre() const { return {(min.x + max.x) / 2, (min.y + max.y) / 2}; }
    Box inset(float x, float y) const { return {{min.x + x, min.y + y}, {max.x - x, max.y - y}}; }

    // These take a strip off one side, and give it.
    Box cut_left(float size) {
        min.x += size;
        return {{min.x - size, min.y}, {min.x, max.y}};
    }
    Box cut_right(float size) {
        max.x -= size;
        return {{max.x, min.y}, {max.x + size, max.y}};
    }
    Box cut_top(float size) {
        min.y += size;
        return {{min.x, min.y - size}, {max.x, min.y}};
    }
    Box cut_bottom(float size) {
        max.y -= size;
        return {{min.x, max.y}, {max.x, max.y + size}};
    }
};

class WidgetDump {
public:
    /// With an empty path, nothing is recorded.
    explicit WidgetDump(std::filesystem::path file = {}) : file_(std::move(file)) {}

    void begin_frame() { lines_.clear(); }

    /// Records the last item, if any of it is in view.
    /// `id` is ours, and `label` and `value` may be the user's.
    void add(std::string_view id, std::string_view label, std::string_view value = {});

    /// Replaces the file in one step. docs/code-guide.md gives its format.
    void write(bool busy);

private:
    std::filesystem::path file_;
    std::string lines_;
    long frames_ = 0;
};

enum class Font : std::uint8_t { body, strong, small, caption, large };

inline constexpr float control_height = 36;
inline constexpr float corner_radius = 8;
inline constexpr float gap = 8;

/// Reading or writing the desktop's clipboard can block, so widgets use this, and the loop passes it on.
struct Clipboard {
    std::string pasted;                ///< The desktop's, when a key that pastes was last pressed.
    std::optional<std::string> copied; ///< Has yet to be given to the desktop.
};

class Portraits;

struct UiContext {
    float scale = 0;
    std::array<ImFont*, 5> fonts{};
    WidgetDump dump;
    Portraits* portraits = nullptr;
    mutable ShapedTexts shaped;
    StandIns stand_ins;
    Clipboard clipboard;
    std::vector<std::filesystem::path> recent_folders; ///< Where files were chosen, the latest first.
    bool tabbing = false; ///< The user is moving about by keyboard, so the focus is shown, and left alone.
    std::string wanted_focus; ///< The id of a text field that should take the keyboard when next drawn.
    std::string editing;      ///< The id of the text field that has the keyboard in this frame.
    float text_scroll = 0;    ///< How far that field has scrolled to the left, in pixels.
    bool focus_drawn = false; ///< The widget that has the focus is in this frame.
    bool high_contrast = false;

    float px(float units) const { return std::round(units * scale); }
    ImU32 rgba(Colour colour) const { return high_contrast ? colour.high_contrast : colour.usual; }
    ImFont* font(Font which) const { return fonts.at(static_cast<std::size_t>(which)); }
};

/// Makes the fonts and Dear ImGui's style for a scale. Call it between frames.
void restyle(UiContext& ui, float scale);
/// Chooses the palette, for our widgets and for Dear ImGui's.
void set_high_contrast(UiContext& ui, bool on);

} // namespace diecast::ui
