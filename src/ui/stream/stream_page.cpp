#include "ui/stream/stream_page.hpp"

#include "ui/settings/settings_page.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text.hpp"
#include "ui/windows/overlay_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace diecast::ui {
namespace {

constexpr float least_page_height = 160;

std::string corner_title(game::Corner corner) {
    return as_title(game::corner_names.at(static_cast<std::size_t>(corner)));
}

bool place_button(UiContext& ui, const Box& cell, game::Corner corner, bool chosen) {
    ImGui::PushID(static_cast<int>(corner));
    const Interaction state =
        interact(ui, cell, "overlay-position", corner_title(corner), chosen ? "chosen" : "");
    ImGui::PopID();
    const Box face = cell.inset(ui.px(2), ui.px(2));
    const Colour background = state.hovered ? palette::track : palette::hovered;
    fill(ui, face, chosen ? palette::gold : background, 4);
    draw_icon(ui, chosen ? Icon::d20 : Icon::none, face.centre(), palette::on_gold);
    show_focus(ui, cell.inset(-ui.px(1), -ui.px(1)), state, 6);
    return state.pressed;
}

/// A grid of nine buttons, one for each position on the video.
void choose_position(UiContext& ui, game::Corner& position) {
    Box row = next_row(ui, 80);
    const ImVec2 cell{ui.px(42), ui.px(24)};
    const Box screen = row.cut_right(3 * cell.x).cut_top(3 * cell.y);
    draw_text(ui, row.cut_top(cell.y), "Position", {.colour = palette::muted});
    draw_text(ui, row.cut_top(cell.y), corner_title(position));
    auto corner = game::Corner::top_left;
    for (Box rest = screen; rest.height() > 0;) {
        for (Box strip = rest.cut_top(cell.y); strip.width() > 0;) {
            if (place_button(ui, strip.cut_left(cell.x), corner, corner == position))
                position = corner;
            corner = static_cast<game::Corner>(static_cast<int>(corner) + 1);
        }
    }
}

/// Where the window cannot be see-through, that is not offered.
void choose_background(UiContext& ui, std::optional<scene::Colour>& key, bool may_see_through) {
    std::vector<std::string> names;
    std::vector<std::optional<scene::Colour>> values;
    if (may_see_through) {
        names.emplace_back("See-through");
        values.emplace_back();
    }
    for (const KeyColour& option : key_colours) {
        names.emplace_back(option.name);
        values.emplace_back(option.colour);
    }
    const auto is_chosen = [&](const auto& value) {
        return !key || (value && scene::to_hex(*value) == scene::to_hex(*key));
    };
    const auto chosen = static_cast<std::size_t>(std::ranges::find_if(values, is_chosen) - values.begin());
    if (key && chosen == values.size()) {
        names.push_back(scene::to_hex(*key));
        values.push_back(key);
    }
    if (const auto picked = dropdown_row(ui, "overlay-background", "Background", names, chosen))
        key = values.at(*picked);
}

std::string status_of(const server::ServerController& server) {
    if (!server.running())
        return server.on() ? server.problem() : "Off. No port is open.";
    const char* reach = server.lan() ? "the local network" : "this computer only";
    if (!server.public_address().empty())
        reach = server.lan() ? "the network and a tunnel" : "this computer and a tunnel";
    if (server.viewers() == 0)
        return fmt::format("On, for {}.", reach);
    return fmt::format("On, for {}. {} connected.", reach, server.viewers());
}

void draw_server(UiContext& ui, server::ServerController& server) {
    const bool on = toggle(ui, next_row(ui, 30), "server", "Server", server.on());
    if (on != server.on())
        server.set_on(on);
    const Colour colour = server.running() ? palette::good : palette::bad;
    advice(ui, "server-status", status_of(server), on ? colour : palette::faint);
}

/// Where the dice go, how large they are and how long they stay: for the overlay's page and window alike.
void draw_overlay_appearance(UiContext& ui, game::Preferences& preferences) {
    constexpr auto stops = std::to_array<float>({0, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60, 120, 300});
    heading(ui, "On the video");
    choose_position(ui, preferences.overlay_position);
    percentage_row(ui, "overlay-scale", "Size", preferences.overlay_scale, game::overlay_scale_range.least,
                   game::overlay_scale_range.most);
    delay_row(ui, "overlay-seconds", "Clear the dice", preferences.overlay_seconds, stops);
    switch_row(ui, "overlay-sound", "Sound in the browser source", preferences.overlay_sound);
}

void draw_overlay_window(UiContext& ui, game::Preferences& preferences, const std::string& obstacle) {
    heading(ui, "Or capture a window");
    switch_row(ui, "overlay", "Overlay window", preferences.overlay);
    choose_background(ui, preferences.overlay_key, obstacle.empty());
    const bool keyed = preferences.overlay_key || !obstacle.empty();
    choose_monitor(ui, "overlay-monitor", preferences.overlay_monitor,
                   keyed ? "Wherever it is" : "The main one");
    space(ui, 4);
    if (!obstacle.empty())
        advice(ui, "overlay-obstacle", "It cannot be see-through, as " + obstacle + ".", palette::gold);
    advice(
        ui, "overlay-advice",
        keyed ? "In OBS, add a Window Capture of \"Diecast overlay\", and give it a Chroma Key filter of "
                "this colour."
              : "It lies over your desktop, and clicks pass through it. In OBS, capture the screen, or add a "
                "Window Capture of \"Diecast overlay\".");
}

} // namespace

bool StreamPage::draw(UiContext& ui) {
    if (std::exchange(was_masking_, screen_.masking()) != screen_.masking())
        conceal();
    draw_server(ui, server_);
    choose_part(ui);
    bool wants_players = false;
    ImGui::PushID(static_cast<int>(part_)); // Each part keeps its own place in its scrolling.
    {
        const ScrollRegion page{ui, "stream", take_rest_of_page(ui, least_page_height)};
        switch (part_) {
        case Part::obs: draw_obs(ui); break;
        case Part::players: wants_players = draw_players(ui); break;
        case Part::bridges: bridges_.draw(ui, revealing_.bridge); break;
        case Part::apps: draw_apps(ui); break;
        case Part::network: network_.draw(ui, server_); break;
        }
        space(ui);
    }
    ImGui::PopID();
    return wants_players;
}

void StreamPage::conceal() {
    revealing_ = {};
}

void StreamPage::choose_part(UiContext& ui) {
    const std::array<std::string, 5> names{"OBS", "Players", "Bridges", "Apps", "Network"};
    if (const auto picked = chips(ui, "stream-part", names, static_cast<std::size_t>(part_), names.size())) {
        part_ = static_cast<Part>(*picked);
        conceal();
    }
}

void StreamPage::draw_obs(UiContext& ui) {
    heading(ui, "Browser source");
    const std::array<std::string, 3> sources{"Everything", "Dice only", "List only"};
    if (const auto picked =
            chips(ui, "obs-source", sources, static_cast<std::size_t>(source_), sources.size()))
        source_ = static_cast<server::ObsSource>(*picked);
    space(ui);
    file_.draw(ui, server_, source_);
    steps(ui, "obs-step",
          {"In OBS, add a source of the kind Browser.",
           "Tick \"Local file\", press Browse, and paste the path.",
           "Give it your video's size, such as 1920 by 1080, and tick \"Control audio via OBS\"."});
    space(ui, 4);
    if (server_.running()) {
        advice(ui, "obs-address-advice", "Or give it this address, and start Diecast before OBS each time.");
        revealing_.watch.draw(ui, server_, server_.addresses().overlay(source_), screen_.masking());
    }
    draw_overlay_appearance(ui, preferences_);
    space(ui);
    draw_overlay_window(ui, preferences_, screen_.desktop.overlay_obstacle);
}

bool StreamPage::draw_players(UiContext& ui) {
    const bool wants_players = revealing_.phones.draw(ui, server_, players_, screen_.masking());
    verified_.draw(ui, verified_game_, players_);
    return wants_players;
}

void StreamPage::draw_apps(UiContext& ui) {
    heading(ui, "Your own scripts");
    text_field(ui, next_row(ui, 32), "script-formula", revealing_.script_formula, {.hint = "What it rolls"});
    space(ui, 6);
    revealing_.control.draw(ui, server_, server_.addresses().control(revealing_.script_formula),
                            screen_.masking());
    advice(ui, "control-advice",
           "It can do all that you can, secret rolls too. Give a Stream Deck or a chat bot its address under "
           "Bridges.");
    webhooks_.draw(ui, server_.channels(), preferences_.secret, box_.is_secret());
}

} // namespace diecast::ui
