#include "ui/settings/effects_panel.hpp"

#include "audio/cues.hpp"
#include "audio/sound_file.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"

#include <algorithm>

namespace diecast::ui {

void EffectsPanel::draw(UiContext& ui, game::Game& game) {
    switch_row(ui, "close-ups", "Close in on small dice", game.preferences.close_ups);
    for (Section& section : sections_)
        draw_section(ui, game, section);
}

void EffectsPanel::draw_section(UiContext& ui, game::Game& game, Section& section) {
    game::Preferences& preferences = game.preferences;
    const bool is_good = section.critical == dice::Critical::success;
    const char* title = is_good ? "Critical" : "Fumble";
    const NamedRow named{title};
    space(ui, 6);
    Box beside = heading(ui, title);
    if (button(ui, beside.cut_right(ui.px(64)), is_good ? "try-critical" : "try-fumble", "Try it",
               ButtonKind::quiet))
        game.table.try_effect(section.critical);

    const std::span<const scene::Effect> effects = is_good ? scene::critical_effects : scene::fumble_effects;
    const std::vector<std::string> titles = all_capitalised(effects, scene::name_of);
    const auto chosen = static_cast<std::size_t>(
        std::ranges::find(effects, game::effects_of(preferences).of(section.critical)) - effects.begin());
    if (const auto picked =
            chips(ui, is_good ? "critical-effect" : "fumble-effect", titles, chosen, titles.size())) {
        (is_good ? preferences.critical_effect : preferences.fumble_effect) =
            scene::name_of(effects[*picked]);
        game.table.try_effect(section.critical);
    }
    space(ui, 4);
    choose_sound(ui, game, section, is_good ? preferences.critical_sound : preferences.fumble_sound);
}

void EffectsPanel::choose_sound(UiContext& ui, game::Game& game, Section& section, std::string& sound) {
    const bool is_file = !sound.empty() && sound != audio::no_sound;
    const std::filesystem::path file = is_file ? sound : "";
    std::vector<std::string> options{"The effect's own", "None"};
    if (is_file)
        options.push_back(file.filename().string());
    const std::size_t chosen = sound.empty() ? 0 : options.size() - 1;
    options.emplace_back("A file…");

    const char* id = section.critical == dice::Critical::success ? "critical-sound" : "fumble-sound";
    if (const auto picked = dropdown_row(ui, id, "Sound", options, chosen)) {
        section.problem.clear();
        if (*picked == options.size() - 1)
            section.picker.open(
                {FilePicker::Kind::open, "Choose a sound", {".wav", ".flac", ".ogg", ".opus", ".mp3"}, file});
        else if (*picked != chosen)
            sound = *picked == 0 ? std::string_view{} : audio::no_sound;
    }
    if (const std::optional<std::filesystem::path> path = section.picker.draw(ui, "sound-file")) {
        if (const auto samples = audio::read_sound(*path); !samples) {
            section.problem = samples.error().message;
        } else {
            std::error_code ignored;
            sound = std::filesystem::absolute(*path, ignored).string();
            game.table.try_effect(section.critical);
        }
    }
    if (!section.problem.empty())
        paragraph(ui, "sound-problem", section.problem, {Font::small, palette::gold});
}

} // namespace diecast::ui
