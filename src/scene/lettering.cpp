#include "scene/lettering.hpp"

#include "scene/mesh.hpp"

#include <algorithm>

namespace diecast::scene {
namespace {

// In digit heights.
constexpr float gap = 0.09f;
constexpr float digit_width = 0.76f;
constexpr float underline_drop = 0.7f;
/// Labels of several digits are condensed, as on real dice.
constexpr float condensed = 0.86f;

struct Placement {
    glm::vec2 centre{};
    glm::vec2 up{0, 1};
    float height = 0;
    float narrowing = 1;
};

bool is_symbols(std::string_view label) {
    return !label.empty() && label.front() >= 'A';
}

/// Whether it would be another number upside down.
bool needs_underline(std::string_view label) {
    return label.find_first_not_of("689") == std::string_view::npos &&
           label.find_first_of("69") != std::string_view::npos;
}

float squeeze_of(std::string_view label) {
    return label.size() > 1 && !is_symbols(label) ? condensed : 1;
}

/// The same for all labels of one length, so that a die's numerals match.
glm::vec2 half_box(std::string_view label) {
    const auto count = static_cast<float>(label.size());
    const float each = is_symbols(label) ? 1.05f : digit_width;
    return {(count * each + (count - 1) * gap) * squeeze_of(label) / 2, is_symbols(label) ? 0.58f : 0.5f};
}

/// The greatest height at which a box with rounded corners, centred at `centre`, stays inside the polygon.
float height_that_fits(const Contour& polygon, glm::vec2 centre, glm::vec2 half) {
    constexpr float border = 0.015f;
    float height = 1e9f;
    glm::vec2 from = polygon.back();
    for (const glm::vec2 to : polygon) {
        const glm::vec2 inward = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x));
        const glm::vec2 reach = glm::abs(inward) * half;
        height = std::min(height, (glm::dot(centre - from, inward) - border) /
                                      glm::mix(glm::length(reach), reach.x + reach.y, 0.8f));
        from = to;
    }
    return height;
}

/// The roomiest place for a box, staying near the middle of the face. Faces are symmetric about one axis
/// or the other, so it lies on one of them.
Placement best_place(const Contour& polygon, glm::vec2 half) {
    Placement best;
    float best_score = -1e9f;
    for (int step = -25; step <= 25; ++step) {
        const float offset = 0.015f * static_cast<float>(step);
        for (const glm::vec2 centre : {glm::vec2(offset, 0), glm::vec2(0, offset)}) {
            const float height = height_that_fits(polygon, centre, half);
            if (const float score = height - 0.15f * std::abs(offset); score > best_score) {
                best = {.centre = centre, .height = height};
                best_score = score;
            }
        }
    }
    return best;
}

Placement place_on_face(const Design& design, std::string_view label, const Contour& polygon) {
    glm::vec2 half = half_box(label);
    const bool marked = needs_underline(label);
    half.y += marked ? 0.09f : 0;
    Placement place = best_place(polygon, half);
    // A numeral should not fill its face, nor dwarf the two-digit numerals beside it.
    float most = 0.66f * best_place(polygon, {0.5f, 0.5f}).height + 0.05f;
    if (design.solid->sides.size() > 6)
        most *= 1.3f;
    if (std::ranges::any_of(design.labels,
                            [](const std::string& other) { return other.size() > 1 && !is_symbols(other); }))
        most = std::min(most, 1.12f * best_place(polygon, half_box("00")).height);
    place.height = std::min(place.height, most);
    place.centre.y += marked ? 0.1f * place.height : 0;
    return place;
}

/// Drawn tall, because a d4's steep faces are seen foreshortened.
Placement place_at_tip(std::string_view label, glm::vec2 tip) {
    constexpr float narrowing = 0.84f;
    const float height = glm::length(tip) * 0.62f / (0.5f + 1.73f * narrowing * half_box(label).x + 0.1f);
    return {0.42f * tip, glm::normalize(tip), height, narrowing};
}

void add_label(std::vector<Stamp>& stamps, std::string_view label, const Placement& place, Glyphs& glyphs) {
    const glm::vec2 size = place.height * glm::vec2(squeeze_of(label) * place.narrowing, 1);
    const glm::vec2 right{place.up.y, -place.up.x};
    float width = -gap;
    for (const char character : label)
        width += glyphs[character].width() + gap;
    float pen = -width / 2;
    for (const char character : label) {
        const Glyph& glyph = glyphs[character];
        stamps.push_back({&glyph, place.centre + right * size.x * (pen + glyph.width() / 2), place.up, size});
        pen += glyph.width() + gap;
    }
    if (needs_underline(label))
        stamps.push_back(
            {&glyphs[underline], place.centre - place.up * size.y * underline_drop, place.up, size});
}

} // namespace

std::vector<Stamp> letter_face(const Design& design, const solids::Face& face, const Cell& cell,
                               Glyphs& glyphs) {
    Contour polygon;
    for (const std::size_t corner : face.corners)
        polygon.push_back(cell.on_face(core_of(*design.solid, corner)));

    std::vector<Stamp> stamps;
    if (const auto side = side_on(*design.solid, face)) {
        const std::string& label = design.labels[*side];
        if (!label.empty())
            add_label(stamps, label, place_on_face(design, label, polygon), glyphs);
        return stamps;
    }
    // A d4's sides are its corners, in the same order.
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const std::string& label = design.labels[face.corners[i]];
        add_label(stamps, label, place_at_tip(label, polygon[i]), glyphs);
    }
    return stamps;
}

} // namespace diecast::scene
