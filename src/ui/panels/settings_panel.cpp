#include "ui/panels/settings_panel.hpp"

#include "ui/kit/arrange.hpp"
#include "ui/kit/choices.hpp"

#include <fmt/format.h>

namespace diecast::ui {
namespace {

constexpr float least_height = 160;

void percentage(Kit& kit, const char* id, std::string_view label, float& value, Range<float> range) {
    value = slider(kit, id, label, fmt::format("{:.0f}%", value * 100), value, {range.least, range.most});
}

void draw_throwing(Kit& kit, Preferences& preferences) {
    heading(kit, "Throw");
    preferences.tidy = toggle(kit, next_row(kit, 32), "tidy", "Tidy the dice into a row", preferences.tidy);
    percentage(kit, "die-size", "Die size", preferences.die_size, die_size_range);
    percentage(kit, "speed", "Speed", preferences.speed, speed_range);
    preferences.most_dice = static_cast<int>(
        slider(kit, "most-dice", "Most dice to throw", std::to_string(preferences.most_dice),
               static_cast<float>(preferences.most_dice), {most_dice_range.least, most_dice_range.most, 1}));
}

void draw_sound(Kit& kit, Preferences& preferences) {
    heading(kit, "Sound");
    percentage(kit, "volume", "Volume", preferences.volume, volume_range);
    preferences.muted = toggle(kit, next_row(kit, 32), "mute", "Mute", preferences.muted);
}

} // namespace

void SettingsPanel::draw(Kit& kit, State& state) {
    const Scrolling page{kit, "settings", take_rest_of_page(kit, least_height)};
    looks_.draw(kit, state);
    space(kit);
    draw_throwing(kit, state.preferences);
    space(kit);
    draw_sound(kit, state.preferences);
    space(kit);
}

} // namespace diecast::ui
