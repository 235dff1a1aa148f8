#include "engraving/numerals.hpp"

namespace diecast::engraving {
namespace {

// In digit heights.
constexpr float letter_spacing = 0.09f;
constexpr float underline_drop = 0.7f;
constexpr float underline_room = 0.18f;

constexpr std::string_view digits = "0123456789";

/// Whether it would be another number upside down.
bool needs_underline(std::string_view numeral) {
    return numeral.find_first_not_of("689") == std::string_view::npos &&
           numeral.find_first_of("69") != std::string_view::npos;
}

/// Numerals of several digits are condensed, as on real dice.
float squeeze_of(std::string_view numeral) {
    return numeral.size() > 1 ? 0.86f : 1;
}

void add_glyph(DistanceField& field, const scene::Glyph& glyph, glm::vec2 centre, glm::vec2 size) {
    field.add(centre, glm::vec2(glyph.width() / 2, 0.6f) * size, [&](glm::vec2 offset) {
        const float distance = glyph.distance(offset / size);
        return distance < 0.98f * scene::Glyph::margin ? distance * size.y : scene::engraving_range;
    });
}

} // namespace

bool is_numeral(std::string_view text) {
    const std::size_t signs = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    return !text.empty() && text.find_first_not_of(digits, signs) == std::string_view::npos;
}

glm::vec2 Numerals::half_size(std::string_view numeral) const {
    float mean_width = 0;
    for (const char digit : digits)
        mean_width += glyph(digit).width() / digits.size();
    float width = -letter_spacing;
    for (const char character : numeral)
        width += letter_spacing + (character < '0' ? glyph(character).width() : mean_width);
    return glm::vec2(width * squeeze_of(numeral), needs_underline(numeral) ? 1 + underline_room : 1) / 2.f;
}

void Numerals::engrave(DistanceField& field, std::string_view numeral, Placement place) const {
    const glm::vec2 size = place.scale * glm::vec2(squeeze_of(numeral), 1);
    if (needs_underline(numeral)) {
        place.centre.y += 0.1f * size.y;
        add_glyph(field, glyph(scene::underline), place.centre - glm::vec2(0, underline_drop * size.y), size);
    }
    float pen = letter_spacing / 2;
    for (const char character : numeral)
        pen -= (glyph(character).width() + letter_spacing) / 2;
    for (const char character : numeral) {
        const float width = glyph(character).width();
        add_glyph(field, glyph(character), place.centre + glm::vec2((pen + width / 2) * size.x, 0), size);
        pen += width + letter_spacing;
    }
}

bool has_pips(std::string_view text) {
    return text.size() == 1 && text[0] >= '1' && text[0] <= '6';
}

void engrave_pips(DistanceField& field, std::string_view numeral, Placement place) {
    const int count = numeral[0] - '0';
    const float radius = (count == 1 ? 0.18f : 0.118f) * place.scale;
    const auto add_pip = [&](glm::vec2 spot) {
        field.add(place.centre + 0.315f * place.scale * spot, glm::vec2(radius),
                  [&](glm::vec2 offset) { return glm::length(offset) - radius; });
    };
    if (count % 2 == 1)
        add_pip({0, 0});
    // The others are in pairs, opposite each other.
    int pairs = count / 2;
    for (const glm::vec2 spot : {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(1, 0)}) {
        if (pairs-- > 0) {
            add_pip(spot);
            add_pip(-spot);
        }
    }
}

} // namespace diecast::engraving
