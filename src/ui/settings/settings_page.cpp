#include "ui/settings/settings_page.hpp"

#include "scene/shading.hpp"
#include "store/store.hpp"
#include "themes/theme_files.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"
#include "ui/windows/window.hpp"

#include <fmt/format.h>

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
    library.refresh();
    const themes::Themes& themes = library.themes();
    std::vector<std::string> titles;
    titles.reserve(themes.all.size());
    for (const scene::Theme& theme : themes.all)
        titles.push_back(as_title(theme.name));
    const auto chosen = static_cast<std::size_t>(&library.chosen(preferences) - themes.all.data());
    if (const auto picked = dropdown(ui, next_row(ui), "theme", titles, chosen))
        library.choose(themes.all.at(*picked).name, preferences);
    for (const std::string& problem : themes.problems) {
        space(ui, 6);
        paragraph(ui, "theme-problem", problem, {Font::small, palette::gold});
    }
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
    std::vector<std::string> titles;
    titles.reserve(scene::surface_names.size());
    for (const std::string_view name : scene::surface_names)
        titles.push_back(capitalised(name));
    const scene::Theme theme = game.themes.theme(game.preferences);
    const auto chosen =
        static_cast<std::size_t>(std::ranges::find(scene::surface_names, scene::surface_variant(theme)) -
                                 scene::surface_names.begin());
    if (const auto picked = chips(ui, "surface", titles, chosen, titles.size()))
        game.themes.choose(static_cast<scene::Surface>(*picked), game.preferences);
}

void choose_audience_motion(UiContext& ui, std::optional<game::Motion>& reduction) {
    constexpr std::array<std::optional<game::Motion>, 4> values{std::nullopt, game::Motion::system,
                                                                game::Motion::on, game::Motion::off};
    const std::array<std::string, 4> options{"As the panel", "As the system", "Reduced", "Full"};
    const auto chosen = static_cast<std::size_t>(std::ranges::find(values, reduction) - values.begin());
    if (const auto picked = dropdown_row(ui, "audience-motion", "Motion", options, chosen))
        reduction = values.at(*picked);
}

constexpr float least_settings_height = 160;
constexpr std::string_view settings_section_key = "settings_section";

void percentage_in_range(UiContext& ui, const char* id, std::string_view label, float& value,
                         game::Range<float> range) {
    percentage_row(ui, id, label, value, range.least, range.most);
}

/// A label with a few buttons beside it. Gives the place of the one in force.
std::size_t button_row(UiContext& ui, const char* id, std::string_view label,
                       std::span<const std::string> options, std::size_t chosen) {
    const float indent =
        std::max(std::round(rest_of_page().width() * 0.36f), text_width(ui, Font::body, label) + ui.px(gap));
    draw_text(ui, rest_of_page().cut_top(ui.px(38)), label, {.colour = palette::muted});
    ImGui::Indent(indent);
    chosen = chips(ui, id, options, chosen, options.size()).value_or(chosen);
    ImGui::Unindent(indent);
    return chosen;
}

void choose_clearing(UiContext& ui, float& seconds) {
    constexpr auto stops = std::to_array<float>({0, 2, 3, 5, 10, 15, 20, 30, 60, 120, 300, 600, 1800, 3600});
    delay_row(ui, "clear-after", "Clear the table", seconds, stops);
}

void choose_secret_sign(UiContext& ui, bool& blank_dice) {
    const std::array<std::string, 2> signs{"Blank dice", "No sign"};
    blank_dice = button_row(ui, "secret-sign", "Secret rolls", signs, blank_dice ? 0 : 1) == 0;
}

void choose_notation(UiContext& ui, FormulaBox& box) {
    std::vector<std::string> titles;
    std::ranges::transform(dice::all_rules, std::back_inserter(titles),
                           [](dice::Rules rules) { return title_of(rules); });
    if (const auto picked =
            dropdown_row(ui, "rules", "Notation", titles, static_cast<std::size_t>(box.rules())))
        box.choose_rules(dice::all_rules.at(*picked));
    advice(
        ui, "notation-advice",
        "How formulas are read. Standard suits any game; the others read them as another dice roller does.");
}

void draw_rolling_settings(UiContext& ui, game::Preferences& preferences, FormulaBox& box) {
    choose_notation(ui, box);
    const std::array<std::string, 2> manners{"Add a die", "Roll at once"};
    preferences.quick_roll =
        button_row(ui, "manner", "Dice buttons", manners, preferences.quick_roll ? 1 : 0) == 1;
    const std::array<std::string, 2> outputs{"Verbose", "Brief"};
    preferences.verbose = button_row(ui, "output", "Results", outputs, preferences.verbose ? 0 : 1) == 0;
    choose_secret_sign(ui, preferences.blank_dice);
    choose_clearing(ui, preferences.clear_after);
    switch_row(ui, "roll-list", "List of recent rolls", preferences.roll_list);
    switch_row(ui, "players-may-amend", "Players may change their rolls", preferences.players_may_amend);
}

void choose_motion(UiContext& ui, ScreenState& screen) {
    const std::array<std::string, 3> options{"System", "On", "Off"};
    const game::Motion in_force = screen.motion_in_force();
    const Box words = next_row(ui, 26);
    draw_text(ui, words, "Reduced motion", {.colour = palette::muted});
    if (in_force == game::Motion::system)
        draw_text(ui, words, screen.reduced_motion() ? "Now on" : "Now off", {.align = Align::right});
    if (const auto picked =
            chips(ui, "reduced-motion", options, static_cast<std::size_t>(in_force), options.size()))
        screen.set_reduced_motion(static_cast<game::Motion>(*picked));
}

/// These are buttons, since a slider would move from under the pointer while it was dragged.
void choose_text_size(UiContext& ui, ScreenState& screen) {
    Box row = next_row(ui).inset(0, ui.px(3));
    Box steps = row.cut_right(ui.px(104));
    draw_text(ui, row, "Text size", {.colour = palette::muted});
    fill(ui, steps, palette::raised);
    if (icon_button(ui, steps.cut_left(ui.px(32)), "smaller-text", "Smaller (Ctrl+Minus)", Icon::minus))
        screen.change_text_size(-1);
    if (icon_button(ui, steps.cut_right(ui.px(32)), "larger-text", "Larger (Ctrl+Plus)", Icon::plus))
        screen.change_text_size(1);
    const std::string shown = fmt::format("{:+}", screen.font_change());
    dump_text(ui, steps, "text-size", "Text size", shown);
    draw_text(ui, steps, shown, {.align = Align::centre});
}

void draw_accessibility(UiContext& ui, ScreenState& screen, bool& contrast) {
    choose_motion(ui, screen);

    contrast = toggle(ui, next_row(ui), "high-contrast", "High contrast", contrast);
    choose_text_size(ui, screen);
}

void draw_throwing(UiContext& ui, game::Preferences& preferences) {
    switch_row(ui, "tidy", "Tidy the dice into a row", preferences.tidy);
    percentage_in_range(ui, "die-size", "Die size", preferences.die_size, game::die_size_range);
    percentage_in_range(ui, "speed", "Speed", preferences.speed, game::speed_range);
    preferences.most_dice =
        static_cast<int>(slider(ui, "most-dice", "Most dice to throw", std::to_string(preferences.most_dice),
                                static_cast<float>(preferences.most_dice),
                                {game::most_dice_range.least, game::most_dice_range.most, 1}));
}

void draw_sound(UiContext& ui, game::Preferences& preferences) {
    heading(ui, "Sound");
    percentage_in_range(ui, "volume", "Volume", preferences.volume, game::volume_range);
    switch_row(ui, "mute", "Mute", preferences.muted);
    switch_row(ui, "speak", "Speak results", preferences.speak);
}

void draw_screen_panel(UiContext& ui, game::Preferences& preferences) {
    heading(ui, "This window");
    switch_row(ui, "fullscreen", "Full screen (F11)", preferences.fullscreen);
    choose_monitor(ui, "monitor", preferences.monitor);
    switch_row(ui, "four-sides", "Result faces all four sides", preferences.four_sides);

    space(ui);
    heading(ui, "Audience");
    switch_row(ui, "audience", "Audience window", preferences.audience);
    // These can be set first, so that the window opens in the right place.
    switch_row(ui, "audience-fullscreen", "Full screen", preferences.audience_fullscreen);
    choose_monitor(ui, "audience-monitor", preferences.audience_monitor);
    choose_audience_motion(ui, preferences.audience_motion);
}

} // namespace

void AppearancePanel::draw(UiContext& ui, game::Game& game) {
    choose_theme(ui, game.themes, game.preferences);
    space(ui);
    choose_accent(ui, game.themes, game.preferences);
    space(ui, 6);
    draw_colour_field(ui, game.themes, game.preferences);

    heading(ui, "Floor");
    choose_surface(ui, game);
    space(ui, 5);
    choose_picture(ui, game);
    space(ui);
    if (!game.themes.folder().empty())
        advice(ui, "theme-advice", "Themes of your own go in " + game.themes.folder().string());
}

void AppearancePanel::draw_colour_field(UiContext& ui, game::ThemeLibrary& library,
                                        game::Preferences& preferences) {
    Box row = next_row(ui, 32);
    const Box box = row.cut_right(ui.px(96));
    draw_text(ui, row, "Colour", {.colour = palette::muted});

    const std::string shown = typed_colour_.value_or(scene::to_hex(library.theme(preferences).dice.colour));
    const auto colour_in = [](const std::string& text) {
        return scene::parse_colour(text.starts_with('#') ? text : '#' + text);
    };
    std::string text = shown;
    const FieldState typing =
        text_field(ui, box, "accent-hex", text, {.hint = "#rrggbb", .wrong = !colour_in(shown)});
    if (text != shown && colour_in(text))
        preferences.accent = colour_in(text);
    typed_colour_ = typing.editing ? std::optional{text} : std::nullopt;
}

void AppearancePanel::choose_picture(UiContext& ui, game::Game& game) {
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

void choose_monitor(UiContext& ui, const char* id, int& number, const char* unchosen) {
    std::vector<std::string> options{unchosen};
    for (const std::string& name : Desktop::monitor_names())
        options.push_back(fmt::format("{}: {}", options.size(), name));
    const std::size_t unconnected = options.size();
    const std::size_t chosen = std::min(static_cast<std::size_t>(number), unconnected);
    if (chosen == unconnected)
        options.push_back(fmt::format("{}: not connected", number));
    if (const auto picked = dropdown_row(ui, id, "Monitor", options, chosen); picked && picked != unconnected)
        number = static_cast<int>(*picked);
}

void SettingsPage::draw(UiContext& ui, game::Game& game, ScreenState& screen, FormulaBox& box) {
    const Section section = choose_section(ui, game.store);
    space(ui, 4);
    fill(ui, next_row(ui, 1), palette::line, 0);
    ImGui::PushID(static_cast<int>(section)); // Each section keeps its own place in its scrolling.
    {
        const ScrollRegion page{ui, "settings", take_rest_of_page(ui, least_settings_height)};
        space(ui, 6);
        switch (section) {
        case Section::rolling: draw_rolling_settings(ui, game.preferences, box); break;
        case Section::players: players_.draw(ui, game.players, screen.masking()); break;
        case Section::numbers: numbers_.draw(ui, game.numbers, screen); break;
        case Section::theme: appearance_.draw(ui, game); break;
        case Section::throwing:
            draw_throwing(ui, game.preferences);
            draw_sound(ui, game.preferences);
            break;
        case Section::screens: draw_screen_panel(ui, game.preferences); break;
        case Section::accessibility: draw_accessibility(ui, screen, game.preferences.high_contrast); break;
        }
        space(ui);
    }
    ImGui::PopID();
}

SettingsPage::Section SettingsPage::choose_section(UiContext& ui, store::Store& store) {
    const std::array<std::string, 7> names{"Rolling", "Players", "Numbers",      "Theme",
                                           "Throw",   "Screens", "Accessibility"};
    if (!section_) {
        const auto* const stored =
            std::ranges::find(names, store::setting(store, settings_section_key).value_or(""));
        section_ = stored == names.end() ? Section::rolling : static_cast<Section>(stored - names.begin());
    }
    // The second row has fewer, so that its long word fits.
    constexpr std::size_t in_first_row = 4;
    for (const std::size_t first : {std::size_t{0}, in_first_row}) {
        const std::span row = std::span{names}.subspan(first, std::min(in_first_row, names.size() - first));
        const auto chosen = static_cast<std::size_t>(*section_);
        const NamedRow named{row.front()};
        if (const auto picked = chips(ui, "settings-section", row,
                                      chosen < first ? row.size() : chosen - first, row.size())) {
            section_ = static_cast<Section>(first + *picked);
            store::save_setting(store, settings_section_key, row[*picked]);
        }
    }
    return *section_;
}

} // namespace diecast::ui
