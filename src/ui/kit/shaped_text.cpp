#include "ui/kit/shaped_text.hpp"

#include "ui/kit/palette.hpp"

#include <algorithm>
#include <array>

namespace diecast::ui {

bool needs_shaping(std::string_view text) {
    constexpr std::array<std::string_view, 12> signs{"–", "—", "‘", "’", "“", "”",
                                                     "…", "→", "←", "−", "≤", "≥"};
    for (std::size_t i = 0; i < text.size(); ++i) {
        // By the first byte of each character: up to 0xc8 is Latin, and 0xce to 0xd1 is Greek and Cyrillic.
        const auto first = static_cast<unsigned char>(text[i]);
        const bool in_font = first <= 0xc8 || (first >= 0xce && first <= 0xd1);
        if (!in_font && std::ranges::count(signs, text.substr(i, 3)) == 0)
            return true;
    }
    return false;
}

ShapedText::ShapedText(const scene::Label& label) {
    const scene::Image image = scene::draw_label(label);
    size_ = {static_cast<float>(image.width), static_cast<float>(image.height)};
    for (int y = 0; y < image.height; ++y) {
        unsigned previous = 0;
        for (int x = 0; x < image.width; ++x) {
            const unsigned coverage =
                image.bytes[image.offset(x, y) + 3] / 17U * 17U; // Sixteen levels are enough.
            if (coverage > 0 && coverage != previous)
                strips_.push_back({{static_cast<float>(x), static_cast<float>(y)}, 0, coverage});
            if (coverage > 0)
                ++strips_.back().length;
            previous = coverage;
        }
    }
}

void ShapedText::draw(ImVec2 corner, ImU32 colour) const {
    if (!ImGui::IsRectVisible(corner, {corner.x + size_.x, corner.y + size_.y}))
        return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const unsigned opacity = (colour & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT;
    for (const Strip& strip : strips_) {
        const ImVec2 start{corner.x + strip.start.x, corner.y + strip.start.y};
        list.AddRectFilled(start, {start.x + strip.length, start.y + 1},
                           palette::thinned(colour, strip.coverage * opacity / 255));
    }
}

const ShapedText& ShapedTexts::operator[](const scene::Label& label) {
    constexpr std::size_t most_remembered = 256;
    if (made_.size() > most_remembered)
        made_.clear();
    return made_.try_emplace(label, label).first->second;
}

} // namespace diecast::ui
