#include "ui/settings/settings_page.hpp"

#include "store/store.hpp"
#include "ui/roll/game_panel.hpp"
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
    if (const auto picked =
            dropdown_row(ui, "rules", "Notation", rules_titles(), static_cast<std::size_t>(box.rules())))
        box.choose_rules(dice::all_rules.at(*picked));
    advice(
        ui, "notation-advice",
        "How formulas are read. Standard suits any game; the others read them as another dice roller does.");
}

void draw_rolling_settings(UiContext& ui, game::Game& game, FormulaBox& box) {
    game::Preferences& preferences = game.preferences;
    draw_game_list(ui, form_row(ui, "Game"), game, box);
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

/// Each button has the width of its word, and an equal share of what is left.
std::optional<std::size_t> draw_section_row(UiContext& ui, std::span<const std::string> names,
                                            std::string_view chosen) {
    Box row = next_row(ui, 38).inset(0, ui.px(3));
    float spare = row.width() + ui.px(6);
    for (const std::string& name : names)
        spare -= text_width(ui, Font::strong, name) + ui.px(6);
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const float width = text_width(ui, Font::strong, names[i]) + spare / static_cast<float>(names.size());
        const NamedRow named{names[i]};
        if (button(ui, row.cut_left(i + 1 == names.size() ? row.width() : std::round(width)),
                   "settings-section", names[i], names[i] == chosen ? ButtonKind::chosen : ButtonKind::plain))
            picked = i;
        row.cut_left(ui.px(6));
    }
    return picked;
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
        // The galleries scroll by themselves, so that their previews stay in view.
        std::optional<ScrollRegion> page;
        if (section != Section::styles && section != Section::dice)
            page.emplace(ui, "settings", take_rest_of_page(ui, least_settings_height));
        space(ui, 6);
        switch (section) {
        case Section::rolling: draw_rolling_settings(ui, game, box); break;
        case Section::players: players_.draw(ui, game.players, screen.masking()); break;
        case Section::numbers: numbers_.draw(ui, game.numbers, screen); break;
        case Section::styles: styles_.draw(ui, game); break;
        case Section::dice: dice_.draw(ui, game, box); break;
        case Section::theme: theme_.draw(ui, game); break;
        case Section::throwing:
            draw_throwing(ui, game.preferences);
            draw_sound(ui, game.preferences);
            effects_.draw(ui, game);
            break;
        case Section::screens: draw_screen_panel(ui, game.preferences); break;
        case Section::accessibility: draw_accessibility(ui, screen, game.preferences.high_contrast); break;
        }
        if (page)
            space(ui);
    }
    ImGui::PopID();
}

SettingsPage::Section SettingsPage::choose_section(UiContext& ui, store::Store& store) {
    const std::array<std::string, 9> names{"Rolling", "Players", "Numbers", "Styles",       "Dice",
                                           "Theme",   "Throw",   "Screens", "Accessibility"};
    if (!section_) {
        const auto* const stored =
            std::ranges::find(names, store::setting(store, settings_section_key).value_or(""));
        section_ = stored == names.end() ? Section::rolling : static_cast<Section>(stored - names.begin());
    }
    constexpr std::size_t in_first_row = 5;
    for (const std::size_t first : {std::size_t{0}, in_first_row}) {
        const std::span row = std::span{names}.subspan(first, std::min(in_first_row, names.size() - first));
        if (const auto picked = draw_section_row(ui, row, names.at(static_cast<std::size_t>(*section_)))) {
            section_ = static_cast<Section>(first + *picked);
            store::save_setting(store, settings_section_key, row[*picked]);
        }
    }
    return *section_;
}

} // namespace diecast::ui
