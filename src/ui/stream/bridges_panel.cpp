#include "ui/stream/bridges_panel.hpp"

#include "assets/assets.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "ui/presets/presets_panel.hpp"
#include "ui/widgets/choices.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diecast::ui {
namespace {

using server::Bridge;
using server::BridgeSettings;

/// In the order of `Bridge`.
constexpr std::array<std::array<std::string_view, 3>, server::all_bridges.size()> bridge_steps{{
    {"In Foundry's Add-on Modules, install from the manifest, or unzip it into Data/modules/diecast-bridge.",
     "Enable Diecast bridge in your world, and give the game's address below.",
     "In one browser, paste Diecast's address into the module's settings."},
    {"Open the address in the browser that has Beyond20, and keep the tab open.",
     "In Beyond20's advanced options, add the custom domain that the page shows.",
     "Press Apply, reload the page, and roll with Digital Dice."},
    {"Save the extension, and unzip it.",
     "In Chrome's or Edge's Extensions, turn Developer mode on, and load it unpacked.",
     "Paste the address into the extension, and reload your game."},
    {"Name your channel.", "Open the address in a browser's tab, or as a Browser source in OBS.",
     "Viewers type !roll, or !roll 2d6+1."},
    {"Drag the Website action onto a key.", "Paste a formula's or a preset's address as its URL.",
     "Tick \"GET request in background\"."},
    {"Add a command, such as !roll, and an action that it triggers.",
     "Add the sub-action Fetch URL, and paste the address.",
     "To answer in chat, parse the result as JSON, and send its total."},
    {"Have your program post each roll to the address, as JSON.", "If it is a web page, give its site below.",
     "See Bridges, in the manual, for the fields."},
}};

/// A button or a bot calls only to roll. The others also report that they are there.
bool stays_connected(Bridge bridge) {
    return bridge < Bridge::streamdeck;
}

} // namespace

void BridgesPanel::draw(UiContext& ui, Revealing& revealing) {
    std::vector<std::string> titles;
    titles.reserve(server::all_bridges.size());
    for (const Bridge bridge : server::all_bridges)
        titles.push_back(
            fmt::format("{}{}", server_.bridges().settings().of(bridge).on ? "• " : "", title_of(bridge)));
    space(ui, 6);
    if (const auto picked = flowing_chips(ui, "bridge", titles, static_cast<std::size_t>(bridge_))) {
        bridge_ = server::all_bridges.at(*picked);
        revealing = {};
        origins_ = {};
        saved_.reset();
    }
    space(ui, 4);
    draw_switch(ui);
    draw_status(ui);
    draw_steps(ui);
    space(ui, 6);
    if (server_.bridges().settings().of(bridge_).on)
        draw_setup(ui, revealing);
}

/// A bridge is of no use without the server, so that is turned on with it.
void BridgesPanel::draw_switch(UiContext& ui) {
    const bool was_on = server_.bridges().settings().of(bridge_).on;
    const bool on =
        toggle(ui, next_row(ui, 32), "bridge-on", fmt::format("Rolls from {}", title_of(bridge_)), was_on);
    if (on == was_on)
        return;
    server_.bridges().change([&](BridgeSettings& settings) { settings.of(bridge_).on = on; });
    if (on && !server_.on())
        server_.set_on(true);
}

void BridgesPanel::draw_status(UiContext& ui) {
    const server::BridgeStatus& status = server_.bridges().status(bridge_);
    if (!server_.bridges().settings().of(bridge_).on)
        advice(ui, "bridge-status", "Off. Its calls are refused.");
    else if (!server_.running())
        advice(ui, "bridge-status", "Not connected, as the server is not running.", palette::bad);
    else if (!status.problem.empty())
        advice(ui, "bridge-status", status.problem, palette::gold);
    else if (status.connected)
        advice(ui, "bridge-status", "Connected.", palette::good);
    else
        advice(ui, "bridge-status",
               stays_connected(bridge_) ? "Not connected." : "Ready. It connects only to roll.");
    if (status.heard.empty())
        return;
    // A preset's name or formula may hold numbers that the audience is not shown.
    const std::string time = platform::local_time(status.heard_at, "%H:%M:%S");
    advice(ui, "bridge-heard",
           fmt::format("Last heard at {}. {}", time, screen_.masking() ? "" : status.heard), palette::muted);
}

void BridgesPanel::draw_steps(UiContext& ui) const {
    const auto& [first, second, third] = bridge_steps.at(static_cast<std::size_t>(bridge_));
    steps(ui, "bridge-step", {first, second, third});
}

void BridgesPanel::draw_setup(UiContext& ui, Revealing& revealing) {
    std::string address = server_.addresses().bridge(bridge_);
    if (bridge_ == Bridge::foundry) {
        Box row = next_row(ui, 32);
        draw_zip(ui, row.cut_right(ui.px(118)));
        row.cut_right(ui.px(6));
        copy_manifest_.draw(ui, row, server_, server_.addresses().bridge_file("foundry/module.json"));
        space(ui, 6);
    } else if (bridge_ == Bridge::roll20) {
        draw_zip(ui, next_row(ui, 32));
        space(ui, 6);
    } else if (bridge_ == Bridge::twitch) {
        draw_twitch(ui);
    } else if (bridge_ == Bridge::streamdeck) {
        text_field(ui, next_row(ui, 32), "key-formula", revealing.key_formula,
                   {.hint = "What the key rolls"});
        space(ui, 6);
        address = server_.addresses().key(revealing.key_formula);
    }
    if (saved_ && !screen_.masking()) {
        advice(ui, "bridge-saved", *saved_ ? "Saved as " + (*saved_)->string() : saved_->error().message,
               *saved_ ? palette::good : palette::bad);
    }
    if (bridge_ == Bridge::foundry) {
        draw_origins(ui);
        draw_text(ui, next_row(ui, 26), "Diecast's address, for the module", {.colour = palette::muted});
    }
    revealing.address.draw(ui, server_, address, screen_.masking());
    if (carries_chat(bridge_))
        draw_chat_limits(ui);
    if (bridge_ == Bridge::streamdeck)
        draw_preset_addresses(ui);
    if (takes_origins(bridge_) && bridge_ != Bridge::foundry)
        draw_origins(ui);
}

void BridgesPanel::draw_origins(UiContext& ui) {
    const bool is_game = bridge_ == Bridge::foundry;
    draw_text(ui, next_row(ui, 26), is_game ? "The game's address" : "Sites that may call",
              {.colour = palette::muted});
    // A game's address may be the game master's home, and is the way into the game.
    if (screen_.masking()) {
        advice(ui, "bridge-origins", not_in_full_screen);
        return;
    }
    const std::string in_force =
        fmt::format("{}", fmt::join(server_.bridges().settings().of(bridge_).origins, " "));
    origins_.draw(ui, next_row(ui, 32), "bridge-origins", is_game ? "As the browser shows it" : "None",
                  in_force, [this](const std::string& typed) -> Status {
                      const Result<std::vector<std::string>> origins = server::origins_in(typed);
                      if (!origins)
                          return origins.error();
                      server_.bridges().change(
                          [&](BridgeSettings& settings) { settings.of(bridge_).origins = *origins; });
                      return Done{};
                  });
}

void BridgesPanel::draw_zip(UiContext& ui, const Box& box) {
    const std::string name = fmt::format("diecast-{}.zip", name_of(bridge_));
    const char* label = bridge_ == Bridge::foundry ? "Save as a zip…" : "Save the extension…";
    if (button(ui, box, "save-bridge", label))
        picker_.open({FilePicker::Kind::save,
                      fmt::format("Save the bridge for {}", title_of(bridge_)),
                      {".zip"},
                      name});
    if (const auto path = picker_.draw(ui, "bridge-picker")) {
        const std::string_view bytes = assets::file(fmt::format("{}/{}", name_of(bridge_), name));
        const Status written =
            platform::replace_file(*path, [&](const platform::Sink& write) { write(bytes); });
        saved_ = written ? Result{*path} : written.error();
    }
}

void BridgesPanel::draw_twitch(UiContext& ui) {
    server::Bridges& bridges = server_.bridges();
    channel_.draw(ui, next_row(ui, 32), "chat-channel", "Your channel",
                  std::string{bridges.settings().chat.channel}, [&](const std::string& typed) -> Status {
                      const Result<std::string> channel = server::channel_in(typed);
                      if (!channel)
                          return channel.error();
                      bridges.change([&](BridgeSettings& settings) { settings.chat.channel = *channel; });
                      return Done{};
                  });
    const std::array<std::string, 3> names{"Everyone", "Subscribers", "Moderators"};
    const auto chosen = static_cast<std::size_t>(bridges.settings().chat.who);
    if (const auto picked = dropdown_row(ui, "chat-who", "Who may roll", names, chosen))
        bridges.change([&](BridgeSettings& settings) {
            settings.chat.who = static_cast<server::ChatSettings::Who>(*picked);
        });
    space(ui, 6);
}

void BridgesPanel::draw_chat_limits(UiContext& ui) {
    constexpr auto stops = std::to_array<float>({1, 2, 3, 5, 10, 15, 30, 60, 120, 300, 600});
    server::ChatSettings chat = server_.bridges().settings().chat;
    const auto every = [](float seconds) { return fmt::format("Every {:g} s", seconds); };
    stops_row(ui, "chat-viewer-cooldown", "One viewer", every(chat.viewer_seconds), chat.viewer_seconds,
              stops);
    stops_row(ui, "chat-cooldown", "All of chat", every(chat.chat_seconds), chat.chat_seconds, stops);
    chat.most_dice = static_cast<int>(slider(ui, "chat-dice", "Most dice", std::to_string(chat.most_dice),
                                             static_cast<float>(chat.most_dice),
                                             {1, server::ChatSettings::highest_cap, 1}));
    if (chat != server_.bridges().settings().chat)
        server_.bridges().change([&](BridgeSettings& settings) { settings.chat = chat; });
}

void BridgesPanel::draw_preset_addresses(UiContext& ui) {
    constexpr float row_height = 30;
    heading(ui, "Presets");
    if (draw_presets_cover(ui, screen_))
        return;
    const store::PresetList& all = presets_.all();
    if (all.empty())
        advice(ui, "no-presets", "Each preset that you save has an address here.");
    draw_rows_in_view(all.size(), ui.px(row_height), [&](std::size_t place) {
        const store::Preset& preset = all[place];
        ImGui::PushID(static_cast<int>(preset.id));
        Box row = next_row(ui, row_height).inset(0, ui.px(2));
        const bool copied = copied_preset_ == preset.id;
        if (button(ui, row.cut_right(ui.px(76)), "copy-preset", copied ? "Copied" : "Copy")) {
            ui.clipboard.copied = server_.addresses().key(preset);
            copied_preset_ = preset.id;
        }
        row.cut_right(ui.px(6));
        const std::string owner =
            preset.player.empty() ? shown_preset_name(preset.group, box_) : preset.player;
        draw_text(ui, row, shown_preset_name(preset.name, box_) + (owner.empty() ? "" : " · " + owner));
        ImGui::PopID();
    });
    space(ui, 4);
    advice(ui, "key-advice", "A key rolls only in the open. For secret rolls, use the address under Apps.");
}

} // namespace diecast::ui
