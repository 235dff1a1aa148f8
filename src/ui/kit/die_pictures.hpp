#pragma once

#include "ui/kit/kit.hpp"

namespace diecast::ui {

enum class DiePicture : std::uint8_t { d4, d6, d8, d10, d12, d20, d100, fate, blank_cube };

struct DiePaint {
    ImU32 body = palette::clear;
    ImU32 edges = palette::text;
};

/// `size` is in units of the design.
void draw_die(const Kit& kit, DiePicture picture, ImVec2 centre, float size, DiePaint paint);

} // namespace diecast::ui
