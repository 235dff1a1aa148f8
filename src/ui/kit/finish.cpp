#include "ui/kit/finish.hpp"

#include "ui/kit/palette.hpp"

#include <algorithm>
#include <array>

namespace diecast::ui {
namespace {

struct Swap {
    ImU32 usual;
    ImU32 stark;
};

/// Each colour of text has 7:1 contrast on each ground, and each line has 3:1.
constexpr auto swaps = std::to_array<Swap>({{palette::panel, palette::hex(0x000000)},
                                            {palette::well, palette::hex(0x000000)},
                                            {palette::raised, palette::hex(0x101010)},
                                            {palette::hovered, palette::hex(0x333333)},
                                            {palette::line, palette::hex(0x8c8c8c)},
                                            {palette::track, palette::hex(0x8c8c8c)},
                                            {palette::text, palette::hex(0xffffff)},
                                            {palette::muted, palette::hex(0xffffff)},
                                            {palette::faint, palette::hex(0xe4e4e4)},
                                            {palette::disabled, palette::hex(0x858585)},
                                            {palette::gold, palette::hex(0xffdf3d)},
                                            {palette::bright_gold, palette::hex(0xffee8c)},
                                            {palette::on_gold, palette::hex(0x000000)},
                                            {palette::good, palette::hex(0x7dff96)},
                                            {palette::bad, palette::hex(0xffb3a8)}});

/// What is thinner than this is a tint behind text, and stays one. What is thicker is a mark to be read.
constexpr unsigned thinnest_mark = 80;

unsigned alpha_of(ImU32 colour) {
    return (colour & IM_COL32_A_MASK) >> IM_COL32_A_SHIFT;
}

ImU32 stark(ImU32 colour) {
    const auto* swap = std::ranges::find(swaps, palette::thinned(colour, 255), &Swap::usual);
    if (swap == swaps.end())
        return colour;
    const unsigned alpha = alpha_of(colour);
    return palette::thinned(swap->stark, alpha < thinnest_mark ? alpha : std::min(alpha + 90, 255U));
}

void recolour(ImDrawData& frame, const auto& changed) {
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        for (ImDrawVert& vertex : frame.CmdLists[i]->VtxBuffer)
            vertex.col = changed(vertex.col);
    }
}

} // namespace

void raise_contrast(ImDrawData& frame) {
    recolour(frame, stark);
}

void fade(ImDrawData& frame, float opacity) {
    recolour(frame, [opacity](ImU32 colour) {
        return palette::thinned(colour,
                                static_cast<unsigned>(static_cast<float>(alpha_of(colour)) * opacity));
    });
}

} // namespace diecast::ui
