// What a series is called on the card, on its tags and in the list.
#pragma once

#include "table/series.hpp"

namespace diecast::table {

/// Between the label of a throw and that of one of its rolls, or its source: "Javelin · damage".
inline constexpr std::string_view label_divider = " · ";

inline constexpr std::size_t longest_summary = 80; ///< In bytes.

/// Whether it has different rolls, such as an attack and its damage, and not one roll repeated.
bool is_mixed(std::span<const Appearance> series);
/// Whether it is a roll for each of several named creatures, as initiative is.
bool is_one_roll_each(std::span<const Appearance> series);
/// A roll's number among those of its series that are like it, from 1. 0 if there is no other.
std::size_t number_in(std::span<const Appearance> series, std::size_t index);

scene::Summary summary_of(std::span<const Appearance> series, std::size_t index);
/// "3 of 6", if each is either a success or a failure.
std::string tally_of(std::span<const scene::Summary> rolls);
/// Without the player's name.
std::string title_of(std::span<const Appearance> series);
/// Of its card.
std::string heading_for(std::span<const Appearance> series);
/// `rolls` are the series' summaries. Its checks come first: one gives the card its verdict, and several a
/// tally.
scene::Card result_card(std::span<const Appearance> series, std::span<const scene::Summary> rolls);

} // namespace diecast::table
