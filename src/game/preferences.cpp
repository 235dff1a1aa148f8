#include "game/preferences.hpp"

#include "base/numbers.hpp"
#include "store/store.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace diecast::game {
namespace {

/// Gives `visit` each preference's key, its member, and its range if it has one. The keys are kept for ever.
void each_preference(const auto& visit) {
    visit("rules", &Preferences::rules);
    visit("reduced_motion", &Preferences::reduced_motion);
    visit("audience_motion", &Preferences::audience_motion);
    visit("verbose", &Preferences::verbose);
    visit("quick_roll", &Preferences::quick_roll);
    visit("secret", &Preferences::secret);
    visit("blank_dice", &Preferences::blank_dice);
    visit("players_may_amend", &Preferences::players_may_amend);
    visit("disclosure", &Preferences::disclosure);
    visit("clear_after", &Preferences::clear_after, clear_after_range);
    visit("compact", &Preferences::compact);
    visit("high_contrast", &Preferences::high_contrast);
    visit("font_change", &Preferences::font_change, font_change_range);
    visit("four_sides", &Preferences::four_sides);
    visit("roll_list", &Preferences::roll_list);
    visit("fullscreen", &Preferences::fullscreen);
    visit("monitor", &Preferences::monitor, monitor_range);
    visit("audience", &Preferences::audience);
    visit("audience_fullscreen", &Preferences::audience_fullscreen);
    visit("audience_monitor", &Preferences::audience_monitor, monitor_range);
    visit("overlay", &Preferences::overlay);
    visit("overlay_position", &Preferences::overlay_position);
    visit("overlay_scale", &Preferences::overlay_scale, overlay_scale_range);
    visit("overlay_sound", &Preferences::overlay_sound);
    visit("overlay_seconds", &Preferences::overlay_seconds, clear_after_range);
    visit("overlay_key", &Preferences::overlay_key);
    visit("overlay_monitor", &Preferences::overlay_monitor, monitor_range);
    visit("speak", &Preferences::speak);
    visit("tidy", &Preferences::tidy);
    visit("most_dice", &Preferences::most_dice, most_dice_range);
    visit("die_size", &Preferences::die_size, die_size_range);
    visit("speed", &Preferences::speed, speed_range);
    visit("theme", &Preferences::theme);
    visit("accent", &Preferences::accent);
    visit("surface", &Preferences::surface);
    visit("surface_image", &Preferences::surface_image);
    visit("style", &Preferences::style);
    visit("rim", &Preferences::rim);
    visit("rim_colour", &Preferences::rim_colour);
    visit("card_plate", &Preferences::card_plate);
    visit("card_text", &Preferences::card_text);
    visit("card_accent", &Preferences::card_accent);
    visit("card_typeface", &Preferences::card_typeface);
    visit("card_logo", &Preferences::card_logo);
    visit("close_ups", &Preferences::close_ups);
    visit("critical_effect", &Preferences::critical_effect);
    visit("fumble_effect", &Preferences::fumble_effect);
    visit("critical_sound", &Preferences::critical_sound);
    visit("fumble_sound", &Preferences::fumble_sound);
    visit("volume", &Preferences::volume, volume_range);
    visit("muted", &Preferences::muted);
}

std::string written(const auto& value) {
    return fmt::format("{}", value);
}

std::string written(bool value) {
    return value ? "on" : "off";
}

std::string written(dice::Rules rules) {
    return std::string{dice::name_of(rules)};
}

std::string written(scene::Colour colour) {
    return scene::to_hex(colour);
}

constexpr std::array<std::string_view, 3> motion_names{"system", "on", "off"};

/// The names of each enumeration that is stored by name, in its order.
template <typename Choice>
constexpr std::span<const std::string_view> choice_names{};
template <>
constexpr std::span<const std::string_view> choice_names<Corner>{corner_names};
template <>
constexpr std::span<const std::string_view> choice_names<Motion>{motion_names};
template <>
constexpr std::span<const std::string_view> choice_names<store::Disclosure>{store::disclosure_names};
template <>
constexpr std::span<const std::string_view> choice_names<scene::Surface>{scene::surface_names};
template <>
constexpr std::span<const std::string_view> choice_names<scene::Rim>{scene::rim_names};
template <>
constexpr std::span<const std::string_view> choice_names<scene::Typeface>{scene::typeface_names};

template <typename Choice>
concept NamedChoice = !choice_names<Choice>.empty();

template <NamedChoice Choice>
std::string written(const Choice& choice) {
    return std::string{choice_names<Choice>[static_cast<std::size_t>(choice)]};
}

template <typename Value>
std::string written(const std::optional<Value>& value) {
    return value ? written(*value) : "";
}

void read(std::string_view text, std::string& value) {
    value = text;
}

void read(std::string_view text, bool& value) {
    if (text == written(!value))
        value = !value;
}

template <typename Number>
void read(std::string_view text, Number& value, Range<Number> range) {
    if (const auto number = base::parse_number<Number>(text); number >= range.least && number <= range.most)
        value = *number;
}

void read(std::string_view text, dice::Rules& rules) {
    rules = dice::rules_named(text).value_or(rules);
}

void read(std::string_view text, std::optional<scene::Colour>& colour) {
    colour = scene::parse_colour(text);
}

template <NamedChoice Choice>
void read(std::string_view text, std::optional<Choice>& choice) {
    const std::span<const std::string_view> names = choice_names<Choice>;
    if (const auto name = std::ranges::find(names, text); name != names.end())
        choice = static_cast<Choice>(name - names.begin());
}

template <NamedChoice Choice>
void read(std::string_view text, Choice& choice) {
    std::optional<Choice> named;
    read(text, named);
    choice = named.value_or(choice);
}

scene::Effect effect_named(std::string_view name, std::span<const scene::Effect> choices) {
    const auto found = std::ranges::find(choices, name, scene::name_of);
    return found == choices.end() ? choices.front() : *found;
}

} // namespace

Preferences load_preferences(store::Store& store) {
    Preferences preferences;
    each_preference([&](std::string_view key, auto member, auto... range) {
        if (const auto text = store::setting(store, key))
            read(*text, preferences.*member, range...);
    });
    return preferences;
}

void save_preferences(store::Store& store, const Preferences& preferences, const Preferences& saved) {
    each_preference([&](std::string_view key, auto member, auto...) {
        if (preferences.*member != saved.*member)
            store::save_setting(store, key, written(preferences.*member));
    });
}

scene::Effects effects_of(const Preferences& preferences) {
    return {effect_named(preferences.critical_effect, scene::critical_effects),
            effect_named(preferences.fumble_effect, scene::fumble_effects)};
}

scene::View overlay_view(const Preferences& preferences, glm::ivec2 size) {
    const int place = static_cast<int>(preferences.overlay_position);
    const glm::ivec2 column_and_row{place % 3, place / 3};
    const glm::vec2 used = glm::round(glm::vec2(size) * preferences.overlay_scale);
    const glm::vec2 corner = glm::round((glm::vec2(size) - used) * glm::vec2(column_and_row) / 2.f);
    return {size, {corner.x, corner.y, corner.x + used.x, corner.y + used.y}};
}

} // namespace diecast::game
