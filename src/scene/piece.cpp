#include "scene/piece.hpp"

#include "solids/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace diecast::scene {
namespace {

using dice::DieKind;
using dice::Family;
using Labels = std::vector<std::string>;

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

std::string narrative_label(dice::NarrativeFace face) {
    constexpr std::array<std::string_view, 9> letters{"", "S", "A", "F", "T", "X", "Y", "L", "D"};
    return fmt::format("{}{}", letters.at(static_cast<std::size_t>(face.first)),
                       letters.at(static_cast<std::size_t>(face.second)));
}

std::string face_label(const DieKind& kind, std::int64_t face) {
    if (kind.family == Family::fate)
        return std::array{"-", "", "+"}.at(static_cast<std::size_t>(face + 1));
    if (kind.family == Family::narrative)
        return narrative_label(dice::faces_of(kind.narrative)[static_cast<std::size_t>(face - 1)]);
    return std::to_string(face);
}

std::string name_of(const DieKind& kind) {
    constexpr std::array narrative{"boost",       "setback",   "ability", "difficulty",
                                   "proficiency", "challenge", "force"};
    switch (kind.family) {
    case Family::fate: return "dF";
    case Family::digits: return fmt::format("d{}%", fmt::join(kind.list, ""));
    case Family::listed: return fmt::format("d[{}]", fmt::join(kind.list, ","));
    case Family::narrative: return narrative.at(static_cast<std::size_t>(kind.narrative));
    case Family::numbered: break;
    }
    return kind.low == 1 ? fmt::format("d{}", kind.high) : fmt::format("d[{},{}]", kind.low, kind.high);
}

/// An odd number of labels goes on the solid twice.
DieFaces on_fair_solid(std::string name, const Labels& labels) {
    DieFaces faces{std::move(name), solids::solid_for(std::ssize(labels)), {}};
    for (std::size_t side = 0; side < faces.solid->sides.size(); ++side)
        faces.labels.push_back(labels[side % labels.size()]);
    return faces;
}

DieFaces digit_faces(const DieKind& kind, std::int64_t low, std::int64_t high, std::size_t zeros) {
    constexpr std::array<std::string_view, 3> places{"ones", "tens", "hundreds"};
    Labels labels;
    for (std::int64_t digit = low; digit <= high; ++digit)
        labels.push_back(place_label(digit, zeros));
    const std::string place =
        zeros < places.size() ? std::string(places.at(zeros)) : place_label(1, zeros) + "s";
    return on_fair_solid(name_of(kind) + "-" + place, labels);
}

std::size_t places_of(const DieKind& kind) {
    return kind.family == Family::digits ? kind.list.size() : decimal_places(kind);
}

std::vector<DieFaces> whole_die_faces(const DieKind& kind) {
    const std::int64_t count =
        kind.family == Family::listed ? std::ssize(kind.list) : kind.high - kind.low + 1;
    if (!solids::solid_for(count))
        return {};
    Labels labels;
    for (std::int64_t i = 0; i < count; ++i)
        labels.push_back(
            face_label(kind, kind.family == Family::listed ? kind.list[labels.size()] : kind.low + i));
    return {on_fair_solid(name_of(kind), labels)};
}

/// What each piece of a die shows when the die shows `face`.
Labels labels_for(const DieKind& kind, std::int64_t face) {
    Labels labels(places_of(kind));
    if (labels.empty())
        return {face_label(kind, face)};
    // The top face of a d100 has no place for its leading 1, and so shows 00 and 0.
    for (std::size_t zeros = 0; zeros < labels.size(); ++zeros, face /= 10)
        labels[labels.size() - 1 - zeros] = place_label(face % 10, zeros);
    return labels;
}

/// The stand-in for a die with too many faces. It is blank until it lands.
DieFaces disc_showing(std::int64_t face) {
    const std::string label = std::to_string(face);
    return {"disc-" + label, &solids::disc(), {label, label}};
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
std::optional<std::int64_t> worth_of(const dice::Die& die, std::size_t piece, std::size_t count) {
    const std::int64_t value = die.subtracted ? -die.value : die.value;
    if (value == die.face)
        return std::nullopt;
    std::int64_t place = 1;
    for (std::size_t i = piece + 1; i < count; ++i)
        place *= 10;
    return (piece == 0 ? value / place : value / place % 10) * place;
}

Marks marks_of(const dice::Die& die, std::size_t piece, std::size_t count) {
    return {.dropped = !die.kept && !die.rerolled,
            .rerolled = die.rerolled,
            .exploded = die.exploded || die.imploded,
            .success = die.success,
            .failure = die.failure,
            .worth = worth_of(die, piece, count)};
}

/// The outcome says whether the roll is critical; this finds the die that made it so.
dice::Critical critical_of(const dice::Outcome& outcome, const dice::DieKind& kind, const dice::Die& die) {
    const bool kept_d20 =
        die.kept && kind.family == dice::Family::numbered && kind.low == 1 && kind.high == 20;
    const bool decides = outcome.rules != dice::Rules::fortuna || die.wave == 0;
    const std::int64_t face = outcome.critical == dice::Critical::success ? 20 : 1;
    return kept_d20 && decides && die.face == face ? outcome.critical : dice::Critical::none;
}

std::size_t dice_in_several_pieces(const dice::Outcome& outcome) {
    std::size_t count = 0;
    for (const dice::Group& group : outcome.groups)
        count += solids_for(group.kind).size() > 1 ? group.dice.size() : 0;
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

std::vector<DieFaces> faces_for(const DieKind& kind) {
    const std::size_t places = places_of(kind);
    if (places == 0)
        return whole_die_faces(kind);
    std::vector<DieFaces> face_sets;
    for (std::size_t i = 0; i < places; ++i) {
        const std::size_t zeros = places - 1 - i;
        face_sets.push_back(kind.family == Family::digits ? digit_faces(kind, 1, kind.list[i], zeros)
                                                          : digit_faces(kind, 0, 9, zeros));
    }
    return face_sets;
}

std::vector<std::size_t> sides_showing(const DieFaces& faces, std::string_view label) {
    std::vector<std::size_t> sides;
    for (std::size_t side = 0; side < faces.labels.size(); ++side) {
        if (faces.labels[side] == label)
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
    const bool needs_sets = dice_in_several_pieces(outcome) > 1;
    int sets = 0;
    std::size_t dice_seen = 0;
    std::vector<Piece> pieces;
    for (const dice::Group& group : outcome.groups) {
        const SharedFaces face_sets = shared_faces(faces_for(group.kind));
        const auto place = static_cast<std::size_t>(&group - outcome.groups.data());
        for (const dice::Die& die : group.dice) {
            const std::size_t index = dice_seen++;
            if (die.wave > last_wave)
                continue;
            const std::vector<std::string> labels = labels_for(group.kind, die.face);
            const int set = needs_sets && labels.size() > 1 ? ++sets : 0;
            for (std::size_t i = 0; i < labels.size(); ++i) {
                pieces.push_back({
                    .faces = face_sets.empty() ? std::make_shared<const DieFaces>(disc_showing(die.face))
                                               : face_sets[i],
                    .label = labels[i],
                    .number = pieces.size(),
                    .die = index,
                    .wave = die.wave,
                    .marks = marks_of(die, i, labels.size()),
                    .critical = critical_of(outcome, group.kind, die),
                    .colour = set > 0 ? std::optional(set_colour(set)) : own_colour(group.kind, die),
                    .set = set,
                    .held_from = die.held_from,
                    .pieces_to_come = labels.size() - 1 - i,
                    .style = place < styling.styles.size() ? styling.styles[place] : nullptr,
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
        DieFaces faces{"blank-" + solid->name, solid, std::vector<std::string>(solid->sides.size())};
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
