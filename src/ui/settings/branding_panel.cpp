#include "ui/settings/branding_panel.hpp"

#include "scene/card_inks.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"

namespace diecast::ui {
namespace {

void choose_own_colour(UiContext& ui, ColourRow& row, const char* id, std::string_view label,
                       std::optional<scene::Colour>& chosen, scene::Colour usual) {
    if (scene::Colour colour = chosen.value_or(usual); row.draw(ui, id, label, colour))
        chosen = colour;
}

/// A heading, with a button that undoes the user's choices under it if there are any.
void heading_with_reset(UiContext& ui, std::string_view title, const char* id, auto&... choices) {
    Box rest = heading(ui, title);
    if ((choices || ...) && button(ui, rest.cut_right(ui.px(64)), id, "Reset", ButtonKind::quiet))
        (choices.reset(), ...);
}

} // namespace

void BrandingPanel::draw(UiContext& ui, game::Game& game) {
    draw_rim(ui, game.theme(), game.preferences);
    draw_card(ui, game);
}

void BrandingPanel::draw_rim(UiContext& ui, const scene::Theme& theme, game::Preferences& preferences) {
    heading_with_reset(ui, "Rim", "reset-rim", preferences.rim, preferences.rim_colour);
    const std::vector<std::string> rims = all_capitalised(scene::rim_names);
    if (const auto picked = chips(ui, "rim", rims, static_cast<std::size_t>(theme.rim), rims.size())) {
        preferences.rim = static_cast<scene::Rim>(*picked);
        preferences.rim_colour.reset();
    }
    choose_own_colour(ui, rim_, "rim-colour", "Colour", preferences.rim_colour,
                      theme.rim_colour.value_or(scene::usual_colour(theme.rim)));
}

void BrandingPanel::draw_card(UiContext& ui, game::Game& game) {
    game::Preferences& preferences = game.preferences;
    heading_with_reset(ui, "Result card", "reset-card", preferences.card_plate, preferences.card_text,
                       preferences.card_accent, preferences.card_typeface);
    const scene::CardStyle style = game.theme().card;
    const scene::CardInks inks = scene::inks_of(style);
    choose_own_colour(ui, plate_, "card-colour", "Colour", preferences.card_plate, inks.plate);
    choose_own_colour(ui, text_, "card-text", "Text", preferences.card_text, inks.text);
    choose_own_colour(ui, accent_, "card-accent", "Accent", preferences.card_accent, inks.accent);
    const auto typefaces = all_capitalised(std::span{scene::typeface_names}.first(scene::lettered_typefaces));
    if (const auto picked = dropdown_row(ui, "card-typeface", "Typeface", typefaces,
                                         static_cast<std::size_t>(style.typeface)))
        preferences.card_typeface = static_cast<scene::Typeface>(*picked);
    const std::string logo = std::filesystem::path(preferences.card_logo).filename().string();
    if (const auto file = logo_.draw(ui, "card-logo", "Logo", logo)) {
        if (const Status chosen = game.themes.choose_card_logo(*file, preferences); !chosen)
            game.report(chosen.error().message);
    }
}

} // namespace diecast::ui
