// From the engine's dice to the pieces that lie on the table, and the labels on their faces. A d100 is one
// die, but two pieces.
#pragma once

#include "diecast/dice/die_kind.hpp"
#include "diecast/dice/outcome.hpp"
#include "scene/style.hpp"
#include "solids/solid.hpp"

#include <map>
#include <memory>

namespace diecast::scene {

/// What one side bears: the first of these that is there and can be drawn. With none, it is blank.
struct Marking {
    SharedArtwork picture;
    std::string text; ///< A numeral, a sign, or words in any script.
    dice::Tallies symbols;
    std::int64_t value = 0; ///< Of a pack's face.

    bool operator==(const Marking&) const = default;
};

/// Where a style's logo goes.
struct LogoPlace {
    std::size_t side = 0; ///< The highest, and with it any that bears the same.
    bool alone = false;   ///< The solid tells what that side is worth, and so the numeral may be left out.

    bool operator==(const LogoPlace&) const = default;
};

/// A solid with something on each side.
struct DieFaces {
    std::string name; ///< As JSON has it: "d20", "dF", "d100-tens", "d{weather}". It outlasts a pack's edits.
    const solids::Solid* solid = nullptr;
    std::vector<std::string> labels; ///< What JSON calls each side. Sides that differ may share a label.
    std::vector<Marking> markings;   ///< One for each side.
    std::optional<LogoPlace> logo;   ///< None where it could be taken for one of the die's own pictures.

    bool operator==(const DieFaces&) const = default;
};

/// Pictures by their digests.
using Pictures = std::map<std::string, SharedArtwork>;

/// As its die bears it: "00" for the lowest face of a tens die, and "+" for the highest of a Fate die.
std::string face_in_words(const dice::DieKind& kind, std::int64_t face);

/// The pieces that one die is thrown as, most significant first. None if it has too many faces to read.
std::vector<DieFaces> faces_for(const dice::DieKind& kind, const Pictures& pictures = {});

struct Marks {
    bool dropped = false;
    bool rerolled = false;
    bool exploded = false;
    bool success = false;
    bool failure = false;
    /// What the piece counts as, if its die is not worth its face. The pieces of a die add up to its value.
    std::optional<std::int64_t> worth;

    bool dimmed() const { return dropped || rerolled; }
    bool operator==(const Marks&) const = default;
};

struct Piece {
    std::shared_ptr<const DieFaces> faces;
    std::size_t side = 0;   ///< The first that bears the face which it must show.
    std::string label;      ///< Of that side.
    std::size_t number = 0; ///< Its place among the pieces of its roll.
    std::size_t die = 0;    ///< The place of its die in the roll's JSON, from 0, across all groups.
    int wave = 0;
    Marks marks;
    dice::Critical critical = dice::Critical::none;
    std::optional<Colour> colour; ///< Its own, in place of its style's.
    int set = 0; ///< From 1, where several dice are each made of several pieces; those of one die share it.
    std::optional<std::size_t> held_from; ///< For a held die, its place in the roll that was amended.
    std::size_t pieces_to_come = 0;       ///< Of the same die, straight after it: 1 for the tens of a d100.
    std::shared_ptr<const Style> style;   ///< Null for the usual one.
    std::optional<dice::Tone> glow;       ///< The tone of a game's verdict, if that rests on this die.

    const solids::Solid& solid() const { return *faces->solid; }
    bool operator==(const Piece&) const = default;
};

/// All the sides that bear a piece's face: a d3 has two of each.
std::vector<std::size_t> sides_showing(const Piece& piece);

/// The solids that one die of this kind is thrown as.
std::vector<const solids::Solid*> solids_for(const dice::DieKind& kind);

/// What the dice of one outcome look like.
struct Styling {
    /// For each of its groups. One that is null or left out has the usual style.
    std::vector<std::shared_ptr<const Style>> styles;
    Pictures pictures; ///< Those on the faces of its pack dice.
};

/// An outcome's pieces, term by term. If there are over `most`, the latest waves are left out.
std::vector<Piece> pieces_of(const dice::Outcome& outcome, std::size_t most, const Styling& styling = {});

/// A colour for one of several sets of dice, from 1.
Colour set_colour(int set);

/// A few dice with nothing on them, which stand for any secret roll.
std::vector<Piece> blank_pieces();

struct PieceCount {
    std::size_t first_wave = 0;
    std::size_t all = 0;
};
PieceCount count_pieces(const dice::Outcome& outcome);

} // namespace diecast::scene
