#include "ui/widgets/text.hpp"

#include "compat/imgui.hpp"
#include "ui/widgets/context.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace diecast::ui {
namespace {

constexpr float line_spacing = 1.16f;
constexpr std::string_view ellipsis = "…";

/// Makes a font the current one in its scope.
class ScopedFont {
public:
    ScopedFont(const UiContext& ui, Font font) { compat::push_font(ui.font(font)); }
    ScopedFont(const ScopedFont&) = delete;
    ScopedFont& operator=(const ScopedFont&) = delete;
    ~ScopedFont() { ImGui::PopFont(); }
};

struct FittedText {
    std::size_t bytes = 0;
    float width = 0;
};

/// As many whole characters from the start of `text` as fit in `width`, in the current font.
FittedText fit(std::string_view text, float width = FLT_MAX) {
    if (text.empty())
        return {};
    const char* rest = nullptr;
    const ImVec2 size = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, &text.front(),
                                                        &text.back() + 1, &rest);
    return {static_cast<std::size_t>(rest - text.data()), size.x};
}

/// Breaks at spaces, and within a word only if it is longer than a line.
/// The last line takes all that is left.
std::vector<std::string_view> wrap(std::string_view text, const Wrapping& wrapping) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t end = fit(text, wrapping.width).bytes;
        if (end == 0 || std::ssize(lines) + 1 == wrapping.most_lines)
            end = text.size();
        if (const std::size_t space = text.rfind(' ', end);
            end < text.size() && space != std::string_view::npos)
            end = space;
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

/// In the size of the current font.
const ShapedText& shaped(const UiContext& ui, Font font, const std::string& text, Wrapping wrapping) {
    return ui.shaped[{text, static_cast<int>(std::round(ImGui::GetFontSize() / line_height_in_ems)),
                      font != Font::body && font != Font::small, static_cast<int>(wrapping.width),
                      wrapping.most_lines}];
}

void draw_in(const UiContext& ui, const Box& box, const ShapedText& text, const TextStyle& style) {
    const float slack = (box.width() - text.size().x) * static_cast<float>(style.align) / 2;
    text.draw({std::round(box.min.x + slack), std::floor(box.centre().y - text.size().y / 2)},
              ui.rgba(style.colour));
}

} // namespace

std::string one_line(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    return line;
}

std::string capitalised(std::string_view text) {
    std::string result{text};
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z')
        result.front() = static_cast<char>(result.front() - 'a' + 'A');
    return result;
}

float text_width(const UiContext& ui, Font font, std::string_view text) {
    if (needs_shaping(text))
        return shaped_width(ui, font, text);
    const ScopedFont scoped_font{ui, font};
    return std::ceil(fit(one_line(text)).width);
}

float shaped_width(const UiContext& ui, Font font, std::string_view text) {
    const ScopedFont scoped_font{ui, font};
    return text.empty() ? 0 : shaped(ui, font, one_line(text), {4096, 1}).size().x;
}

void draw_text(const UiContext& ui, const Box& box, std::string_view text, const TextStyle& style) {
    const ScopedFont scoped_font{ui, style.font};
    std::string line = one_line(text);
    if (needs_shaping(line)) {
        draw_in(ui, box, shaped(ui, style.font, line, {box.width() + 1, 1}), style);
        return;
    }
    if (fit(line, box.width() + 1).bytes < line.size())
        line.replace(fit(line, box.width() - fit(ellipsis).width).bytes, std::string::npos, ellipsis);
    const float slack = (box.width() - fit(line).width) * static_cast<float>(style.align) / 2;
    const ImVec2 corner{std::round(box.min.x + slack), std::floor(box.centre().y - ImGui::GetFontSize() / 2)};
    ImGui::GetWindowDrawList()->AddText(corner, ui.rgba(style.colour), line.c_str());
}

void paragraph(UiContext& ui, const char* id, std::string_view text, const TextStyle& style,
               Wrapping wrapping) {
    const ScopedFont scoped_font{ui, style.font};
    if (wrapping.width <= 0)
        wrapping.width = ImGui::GetContentRegionAvail().x;
    const std::string flat = one_line(text);
    if (needs_shaping(flat)) {
        const ShapedText& block = shaped(ui, style.font, flat, wrapping);
        ImGui::Dummy({wrapping.width, block.size().y});
        ui.dump.add(id, text);
        draw_in(ui, Box::of_last_item(), block, style);
        return;
    }
    const std::vector<std::string_view> lines = wrap(flat, wrapping);
    const float line_height = std::round(ImGui::GetFontSize() * line_spacing);

    ImGui::Dummy({wrapping.width, line_height * static_cast<float>(lines.size())});
    ui.dump.add(id, text);
    Box rest = Box::of_last_item();
    for (const std::string_view line : lines)
        draw_text(ui, rest.cut_top(line_height), line, style);
}

void tooltip(UiContext& ui, std::string_view text) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui.px(6));
    ImGui::BeginTooltip();
    const float width = std::min(text_width(ui, Font::small, text) + 1, ui.px(300));
    paragraph(ui, "tooltip", text, {Font::small}, {width});
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

std::string rounded(double value) {
    return fmt::format("{}", std::round(value * 100) / 100 + 0.0); // Adding 0 turns -0 into 0.
}

std::string as_title(std::string_view name) {
    std::string title = capitalised(name);
    std::ranges::replace(title, '-', ' ');
    return title;
}

std::string title_of(dice::Rules rules) {
    return rules == dice::Rules::d20 ? "d20" : capitalised(dice::name_of(rules));
}

std::vector<std::string> rules_titles() {
    std::vector<std::string> titles;
    std::ranges::transform(dice::all_rules, std::back_inserter(titles),
                           [](dice::Rules rules) { return title_of(rules); });
    return titles;
}

} // namespace diecast::ui
