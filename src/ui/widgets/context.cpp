#include "ui/widgets/context.hpp"

#include "assets/assets.hpp"
#include "compat/imgui_backends.hpp"
#include "ui/widgets/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace diecast::ui {
namespace {

/// Pairs of first and last code points, ending in 0.
constexpr auto alphabets = std::to_array<ImWchar>({
    0x0020,
    0x024f, // Latin
    0x0370,
    0x04ff, // Greek and Cyrillic
    0x1e00,
    0x1eff, // More Latin, as in Vietnamese
    0x2010,
    0x203a, // Dashes, quotation marks, ellipsis
    0x2190,
    0x2194, // Arrows
    0x2212,
    0x2265, // Minus and comparisons
    0xff08,
    0xff19, // Full-width brackets, signs and digits
    0,
});

ImFont* add_font(std::string_view file, float pixels_to_the_em) {
    const std::string_view bytes = assets::file(file);
    ImFontConfig config = compat::font_settings();
    config.FontDataOwnedByAtlas = false;
    // Dear ImGui only reads data that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
        std::round(pixels_to_the_em * line_height_in_ems), &config, alphabets.data());
}

void make_fonts(UiContext& ui) {
    constexpr std::string_view regular = "inter/Inter-Regular.otf";
    constexpr std::string_view semibold = "inter/Inter-SemiBold.otf";
    compat::clear_fonts();
    ui.fonts = {add_font(regular, 14 * ui.scale), add_font(semibold, 14 * ui.scale),
                add_font(regular, 12.5f * ui.scale), add_font(semibold, 12.5f * ui.scale),
                add_font(semibold, 19 * ui.scale)};
    compat::upload_fonts();
}

} // namespace

void WidgetDump::add(std::string_view id, std::string_view label, std::string_view value) {
    if (file_.empty() || !ImGui::IsItemVisible())
        return;
    const Box item = Box::of_last_item();
    const Box clip{ImGui::GetWindowDrawList()->GetClipRectMin(),
                   ImGui::GetWindowDrawList()->GetClipRectMax()};
    lines_ += fmt::format("{}\t{}\t{}\t{:d}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\n", id, one_line(label),
                          one_line(value), ImGui::IsItemActive() || ImGui::IsItemFocused(),
                          std::max(item.min.x, clip.min.x), std::max(item.min.y, clip.min.y),
                          std::min(item.max.x, clip.max.x), std::min(item.max.y, clip.max.y));
}

void WidgetDump::write(bool busy) {
    if (file_.empty())
        return;
    const std::filesystem::path draft = file_.string() + ".new";
    std::ofstream{draft, std::ios::binary} << ++frames_ << '\t' << (busy ? "busy" : "still") << '\n'
                                           << lines_;
    std::error_code ignored;
    std::filesystem::rename(draft, file_, ignored);
}

void restyle(UiContext& ui, float scale) {
    ui.scale = scale;
    make_fonts(ui);

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {ui.px(6), ui.px(6)};
    style.WindowBorderSize = 0;
    style.PopupBorderSize = 1;
    style.ItemSpacing = {0, 0};
    style.PopupRounding = style.FrameRounding = ui.px(corner_radius);
    style.ScrollbarSize = style.ScrollbarRounding = ui.px(8);
}

void set_high_contrast(UiContext& ui, bool on) {
    ui.high_contrast = on;
    const auto set = [&](ImGuiCol which, Colour colour) {
        ImGui::GetStyle().Colors[which] = ImGui::ColorConvertU32ToFloat4(ui.rgba(colour));
    };
    set(ImGuiCol_Text, palette::text);
    set(ImGuiCol_TextDisabled, palette::faint);
    set(ImGuiCol_TextSelectedBg, palette::with_alpha(palette::gold, 56));
    set(ImGuiCol_WindowBg, palette::panel);
    set(ImGuiCol_PopupBg, palette::raised);
    set(ImGuiCol_Border, palette::track);
    set(ImGuiCol_FrameBg, palette::clear);
    set(ImGuiCol_ScrollbarBg, palette::clear);
    set(ImGuiCol_ScrollbarGrab, palette::track);
    set(ImGuiCol_ScrollbarGrabHovered, palette::faint);
    set(ImGuiCol_ScrollbarGrabActive, palette::muted);
    set(compat::focus_ring, palette::clear); // The widgets draw their own.
}

} // namespace diecast::ui
