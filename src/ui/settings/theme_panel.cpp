#include "ui/settings/theme_panel.hpp"

#include "scene/shading.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/portraits.hpp"

#include <algorithm>

namespace diecast::ui {
namespace {

struct Accent {
    const char* name;
    unsigned colour;
};

constexpr std::array<Accent, 8> accents{{{"Ember", 0xd2571a},
                                         {"Amber", 0xdca32b},
                                         {"Jade", 0x148a62},
                                         {"Sapphire", 0x1c4fb8},
                                         {"Amethyst", 0x6a2fa8},
                                         {"Rose", 0xd4588c},
                                         {"Ivory", 0xece3cd},
                                         {"Jet", 0x17171b}}};

void choose_theme(UiContext& ui, game::ThemeLibrary& library, game::Preferences& preferences) {
    TileGrid grid{ui, 84, 56};
    for (const scene::Theme& theme : library.themes().all) {
        if (tile(
                ui, grid.next(), "theme", as_title(theme.name), &theme == &library.chosen(preferences),
                {.dice = {scene::highest_of(20), scene::highest_of(6)}, .style = theme.dice, .table = theme}))
            library.choose(theme.name, preferences);
    }
    for (const std::string& problem : library.themes().problems)
        advice(ui, "theme-problem", problem, palette::gold);
}

void choose_accent(UiContext& ui, game::ThemeLibrary& library, game::Preferences& preferences) {
    std::optional<scene::Colour>& accent = preferences.accent;
    Box row = next_row(ui, 32);
    const float width = row.width() / (accents.size() + 1);
    const scene::Colour own = library.chosen(preferences).dice.colour;
    if (swatch(ui, row.cut_left(width), "accent", "The theme's own colour", own, !accent))
        accent.reset();
    for (const Accent& each : accents) {
        const scene::Colour colour = scene::rgb(each.colour);
        ImGui::PushID(each.name);
        if (swatch(ui, row.cut_left(width), "accent", each.name, colour, accent == colour))
            accent = colour;
        ImGui::PopID();
    }
}

void choose_surface(UiContext& ui, game::Game& game) {
    const std::vector<std::string> titles = all_capitalised(scene::surface_names);
    const scene::Theme theme = game.themes.theme(game.preferences);
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(scene::surface_names, scene::surface_variant(theme)) -
                                 scene::surface_names.begin());
    if (const auto picked = chips(ui, "surface", titles, chosen, titles.size()))
        game.themes.choose(static_cast<scene::Surface>(*picked), game.preferences);
}

} // namespace

void ThemePanel::draw(UiContext& ui, game::Game& game) {
    choose_theme(ui, game.themes, game.preferences);
    heading(ui, "Dice that have no style");
    choose_accent(ui, game.themes, game.preferences);
    if (scene::Colour colour = game.theme().dice.colour; accent_.draw(ui, "accent-hex", "Colour", colour))
        game.preferences.accent = colour;

    heading(ui, "Floor");
    choose_surface(ui, game);
    space(ui, 5);
    choose_picture(ui, game);
    branding_.draw(ui, game);
    space(ui);
    if (!game.themes.folder().empty())
        advice(ui, "theme-advice", "Themes of your own go in " + game.themes.folder().string());
}

void ThemePanel::choose_picture(UiContext& ui, game::Game& game) {
    const std::filesystem::path chosen{game.preferences.surface_image};
    Box row = next_row(ui);
    const Box cross = row.cut_right(chosen.empty() ? 0 : ui.px(control_height));
    if (button(ui, row, "surface-image", chosen.empty() ? "A picture or a logo…" : chosen.filename().string(),
               ButtonKind::plain, Icon::folder))
        picker_.open({FilePicker::Kind::open,
                      "Choose a picture for the floor",
                      {".png", ".jpg", ".jpeg", ".bmp"},
                      chosen});
    if (!chosen.empty() &&
        icon_button(ui, cross, "remove-surface-image", "Remove the picture", Icon::cross, 14))
        game.set_surface_image({});
    if (const std::optional<std::filesystem::path> file = picker_.draw(ui, "surface-file"))
        game.set_surface_image(*file);
}

} // namespace diecast::ui
