// Each marking is drawn as large as its face allows, into the cell of its side.
#include "engraving/atlas.hpp"

#include "engraving/numerals.hpp"
#include "engraving/stamp.hpp"
#include "scene/mesh.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace diecast::engraving {
namespace {

using scene::DieFaces;
using scene::Marking;

// What is left clear at the edge of a face's flat part. A stamp is fitted more exactly than a numeral's box.
constexpr float numeral_border = 0.015f;
constexpr float stamp_border = 0.028f;

bool bears_logo(const DieFaces& faces, const scene::Style& style) {
    return style.logo && faces.logo;
}

/// Whether it needs nothing but outlines.
bool is_plain(const Marking& marking) {
    return !marking.picture && (marking.text.empty() ? marking.symbols.empty() : is_numeral(marking.text));
}

/// The numeral that a face shows if it shows nothing else. It may be empty.
std::string numeral_of(const Marking& marking) {
    if (is_numeral(marking.text))
        return marking.text;
    return marking.value == 0 ? "" : std::to_string(marking.value);
}

/// For symbols that have no pictures: "rain ×2", a line each.
std::string words_for(const dice::Tallies& symbols) {
    std::string words;
    for (const auto& [name, count] : symbols) {
        words += words.empty() ? name : "\n" + name;
        words += count == 1 ? "" : fmt::format("\u00a0×{}", count);
    }
    return words;
}

/// The ways to draw the first part of a marking that can be drawn. None if that is its numeral, or nothing.
std::vector<Stamp> stamps_of(const Marking& marking, scene::Typeface typeface) {
    if (auto picture = marking.picture ? picture_stamp(*marking.picture) : std::nullopt)
        return {*std::move(picture)};
    if (is_numeral(marking.text))
        return {};
    if (auto words = marking.text.empty() ? std::vector<Stamp>{} : word_stamps(marking.text, typeface);
        !words.empty())
        return words;
    // A picture that will not draw must not pass for a blank face.
    if (marking.symbols.empty())
        return marking.picture && numeral_of(marking).empty() ? word_stamps("?", typeface)
                                                              : std::vector<Stamp>{};
    if (auto symbols = symbols_stamp(marking.symbols))
        return {*std::move(symbols)};
    return word_stamps(words_for(marking.symbols), typeface);
}

/// Enough for about 40 texels in a numeral's height, and for a picture's detail.
int texels_per_cell(const DieFaces& faces, const scene::Style& style) {
    const auto is_fine = [](const Marking& marking) {
        return !is_plain(marking) || numeral_of(marking).size() > 3;
    };
    const bool fine = bears_logo(faces, style) || std::ranges::any_of(faces.markings, is_fine);
    const std::size_t sides = faces.solid->sides.size();
    if (sides == 2)
        return fine ? 144 : 72; // A roll may bring hundreds of discs, each with a face of its own.
    return fine || (sides > 12 && sides != 20) ? 208 : 128;
}

FlatFace flat_part(const solids::Solid& solid, const solids::Face& face, const scene::Cell& cell) {
    FlatFace flat;
    for (const std::size_t corner : face.corners)
        flat.corners.push_back(cell.on_face(scene::core_of(solid, corner)));
    return flat;
}

/// Fills one atlas.
class Engraver {
public:
    Engraver(const DieFaces& faces, const scene::Style& style, scene::Glyphs& glyphs)
        : faces_(&faces),
          typeface_(style.typeface),
          numerals_(glyphs, style.typeface == scene::Typeface::pips ? scene::Typeface::sans : style.typeface),
          logo_(bears_logo(faces, style) ? picture_stamp(*style.logo) : std::nullopt),
          texels_(texels_per_cell(faces, style)) {}

    Atlas engrave() && {
        const solids::Solid& solid = *faces_->solid;
        const glm::ivec2 size = scene::atlas_grid(solid) * texels_;
        atlas_.engraving = scene::Image::blank(size.x, size.y);
        for (std::size_t i = 0; i < atlas_.engraving.bytes.size(); ++i)
            atlas_.engraving.bytes[i] = i % 4 == 3 ? 255 : 128;

        for (std::size_t side = 0; side < solid.sides.size(); ++side) {
            const solids::Face& face = solid.faces[solid.sides[side].face];
            const std::optional<scene::Cell> cell = scene::cell_of(solid, face);
            assert(cell);
            DistanceField field(*cell, texels_);
            engrave_face(field, flat_part(solid, face, *cell), faces_->markings[side]);
            field.copy_to(atlas_.engraving);
        }
        return std::move(atlas_);
    }

private:
    void engrave_face(DistanceField& field, const FlatFace& face, const Marking& marking) {
        const bool has_logo = logo_ && marking == faces_->markings[faces_->logo->side];
        const std::string numeral = numeral_of(marking);
        if (has_logo && !faces_->logo->alone)
            engrave_under_logo(field, face, numeral);
        else if (const auto stamps = has_logo ? std::vector{*logo_} : stamps_of(marking, typeface_);
                 !stamps.empty())
            press_largest(field, face, stamps);
        else if (uses_pips() && !numeral.empty())
            engrave_pips(field, numeral, face.fit(blunt_box({0.5f, 0.5f}), numeral_border));
        else if (!numeral.empty())
            numerals_.engrave(
                field, numeral,
                face.fit(blunt_box(numerals_.half_size(numeral)), numeral_border, tallest_numeral(face)));
    }

    /// Pips suit the square faces of a d4 and a d6, if no face needs a numeral.
    bool uses_pips() const {
        const std::size_t sides = faces_->solid->sides.size();
        return typeface_ == scene::Typeface::pips && (sides == 4 || sides == 6) &&
               std::ranges::all_of(faces_->markings, [](const Marking& marking) {
                   const std::string numeral = numeral_of(marking);
                   return numeral.empty() || has_pips(numeral);
               });
    }

    /// A numeral should not fill its face.
    float usual_height(const FlatFace& face) const {
        const float height = 0.66f * face.fit(blunt_box({0.5f, 0.5f}), numeral_border).scale + 0.05f;
        return faces_->solid->sides.size() > 6 ? 1.3f * height : height;
    }

    /// Nor should it dwarf the two-digit numerals beside it.
    float tallest_numeral(const FlatFace& face) const {
        const auto is_long = [](const Marking& marking) {
            return is_plain(marking) && numeral_of(marking).size() > 1;
        };
        if (std::ranges::none_of(faces_->markings, is_long))
            return usual_height(face);
        return std::min(usual_height(face),
                        1.12f * face.fit(blunt_box(numerals_.half_size("00")), numeral_border).scale);
    }

    void engrave_under_logo(DistanceField& field, const FlatFace& face, std::string_view numeral) {
        // In heights of a digit.
        constexpr float logo_side = 0.85f;
        constexpr float gap = 0.14f;
        const glm::vec2 half = numerals_.half_size(numeral);
        const float logo_height = logo_side * logo_->size().y / logo_->longer_side();
        const glm::vec2 to_numeral{0, -(logo_height + gap) / 2};
        const glm::vec2 to_logo{0, half.y + gap / 2};
        Silhouette both = blunt_box(half);
        for (glm::vec2& point : both)
            point += to_numeral;
        for (const glm::vec2 point : logo_->silhouette())
            both.push_back(to_logo + logo_side * point);
        const auto [centre, scale] = face.fit(both, stamp_border, tallest_numeral(face));
        numerals_.engrave(field, numeral, {centre + scale * to_numeral, scale});
        press(field, *logo_, {centre + scale * to_logo, scale * logo_side});
    }

    /// Of the ways to break words into lines, takes that with the largest letters. Fewer lines win a near
    /// tie.
    void press_largest(DistanceField& field, const FlatFace& face, const std::vector<Stamp>& stamps) {
        // A square or round face looks crowded without a wider border, and the others have no room for one.
        const float border = faces_->solid->sides.size() > 6 ? stamp_border : 2.5f * stamp_border;
        const auto place = [&](const Stamp& stamp) {
            return face.fit(stamp.silhouette(), border, stamp.tallest * usual_height(face));
        };
        const Stamp& best = *std::ranges::max_element(stamps, {}, [&](const Stamp& stamp) {
            return place(stamp).scale / stamp.tallest *
                   (1 - 0.05f * static_cast<float>(&stamp - stamps.data()));
        });
        press(field, best, place(best));
    }

    void press(DistanceField& field, const Stamp& stamp, Placement place) {
        const glm::vec2 extent = stamp.size() / stamp.longer_side() * place.scale;
        const glm::ivec2 size = glm::clamp(glm::ivec2(glm::round(extent / field.step())), 1, texels_ - 4);
        const glm::ivec2 corner = glm::clamp(field.texel_at(place.centre - (extent - field.step()) / 2.f),
                                             glm::ivec2(2), texels_ - 2 - size);
        field.add_solid(resized(stamp.ink, size), corner);
        if (stamp.print.bytes.empty())
            return;
        // A line of ink round it keeps its shape plain on a die of its own colour.
        const scene::Image print = resized(stamp.print, size);
        field.add_keyline(print, corner);
        if (atlas_.print.bytes.empty())
            atlas_.print = scene::Image::blank(atlas_.engraving.width, atlas_.engraving.height);
        const glm::ivec2 first = field.in_atlas(corner);
        for (int y = 0; y < size.y; ++y)
            std::copy_n(&print.bytes[print.offset(0, size.y - 1 - y)], 4 * size.x,
                        &atlas_.print.bytes[atlas_.print.offset(first.x, first.y + y)]);
    }

    const DieFaces* faces_;
    scene::Typeface typeface_;
    Numerals numerals_;
    std::optional<Stamp> logo_;
    int texels_;
    Atlas atlas_;
};

} // namespace

std::string atlas_key(const DieFaces& faces, const scene::Style& style) {
    std::string key;
    // Each part comes after its length, so that no text can pass for several parts.
    const auto add = [&](std::string_view part) {
        key.append(std::to_string(part.size())).append(":").append(part);
    };
    add(faces.solid->name);
    add(scene::typeface_names.at(static_cast<std::size_t>(style.typeface)));
    add(bears_logo(faces, style)
            ? fmt::format("{} {} {}", style.logo->digest, faces.logo->side, faces.logo->alone)
            : "");
    for (const Marking& marking : faces.markings) {
        add(marking.text);
        if (marking.picture)
            add(marking.picture->digest);
        for (const auto& [name, count] : marking.symbols) {
            add(name);
            add(std::to_string(count));
        }
        key.append("=").append(std::to_string(marking.value)).append(";");
    }
    return key;
}

bool may_have_print(const DieFaces& faces, const scene::Style& style) {
    const auto may_have_colours = [](const Marking& marking) {
        // Any text beyond ASCII may hold an emoji.
        const auto is_beyond_ascii = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
        const auto names_have_it = [&](const auto& symbol) {
            return std::ranges::any_of(symbol.first, is_beyond_ascii);
        };
        return marking.picture || std::ranges::any_of(marking.text, is_beyond_ascii) ||
               std::ranges::any_of(marking.symbols, names_have_it);
    };
    return bears_logo(faces, style) || std::ranges::any_of(faces.markings, may_have_colours);
}

Atlas engrave(const DieFaces& faces, const scene::Style& style, scene::Glyphs& glyphs) {
    return Engraver(faces, style, glyphs).engrave();
}

} // namespace diecast::engraving
