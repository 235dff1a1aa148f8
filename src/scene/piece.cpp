#include "scene/piece.hpp"

#include "diecast/dice/pack.hpp"
#include "solids/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <map>

namespace diecast::scene {
namespace {

using dice::DieKind;
using dice::Family;
using Markings = std::vector<Marking>;

/// 2 for a d100 and 3 for a d1000, which are thrown as that many d10s; otherwise 0.
std::size_t decimal_places(const DieKind& kind) {
    const std::string sides = std::to_string(kind.high);
    const bool power_of_ten = sides[0] == '1' && sides.find_first_not_of('0', 1) == std::string::npos;
    const bool readable = kind.high >= 100 && kind.high <= 1'000'000;
    return kind.family == Family::numbered && kind.low == 1 && power_of_ten && readable ? sides.size() - 1
                                                                                        : 0;
}

/// A digit with its place: 7 in the tens is "70", and 0 is "00".
std::string place_label(std::int64_t digit, std::size_t zeros) {
    return std::to_string(digit) + std::string(zeros, '0');
}

/// How many faces a die that is thrown whole has.
std::int64_t face_count(const DieKind& kind) {
    return kind.family == Family::listed ? std::ssize(kind.list) : kind.high - kind.low + 1;
}

/// The face at a place, from 0.
std::int64_t face_at(const DieKind& kind, std::int64_t place) {
    return kind.family == Family::listed ? kind.list[static_cast<std::size_t>(place)] : kind.low + place;
}

Marking marking_of(const DieKind& kind, std::int64_t face, const Pictures& pictures) {
    if (kind.pack_die) {
        const dice::PackFace& own = kind.pack_die->faces.at(static_cast<std::size_t>(face - 1));
        const auto picture = pictures.find(own.picture);
        return {picture == pictures.end() ? nullptr : picture->second, own.text, own.symbols, own.value};
    }
    if (kind.family == Family::fate)
        return {.text = std::array{"-", "", "+"}.at(static_cast<std::size_t>(face + 1))};
    const auto is_tens = [](std::int64_t each) { return each >= 0 && each < 100 && each % 10 == 0; };
    if (face == 0 && kind.family == Family::listed && kind.list.size() == 10 &&
        std::ranges::all_of(kind.list, is_tens))
        return {.text = "00"}; // Or it could be taken for the units die beside it.
    return {.text = std::to_string(face)};
}

/// Its text. The narrative dice have none, and JSON gives a letter for each of their symbols.
std::string label_of(const DieKind& kind, const Marking& marking) {
    if (kind.family != Family::narrative)
        return marking.text;
    std::string letters;
    for (const auto& [name, count] : marking.symbols) {
        // Threat and dark have taken the initials of triumph and despair.
        const char initial = name == "triumph" ? 'X' : static_cast<char>(name.at(0) - 'a' + 'A');
        letters.append(static_cast<std::size_t>(count), name == "despair" ? 'Y' : initial);
    }
    return letters;
}

std::string name_of(const DieKind& kind) {
    switch (kind.family) {
    case Family::fate: return "dF";
    case Family::digits: return fmt::format("d{}%", fmt::join(kind.list, ""));
    case Family::listed: return fmt::format("d[{}]", fmt::join(kind.list, ","));
    case Family::narrative: return kind.pack_die->name;
    case Family::pack: return "d{" + kind.pack_die->name + "}";
    case Family::numbered: break;
    }
    return kind.low == 1 ? fmt::format("d{}", kind.high) : fmt::format("d[{},{}]", kind.low, kind.high);
}

/// An odd number of markings goes on the solid twice.
DieFaces on_solid(const DieKind& kind, std::string name, const solids::Solid* solid,
                  const Markings& markings) {
    DieFaces faces{.name = std::move(name), .solid = solid};
    for (std::size_t side = 0; side < solid->sides.size(); ++side) {
        faces.markings.push_back(markings[side % markings.size()]);
        faces.labels.push_back(label_of(kind, faces.markings.back()));
    }
    return faces;
}

DieFaces digit_faces(const DieKind& kind, std::int64_t low, std::int64_t high, std::size_t zeros) {
    constexpr std::array<std::string_view, 3> places{"ones", "tens", "hundreds"};
    Markings markings;
    for (std::int64_t digit = low; digit <= high; ++digit)
        markings.push_back({.text = place_label(digit, zeros)});
    const std::string place =
        zeros < places.size() ? std::string(places.at(zeros)) : place_label(1, zeros) + "s";
    DieFaces faces =
        on_solid(kind, name_of(kind) + "-" + place, solids::solid_for(std::ssize(markings)), markings);
    // A d100's highest face is all zeros.
    faces.logo = LogoPlace{.side = low == 0 ? 0 : markings.size() - 1};
    return faces;
}

std::size_t places_of(const DieKind& kind) {
    return kind.family == Family::digits ? kind.list.size() : decimal_places(kind);
}

/// Whether everyone knows its highest face from its shape. A d3 is a cube too, and a d14 is much like a d10.
bool is_known_by_shape(const DieKind& kind) {
    constexpr std::array<std::int64_t, 6> usual{4, 6, 8, 10, 12, 20};
    return kind.family == Family::numbered && kind.low == 1 && std::ranges::count(usual, kind.high) > 0;
}

std::vector<DieFaces> whole_die_faces(const DieKind& kind, const Pictures& pictures) {
    const solids::Solid* solid = solids::solid_for(face_count(kind));
    if (!solid)
        return {};
    Markings markings;
    std::optional<LogoPlace> logo;
    for (std::int64_t place = 0; place < face_count(kind); ++place) {
        if (!kind.pack_die && face_at(kind, place) == kind.high)
            logo = LogoPlace{markings.size(), is_known_by_shape(kind)};
        markings.push_back(marking_of(kind, face_at(kind, place), pictures));
    }
    DieFaces faces = on_solid(kind, name_of(kind), solid, markings);
    faces.logo = logo;
    return {faces};
}

/// What each piece of a die bears on top when the die shows `face`.
Markings markings_for(const DieKind& kind, std::int64_t face, const Pictures& pictures) {
    Markings markings(places_of(kind));
    if (markings.empty())
        return {marking_of(kind, face, pictures)};
    // The top face of a d100 has no place for its leading 1, and so shows 00 and 0.
    for (std::size_t zeros = 0; zeros < markings.size(); ++zeros, face /= 10)
        markings[markings.size() - 1 - zeros].text = place_label(face % 10, zeros);
    return markings;
}

std::size_t side_bearing(const DieFaces& faces, const Marking& marking) {
    const auto found = std::ranges::find(faces.markings, marking);
    assert(found != faces.markings.end());
    return static_cast<std::size_t>(found - faces.markings.begin());
}

/// The stand-in for a die with too many faces. It is blank until it lands.
std::shared_ptr<const DieFaces> disc_showing(const DieKind& kind, std::int64_t face, const Marking& marking) {
    const std::string name = fmt::format("disc-{}{}", kind.pack_die ? name_of(kind) + "-" : "", face);
    DieFaces faces = on_solid(kind, name, &solids::disc(), {marking});
    if (!kind.pack_die && face == kind.high)
        faces.logo = LogoPlace{};
    return std::make_shared<const DieFaces>(std::move(faces));
}

using SharedFaces = std::vector<std::shared_ptr<const DieFaces>>;

SharedFaces shared_faces(std::vector<DieFaces> face_sets) {
    SharedFaces shared;
    for (DieFaces& faces : face_sets)
        shared.push_back(std::make_shared<const DieFaces>(std::move(faces)));
    return shared;
}

std::optional<Colour> own_colour(const dice::DieKind& kind, const dice::Die& die) {
    constexpr std::array narrative{rgb(0x9fd4f0), rgb(0x17171a), rgb(0x17772f), rgb(0x55258f),
                                   rgb(0xf2c51d), rgb(0xb3161c), rgb(0xf3f1ec)};
    if (kind.family == dice::Family::narrative)
        return narrative.at(static_cast<std::size_t>(kind.narrative));
    return die.stunt ? std::optional(rgb(0xf0a31a)) : std::nullopt;
}

/// Of a die thrown as `count` pieces, each takes its own decimal place, and the first takes all above it too.
std::optional<std::int64_t> worth_of(const DieKind& kind, const dice::Die& die, std::size_t piece,
                                     std::size_t count) {
    const std::int64_t value = die.subtracted ? -die.value : die.value;
    if (value == dice::value_of(kind, die.face) || kind.family == Family::narrative)
        return std::nullopt;
    std::int64_t place = 1;
    for (std::size_t i = piece + 1; i < count; ++i)
        place *= 10;
    return (piece == 0 ? value / place : value / place % 10) * place;
}

Marks marks_of(const DieKind& kind, const dice::Die& die, std::size_t piece, std::size_t count) {
    return {.dropped = !die.kept && !die.rerolled,
            .rerolled = die.rerolled,
            .exploded = die.exploded || die.imploded,
            .success = die.success,
            .failure = die.failure,
            .worth = worth_of(kind, die, piece, count)};
}

/// The outcome says whether the roll is critical; this finds the die that made it so.
dice::Critical critical_of(const dice::Outcome& outcome, const dice::DieKind& kind, const dice::Die& die,
                           bool any_glows) {
    // A game that names no die still has its effect.
    const bool is_named = any_glows ? die.glows : die.kept;
    if (outcome.verdict)
        return is_named ? outcome.critical : dice::Critical::none;
    const bool kept_d20 =
        die.kept && kind.family == dice::Family::numbered && kind.low == 1 && kind.high == 20;
    if (!outcome.source.empty())
        return kept_d20 ? outcome.critical : dice::Critical::none;
    const bool decides = outcome.rules != dice::Rules::fortuna || die.wave == 0;
    const std::int64_t face = outcome.critical == dice::Critical::success ? 20 : 1;
    return kept_d20 && decides && die.face == face ? outcome.critical : dice::Critical::none;
}

std::optional<dice::Tone> glow_in(const dice::Outcome& outcome, const dice::Die& die) {
    return die.glows && outcome.verdict ? std::optional(outcome.verdict->tone) : std::nullopt;
}

std::shared_ptr<const Style> style_of(const Styling& styling, std::size_t group) {
    return group < styling.styles.size() ? styling.styles[group] : nullptr;
}

/// How many dice are each thrown as several pieces; if a style is given, only those that have its colour.
std::size_t dice_in_several_pieces(const dice::Outcome& outcome, const Styling& styling,
                                   const Style* like = nullptr) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < outcome.groups.size(); ++i) {
        const std::shared_ptr<const Style> style = style_of(styling, i);
        const bool alike = like == nullptr || (style && style->colour == like->colour);
        count += alike && places_of(outcome.groups[i].kind) > 1 ? outcome.groups[i].dice.size() : 0;
    }
    return count;
}

std::map<int, std::size_t> pieces_by_wave(const dice::Outcome& outcome) {
    std::map<int, std::size_t> counts;
    for (const dice::Group& group : outcome.groups) {
        const std::size_t each = solids_for(group.kind).size();
        for (const dice::Die& die : group.dice)
            counts[die.wave] += each;
    }
    return counts;
}

/// The last wave that, with all before it, has at most `most` pieces.
int last_wave_within(const dice::Outcome& outcome, std::size_t most) {
    int last = -1;
    std::size_t count = 0;
    for (const auto& [wave, pieces] : pieces_by_wave(outcome)) {
        count += pieces;
        last = count <= most ? wave : last;
    }
    return last;
}

} // namespace

std::string face_in_words(const DieKind& kind, std::int64_t face) {
    if (kind.pack_die)
        return dice::face_text(kind, face);
    const std::string text = marking_of(kind, face, {}).text;
    return text.empty() ? "0" : text;
}

std::vector<DieFaces> faces_for(const DieKind& kind, const Pictures& pictures) {
    const std::size_t places = places_of(kind);
    if (places == 0)
        return whole_die_faces(kind, pictures);
    std::vector<DieFaces> face_sets;
    for (std::size_t i = 0; i < places; ++i) {
        const std::size_t zeros = places - 1 - i;
        face_sets.push_back(kind.family == Family::digits ? digit_faces(kind, 1, kind.list[i], zeros)
                                                          : digit_faces(kind, 0, 9, zeros));
    }
    return face_sets;
}

std::vector<std::size_t> sides_showing(const Piece& piece) {
    const Markings& markings = piece.faces->markings;
    std::vector<std::size_t> sides;
    for (std::size_t side = 0; side < markings.size(); ++side) {
        if (markings[side] == markings[piece.side])
            sides.push_back(side);
    }
    return sides;
}

std::vector<const solids::Solid*> solids_for(const dice::DieKind& kind) {
    std::vector<const solids::Solid*> found;
    for (const DieFaces& faces : faces_for(kind))
        found.push_back(faces.solid);
    return found.empty() ? std::vector{&solids::disc()} : found;
}

std::vector<Piece> pieces_of(const dice::Outcome& outcome, std::size_t most, const Styling& styling) {
    const int last_wave = last_wave_within(outcome, most);
    const bool needs_sets = dice_in_several_pieces(outcome, styling) > 1;
    const bool any_glows = std::ranges::any_of(outcome.groups, [](const dice::Group& group) {
        return std::ranges::any_of(group.dice, &dice::Die::glows);
    });
    int sets = 0;
    std::size_t dice_seen = 0;
    std::vector<Piece> pieces;
    for (const dice::Group& group : outcome.groups) {
        const SharedFaces face_sets = shared_faces(faces_for(group.kind, styling.pictures));
        const auto style = style_of(styling, static_cast<std::size_t>(&group - outcome.groups.data()));
        const bool told_by_style =
            style && needs_sets && dice_in_several_pieces(outcome, styling, style.get()) == 1;
        for (const dice::Die& die : group.dice) {
            const std::size_t index = dice_seen++;
            if (die.wave > last_wave)
                continue;
            const Markings shown = markings_for(group.kind, die.face, styling.pictures);
            const int set = needs_sets && shown.size() > 1 ? ++sets : 0;
            for (std::size_t i = 0; i < shown.size(); ++i) {
                const auto faces =
                    face_sets.empty() ? disc_showing(group.kind, die.face, shown[i]) : face_sets[i];
                const std::size_t side = side_bearing(*faces, shown[i]);
                pieces.push_back({
                    .faces = faces,
                    .side = side,
                    .label = faces->labels[side],
                    .number = pieces.size(),
                    .die = index,
                    .wave = die.wave,
                    .marks = marks_of(group.kind, die, i, shown.size()),
                    .critical = critical_of(outcome, group.kind, die, any_glows),
                    .colour = set > 0 && !told_by_style ? std::optional(set_colour(set))
                                                        : own_colour(group.kind, die),
                    .set = set,
                    .held_from = die.held_from,
                    .pieces_to_come = shown.size() - 1 - i,
                    .style = style,
                    .glow = glow_in(outcome, die),
                });
            }
        }
    }
    return pieces;
}

/// Every set gets one of these, since the theme's colour might be too like another set's.
Colour set_colour(int set) {
    constexpr std::array colours{rgb(0x9c1428), rgb(0x1c4fa8), rgb(0xe8b424), rgb(0x5d2a96),
                                 rgb(0xe9e4da), rgb(0x0c6e70), rgb(0xe87a22), rgb(0x202126)};
    return colours.at(static_cast<std::size_t>(set - 1) % colours.size());
}

std::vector<Piece> blank_pieces() {
    std::vector<Piece> pieces;
    for (const int sides : {20, 6, 12}) {
        const solids::Solid* solid = solids::solid_for(sides);
        DieFaces faces = on_solid({}, "blank-" + solid->name, solid, {Marking{}});
        pieces.push_back({.faces = std::make_shared<const DieFaces>(std::move(faces)),
                          .number = pieces.size(),
                          .die = pieces.size()});
    }
    return pieces;
}

PieceCount count_pieces(const dice::Outcome& outcome) {
    PieceCount count;
    for (const auto& [wave, pieces] : pieces_by_wave(outcome)) {
        count.first_wave = count.all == 0 ? pieces : count.first_wave;
        count.all += pieces;
    }
    return count;
}

} // namespace diecast::scene
