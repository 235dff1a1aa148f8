// What the editors of styles and of dice have in common.
#pragma once

#include "game/pack_library.hpp"
#include "ui/widgets/portraits.hpp"

namespace diecast::ui {

/// The height of the preview at the top of a page, in logical pixels.
inline constexpr float preview_height = 112;
/// What a page leaves for its list or its form, even if the page must then scroll.
inline constexpr float least_form_height = 130;

/// The dice that a style is previewed on.
scene::Showcase set_of_dice(const scene::Style& style);

/// A list of the styles, after `none`. A name that no pack has stays on offer.
void choose_style(UiContext& ui, const Box& box, const char* id, const game::PackLibrary& packs,
                  std::string& name, const char* none);

/// Takes a row, and cuts it into `count` equal boxes.
std::vector<Box> button_boxes(const UiContext& ui, std::size_t count);

/// A button that takes two presses.
bool confirm_deletion(UiContext& ui, const Box& box, const char* id, Confirmation<bool>& confirmation);

/// Where packs go, and what is wrong with those that are there.
void draw_packs_advice(UiContext& ui, const game::PackLibrary& packs);

/// Writes nothing if `refusal` is empty.
void draw_refusal(UiContext& ui, const char* id, const std::string& refusal);

} // namespace diecast::ui
