// The part of the Stream page that sets up the bridges from other programs.
#pragma once

#include "ui/roll/formula_box.hpp"
#include "ui/screen_state.hpp"
#include "ui/stream/server_panels.hpp"
#include "ui/widgets/file_picker.hpp"

namespace diecast::ui {

class BridgesPanel {
public:
    /// All that can show a token or a formula. The page starts it afresh to hide them.
    struct Revealing {
        AddressRows address;
        std::string key_formula = "1d20";
    };

    BridgesPanel(server::ServerController& server, game::Presets& presets, ScreenState& screen,
                 const FormulaBox& box)
        : server_(server), presets_(presets), screen_(screen), box_(box) {}

    void draw(UiContext& ui, Revealing& revealing);

private:
    void draw_switch(UiContext& ui);
    void draw_status(UiContext& ui);
    void draw_steps(UiContext& ui) const;
    void draw_setup(UiContext& ui, Revealing& revealing);
    void draw_origins(UiContext& ui);
    void draw_zip(UiContext& ui, const Box& box);
    void draw_twitch(UiContext& ui);
    void draw_chat_limits(UiContext& ui);
    void draw_preset_addresses(UiContext& ui);

    server::ServerController& server_;
    game::Presets& presets_;
    ScreenState& screen_;
    const FormulaBox& box_;
    server::Bridge bridge_ = server::Bridge::foundry;
    SettingBox origins_;
    SettingBox channel_;
    CopyButton copy_manifest_{"copy-manifest", "Copy the manifest", ButtonKind::plain};
    FilePicker picker_;
    std::optional<Result<std::filesystem::path>> saved_; ///< What came of the last saving of a zip.
    std::int64_t copied_preset_ = 0;
};

} // namespace diecast::ui
