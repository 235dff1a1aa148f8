#pragma once

#include "render/bitmap.hpp"
#include "scene/prose.hpp"
#include "ui/kit/box.hpp"

#include <map>

namespace diecast::ui {

/// A paragraph, ready to be drawn. A line becomes a texture when it first comes into view.
class Lettering {
public:
    /// `pitch` is the height of each line, in pixels.
    Lettering(std::span<const scene::Run> runs, const scene::Measure& measure, float pitch)
        : prose_(runs, measure), pitch_(pitch) {}

    const scene::Prose& prose() const { return prose_; }
    float height() const { return pitch_ * static_cast<float>(prose_.lines()); }
    Box box_of(const scene::Prose::Piece& piece, ImVec2 corner) const;

    /// With a colour for each run.
    void draw(ImVec2 corner, std::span<const ImU32> colours) const;

private:
    const render::Bitmap& picture_of(int line) const;

    scene::Prose prose_;
    float pitch_;
    mutable std::map<int, std::shared_ptr<const render::Bitmap>> pictures_;
};

} // namespace diecast::ui
