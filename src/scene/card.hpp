// The text of a result: on the card, which is shown large below the tray, and in short for a tag or the list.
// src/typeset draws it.
#pragma once

#include "diecast/dice/outcome.hpp"
#include "scene/colour.hpp"

namespace diecast::scene {

struct Styling;
struct Throw;

/// The part of a total that has one label, or a tally beside it.
struct Subtotal {
    std::string label;
    std::string total;
    std::optional<Colour> colour; ///< Of its dice, if they have a style of their own.

    bool operator==(const Subtotal&) const = default;
};

struct Card {
    std::string heading; ///< What was rolled.
    std::string total;   ///< Empty while the dice are in the air.
    std::string detail;  ///< How the total came about.
    std::string remark;  ///< "Natural 20", "better than 82% of rolls", why the dice were not thrown.
    dice::Critical critical = dice::Critical::none;
    std::string warning;                  ///< The roll's warnings, on one line.
    std::optional<dice::Verdict> verdict; ///< A game's, or a check's. It leads the card.
    std::vector<Subtotal> subtotals;

    /// There is room for four lines, and the detail is the one to do without.
    std::string shown_detail() const {
        return subtotals.empty() || warning.empty() || remark.empty() ? detail : "";
    }
    bool operator==(const Card&) const = default;
};

/// A result in short.
struct Summary {
    std::string name;  ///< The player's. Empty for the game master.
    std::string label; ///< What it was for, or else what was rolled.
    std::string total;
    std::optional<Colour> colour; ///< Of its dice, if they are not the usual ones.
    std::optional<dice::Verdict> verdict;
    dice::Critical critical = dice::Critical::none;

    /// The verdict's text, unless its mark says as much.
    std::string meaning() const;

    bool operator==(const Summary&) const = default;
};

/// A part of the list of recent rolls: one roll with no title, or several that belong together.
struct ListSection {
    std::string title;
    std::vector<Summary> rows;

    bool operator==(const ListSection&) const = default;
};

/// The formula, for a line that also shows `label`. Pasted text holds its own label, which is left out.
std::string heading_of(const dice::Outcome& outcome, std::string_view label = {});

/// The label and what was rolled, in the game's words.
std::string title_of(const dice::Outcome& outcome, std::string_view label);

Card card_in_flight(const dice::Outcome& outcome);
Card card_at_rest(const dice::Outcome& outcome);
/// With each subtotal in the colour of its dice.
Card card_at_rest(const dice::Outcome& outcome, const Styling& styling);
/// Says how many dice were not thrown. Empty if all were.
std::string unthrown_remark(const Throw& thrown);
/// With that remark.
Card card_at_rest(const dice::Outcome& outcome, const Throw& thrown, const Styling& styling);

/// A name as part of a line, marked so that one written from right to left does not reorder the rest.
std::string isolated(std::string_view name);

/// Adds to the card's remark.
void add_remark(Card& card, std::string_view remark);

} // namespace diecast::scene
